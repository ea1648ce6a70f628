// What a leg over the land is like to fly.

/** Each is about 0..1, over a whole leg. */
export interface Traits {
  /** Close over land, and close over the sea. */
  land: number;
  water: number;
  /** Between walls of ground. */
  walls: number;
  turning: number;
  /** It turns the other way from the leg before. */
  weaving: number;
  /** How often it reverses its bank, and its climb or dive. */
  reversing: number;
  swooping: number;
  /** Near enough to the ground or a wall to feel the speed. */
  close: number;
  climb: number;
  dive: number;
  /** It ends low over ground that then falls away. */
  crest: number;
  /** 1 if it ends facing ground that can be neither turned from nor climbed. */
  trapped: number;
}

/** An aeroplane's weights. Its style's own are doubled, or a plain slalom would outweigh them. */
export function weaving(seeks: Partial<Traits> = {}): Partial<Traits> {
  const doubled = Object.entries(seeks).map(([trait, weight]) => [trait, 2 * weight]);
  return { ...Object.fromEntries(doubled), weaving: 1, reversing: 9, swooping: 5, close: 5 };
}

/** What a style with these weights makes of a leg. Every style likes turns and dives, and none a trap. */
export function worthOf(traits: Traits, seeks: Partial<Traits> = {}): number {
  const weights = { turning: 0.6, weaving: 2.8, dive: 2, climb: 1.4, trapped: -7, ...seeks };
  return (Object.keys(weights) as (keyof Traits)[]).reduce(
    (sum, trait) => sum + (weights[trait] ?? 0) * traits[trait],
    0,
  );
}
