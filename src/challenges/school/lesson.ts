// What a lesson is, as data.
import type { Route } from '../../courses/course';
import type { Controls } from '../../flight/controls';
import type { Instruments } from '../../flight/physics';
import type { Placing } from '../../sim/final';
import type { Start } from '../../sim/start';
import type { Touchdown } from '../../sim/touchdown';
import type { Arena, Challenge, Epilogue, Offer, Setup } from '../challenge';
import type { Phrase } from '../status';

/** One of a school's numbered courses. */
export interface LessonCourse {
  readonly name: string;
  readonly blurb: string;
  /** For one who has passed. */
  readonly praise: Pick<Epilogue, 'heading' | 'text'>;
  /** Besides the next lesson. */
  readonly offers?: readonly Offer[];
  plan(setup: Setup): Challenge;
}

/** The flight at this moment, as an instructor sees it. */
export interface Flight extends Instruments {
  readonly arena: Arena;
  readonly controls: Controls;
  /** Against the runway that the lesson lands on, or leaves from. */
  readonly runway: Placing;
  /** In m/s, upward. */
  readonly climb: number;
  /** In metres: the most that it has been under the height at which a step marked it. */
  readonly lost: number;
  /** Of the route's rings. */
  readonly passed: number;
  /** A landing since the last ring, graded so far. */
  readonly touchdown?: Touchdown;
  /** That landing has slowed to a taxi. */
  readonly isStopped: boolean;
}

export type Check = (flight: Flight) => boolean;
export type Words = Phrase | ((flight: Flight) => Phrase);

export interface Step {
  readonly task: Words;
  /** The first that applies is shown under the task. */
  readonly tips?: readonly (readonly [Check, Words])[];
  /** The first that applies ends the lesson, for that reason. */
  readonly failures?: readonly (readonly [Check, string])[];
  /** The step is done once this has held for `seconds`, or at once. */
  readonly until: Check;
  readonly seconds?: number;
  /** The HUD points to the runway, and the results draw the approach. */
  readonly isApproach?: boolean;
  /** The stick moves the elevator itself, whatever the assist. */
  readonly isUnassisted?: boolean;
  /** Height that is lost is counted from its start. */
  readonly marksHeight?: boolean;
}

/** A lesson that a `Coach` takes step by step. */
export interface Exercise {
  readonly steps: readonly Step[];
  /** In m/s. */
  readonly wind?: number;
  readonly crosswind?: number;
  /** For the end of a lesson that was passed. */
  summary?(flight: Flight): Phrase;
  /** The route's rings are flown in order, alongside the steps. */
  setOut(setup: Setup): { readonly start: Start; readonly route?: Route };
}
