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
  climb: number;
  dive: number;
  /** It ends low over ground that then falls away. */
  crest: number;
  /** 1 if it ends facing ground that can be neither turned from nor climbed. */
  trapped: number;
}

/** What a style with these weights makes of a leg. Every style likes turns and dives, and none a trap. */
export function worthOf(traits: Traits, seeks: Partial<Traits> = {}): number {
  const weights = { turning: 0.6, weaving: 2.8, dive: 2, climb: 1.4, trapped: -7, ...seeks };
  return (Object.keys(weights) as (keyof Traits)[]).reduce(
    (sum, trait) => sum + (weights[trait] ?? 0) * traits[trait],
    0,
  );
}
