// What a course may ask of each craft, and how fast it can be flown. These figures are the courses' own, so that
// retuning a craft does not move a gate.

/** In run-ins: the straight from the start to the first gate. */
export const FIRST_STRAIGHT = 3;

/** At full throttle: dv/dt = thrust − fade·v − parasite·v² − induced·load²/v², less the climb. */
export interface Energy {
  readonly kind: 'energy';
  readonly thrust: number;
  readonly fade: number;
  readonly parasite: number;
  readonly induced: number;
  /** A leg that would bleed the speed below this is not flown. */
  readonly slowest: number;
  /** Nor is one that would need more than this sideways, in g. */
  readonly hardestTurn: number;
  /** The tangent of the steepest bank. Over a crest the wing lifts less, and so turns less. */
  readonly steepestBank?: number;
  /** The share of the air's density that is lost with each metre of height. Without it, all air is sea level's. */
  readonly thinning?: number;
}

/** For a craft that sets its speed at will. In metres, seconds and radians. */
export interface FreePace {
  readonly kind: 'free';
  readonly top: number;
  readonly turnRate: number;
  /** In m/s²: the most that it pulls sideways, where that is a limit too. */
  readonly grip?: number;
  readonly pickUp: number;
  readonly slowingPerMetre: number;
  /** The speed with no room to spare, and what each metre of room adds. */
  readonly inSqueeze: number;
  readonly perMetreOfRoom: number;
}

/** In metres and seconds. */
export interface Handling {
  /**
   * Only a craft that fits between houses and trees has one, under 1. Its courses thread those gaps, and every length
   * and speed of its contests' rules and markers shrinks by it.
   */
  readonly scale?: number;
  /** Between the points of a line. */
  readonly spacing: number;
  /** From the line to any solid, at the least. */
  readonly margin: number;
  /** The radius of the tightest turn that a line makes. */
  readonly turn: number;
  /** The radius of the tightest pull or push. */
  readonly pull: number;
  readonly steepest: number;
  readonly legs: readonly [shortest: number, longest: number];
  /** The straight before an opening. */
  readonly runIn: number;
  readonly startSpeed: number;
  /** It sets a course's length. */
  readonly typicalSpeed: number;
  readonly gate: { readonly radius: number; readonly apart: number; readonly stray: number };
  readonly pace: Energy | FreePace;
  /** What a race asks instead in a land with relief, before its grade's ease. */
  overRelief?(isEasy: boolean): Partial<Handling>;
}

export const isSmall = ({ handling }: { readonly handling: Handling }): boolean => handling.scale !== undefined;

export const scaleOf = ({ handling }: { readonly handling: Handling }): number => handling.scale ?? 1;
