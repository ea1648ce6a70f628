import { canonicalName } from '../city/name';
import { hashText } from '../city/random';
import type { CraftName } from '../flight/craft';
import { type Gate, layoutOf } from './courses/gates';
import type { Track } from './track';

export type ContestName = 'race' | 'skim' | 'landing';

/** What is competed in. A skim has no courses, and is always number 1. */
export interface Event {
  readonly city: string;
  readonly mode: ContestName;
  readonly craft: CraftName;
  readonly course: number;
}

/** A finished attempt, with all that is needed to watch it or to race it, whatever has changed in the game since. */
export interface Run extends Event {
  /** The version of the generator that built its city. */
  readonly generator: number;
  /** The version of its contest's rules. */
  readonly rules: number;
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

/** The rules now in force. Version 1 graded an aeroplane's landing by its first touch alone. */
export function rulesFor({ mode, gates }: Pick<Run, 'mode' | 'gates'>): number {
  return mode === 'landing' && !isTimed({ gates }) ? 2 : 1;
}

/** Equal for identical gates. */
export function printOf(gates: readonly Gate[]): string {
  const layout = layoutOf(gates);
  return [1, 2].map((seed) => hashText(layout, seed).toString(36)).join('');
}

/** Equal for runs on an identical course under the same rules, and for no others. Only those are ranked together. */
export function courseKey(run: Omit<Run, 'splits' | 'result' | 'track'>): string {
  const { city, mode, craft, course, generator, rules, gates } = run;
  const edition = rules === 1 ? generator : `${generator}.${rules}`;
  return [mode, craft, course, edition, printOf(gates), canonicalName(city)].join('/');
}

/** What a course's key says of it. The city's name is in its canonical form. */
export function eventOf(key: string): Record<keyof Event, string> {
  const [mode, craft, course, , , ...city] = key.split('/');
  return { mode, craft, course, city: city.join('/') };
}
