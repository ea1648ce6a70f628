// What a challenge tells the HUD, the picture and the results. It is plain data, and every part is optional.
import type { Vector3 } from 'three';
import type { Gate } from '../courses/gates';
import type { Touchdown } from '../sim/touchdown';

export type GateShape = 'ring' | 'pad';

export interface GuideMark {
  readonly position: Vector3;
  /** 0..1: how much to ease off there. At 0, a pilot may be flat out. */
  readonly ease: number;
}

export interface Pass {
  /** In seconds. */
  readonly age: number;
  /** It was a near miss. */
  readonly isWide: boolean;
}

/** What is drawn in the city. */
export interface Markers {
  readonly shape: GateShape;
  /** The next one first. */
  readonly gates: readonly Gate[];
  /** The last of them is the finish. */
  readonly endsAtLast: boolean;
  /** The gate before them. */
  readonly passed?: Pass & { readonly gate: Gate };
  readonly guide?: readonly GuideMark[];
}

/** A control, which the HUD names by the player's own bindings. */
export type ControlName =
  | 'pitch'
  | 'turn'
  | 'yaw'
  | 'forward'
  | 'reverse'
  | 'boost'
  | 'drift'
  | 'sink'
  | 'brake'
  | 'pause'
  | 'noseUp'
  | 'noseDown'
  | 'sideways'
  | 'rudderRight'
  | 'flapsDown'
  | 'flapsUp';

/**
 * Words, with distances, speeds and controls left for the HUD to put in the player's units and keys. `aiming` is said in
 * place of `words` to a player whose mouse aims.
 */
export type Phrase = readonly (
  | string
  | { readonly metres: number }
  | { readonly speed: number }
  | { readonly control: ControlName }
  | { readonly words: string; readonly aiming: string }
)[];

export interface Score {
  readonly points: number;
  readonly secondsLeft: number;
  /** Only a contest with combos has the next two. */
  readonly multiplier?: number;
  /** 0..1: toward the next multiplier. */
  readonly progress?: number;
  /** 0..1: how fast points are coming. */
  readonly heat?: number;
  readonly note?: string;
}

/** A bar under the clock or the score. */
export interface Gauge {
  readonly label: Phrase;
  /** 0..1. */
  readonly share: number;
  readonly mood: 'good' | 'fair' | 'bad';
}

/** A frame about the craft's nose, and the subject that should fill it. */
export interface Viewfinder {
  readonly subject: Vector3;
  /** In metres, at the subject's distance. */
  readonly radius: number;
  readonly frameRadius: number;
  /** In seconds since the last picture. */
  readonly shutterAge: number;
}

export type Question = 'pitch' | 'mouse';

export interface Lesson {
  readonly number: number;
  readonly count: number;
  readonly task: Phrase;
  /** What to put right just now. */
  readonly tip?: Phrase;
  /** Listed under a task that does not name them itself. */
  readonly controls?: readonly ControlName[];
  /** 0..1. */
  readonly progress?: number;
  /** Flight waits until the player has said whether pitch should be inverted, or how the mouse should steer. */
  readonly question?: Question;
}

export interface Status {
  /** Where the HUD points. */
  readonly target?: Vector3;
  readonly markers?: Markers;
  readonly score?: Score;
  readonly gauge?: Gauge;
  readonly viewfinder?: Viewfinder;
  readonly lesson?: Lesson;
  /** What to do next, where the city alone does not show it. `settled` is 0..1. */
  readonly advice?: { readonly phrase: Phrase; readonly settled?: number };
  /** Rising air is drawn, whatever the setting. */
  readonly showsLift?: boolean;
  /** The player is only watching. */
  readonly isWatched?: boolean;
  /** It gives the craft to a player who steers, and takes it back from one who has let go. */
  readonly autopilot?: 'flying' | 'waiting';
  /** For the results. */
  readonly summary?: string | Phrase;
  readonly touchdown?: Touchdown;
  /** The flight was an approach, which the results draw however it ended. */
  readonly isApproach?: boolean;
}

const GATES_SHOWN = 3;

export function markersFrom(shape: GateShape, gates: readonly Gate[], next: number, pass?: Pass): Markers {
  return {
    shape,
    gates: gates.slice(next, next + GATES_SHOWN),
    endsAtLast: next + GATES_SHOWN >= gates.length,
    passed: pass && { ...pass, gate: gates[next - 1] },
  };
}
