import { canonicalName } from '../city/name';
import { hashText } from '../city/random';
import type { CraftName } from '../flight/craft';
import { type Gate, layoutOf } from './courses/gates';
import type { Track } from './track';

export type ContestName = 'race' | 'skim' | 'landing';

/** What is competed in. A skim has no courses, and is always number 1. */
interface Event {
  readonly city: string;
  readonly mode: ContestName;
  readonly craft: CraftName;
  readonly course: number;
}

/** A finished attempt, with all that is needed to watch it or to race it, whatever has changed in the game since. */
export interface Run extends Event {
  /** The version of the generator that built its city. */
  readonly generator: number;
  readonly gates: readonly Gate[];
  /** When each gate was passed, in seconds. */
  readonly splits: readonly number[];
  /** Seconds where there are gates, and otherwise points. */
  readonly result: number;
  readonly track: Track;
}

export function isTimed({ gates }: Pick<Run, 'gates'>): boolean {
  return gates.length > 0;
}

/** Of two runs on one course. */
export function beats(run: Run, other: Run): boolean {
  return isTimed(run) ? run.result < other.result : run.result > other.result;
}

/** Equal for runs on an identical course, and for no others. Only those are ranked against each other. */
export function courseKey({
  city,
  mode,
  craft,
  course,
  generator,
  gates,
}: Omit<Run, 'splits' | 'result' | 'track'>): string {
  const layout = layoutOf(gates);
  const print = [1, 2].map((seed) => hashText(layout, seed).toString(36)).join('');
  return [mode, craft, course, generator, print, canonicalName(city)].join('/');
}
