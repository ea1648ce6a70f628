import { type Gate, isSameGates, layoutOf } from '../courses/gates';
import type { Track } from '../sim/track';
import { type Destination, isSameDestination } from '../world/lands';
import { canonicalName } from '../world/name';
import { hashText } from '../world/random';

/** What is flown, by name. A mode with no courses is always number 1. */
export interface Entry extends Destination {
  readonly mode: string;
  readonly craft: string;
  readonly course: number;
}

/** A finished attempt, with all that is needed to watch it or to race it, whatever has changed in the game since. */
export interface Run extends Entry {
  /** The version of its land's generator that built its city. */
  readonly generator: number;
  /** The version of its contest's rules. */
  readonly rules: number;
  readonly gates: readonly Gate[];
  /** The clock at each gate, in seconds, with the penalties so far. */
  readonly splits: readonly number[];
  /** The seconds added at each gate. A run with none leaves it out. */
  readonly penalties?: readonly number[];
  /** In its contest's measure: seconds or points. */
  readonly result: number;
  readonly track: Track;
}

/** Equal for identical gates. */
export function printOf(gates: readonly Gate[]): string {
  const layout = layoutOf(gates);
  return [1, 2].map((seed) => hashText(layout, seed).toString(36)).join('');
}

/** Equal for runs on an identical course under the same rules, and for no others. Only those are ranked together. */
export function courseKey(run: Omit<Run, 'splits' | 'result' | 'track'>): string {
  const { city, land, mode, craft, course, generator, rules, gates } = run;
  const versions = rules === 1 ? generator : `${generator}.${rules}`;
  // The land cannot go beside the name, which may hold anything. The river's keys are those of release 0.2.0.
  const edition = land === 'river' ? versions : `${land}-${versions}`;
  return [mode, craft, course, edition, printOf(gates), canonicalName(city)].join('/');
}

/** What a course's key says of it. The city's name is in its canonical form. */
export function entryIn(key: string): Record<keyof Entry, string> {
  const [mode, craft, course, edition, , ...city] = key.split('/');
  const land = /^([a-z]+)-/.exec(edition)?.[1] ?? 'river';
  return { mode, craft, course, land, city: city.join('/') };
}

export function isSameEntry(a: Entry, b: Entry): boolean {
  return isSameDestination(a, b) && a.mode === b.mode && a.craft === b.craft && a.course === b.course;
}

export function isSameRun(a: Run, b: Run): boolean {
  return a.result === b.result && a.splits.join() === b.splits.join() && a.track.at(-1)?.[0] === b.track.at(-1)?.[0];
}

/** That run, if it was flown before the city's course had these gates. It is then raced on its own, and for no medal. */
export function onOtherGates(run: Run | undefined, gates: readonly Gate[]): Run | undefined {
  return run && !isSameGates(run.gates, gates) ? run : undefined;
}

/** When each gate was passed, by the track's own clock. */
export function passingTimes({ splits, penalties = [] }: Pick<Run, 'splits' | 'penalties'>): number[] {
  let added = 0;
  return splits.map((split, i) => {
    added += penalties[i] ?? 0;
    return split - added;
  });
}
