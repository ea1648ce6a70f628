// What a course may ask of each craft, and how fast it can be flown. These figures are the courses' own, so that
// retuning a craft does not move a gate.
import type { CraftName } from '../../flight/craft';

/** At full throttle: dv/dt = thrust − fade·v − parasite·v² − induced·load²/v², less the climb. */
export interface Energy {
  readonly thrust: number;
  readonly fade: number;
  readonly parasite: number;
  readonly induced: number;
  /** A leg that would bleed the speed below this is not flown. */
  readonly slowest: number;
  /** Nor is one that would need more than this sideways, in g. */
  readonly hardestTurn: number;
}

/** In metres and seconds. */
export interface Handling {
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
  readonly gate: { readonly radius: number; readonly apart: number; readonly stray: number };
  /** The flyer has none: it sets its speed at will. */
  readonly energy?: Energy;
}

export const HANDLING: Record<CraftName, Handling> = {
  flyer: {
    spacing: 4,
    margin: 4.75,
    turn: 40,
    pull: 90,
    steepest: 0.75,
    legs: [130, 430],
    runIn: 36,
    startSpeed: 0,
    gate: { radius: 13, apart: 300, stray: 22 },
  },
  trainer: {
    spacing: 8,
    margin: 9,
    turn: 290,
    pull: 950,
    steepest: 0.2,
    legs: [260, 900],
    runIn: 70,
    startSpeed: 54,
    gate: { radius: 16, apart: 300, stray: 24 },
    energy: { thrust: 2.345, fade: 0.0143, parasite: 3.19e-4, induced: 611, slowest: 47, hardestTurn: 1.15 },
  },
  aerobat: {
    spacing: 8,
    margin: 8.5,
    turn: 310,
    pull: 1200,
    steepest: 0.32,
    legs: [320, 1000],
    runIn: 90,
    startSpeed: 72,
    gate: { radius: 17, apart: 400, stray: 28 },
    energy: { thrust: 5.5, fade: 0.0322, parasite: 2.56e-4, induced: 864, slowest: 66, hardestTurn: 2.5 },
  },
};
