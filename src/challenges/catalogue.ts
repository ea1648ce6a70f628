// What follows from the list of kinds.
import type { Gate } from '../courses/gates';
import { craftNamed } from '../crafts/catalogue';
import type { Craft } from '../crafts/craft';
import type { City } from '../world/city';
import { GENERATORS, isSameDestination } from '../world/lands';
import { keptBy } from '../world/memo';
import type { Stage } from './career/stage';
import type { ChallengeKind, Contest } from './challenge';
import { FREE_FLIGHT } from './free/free';
import { courseKey, type Entry, type Run } from './run';

/** Only a stage of the career needs its `course`. */
export type Entrant = Pick<Entry, 'mode' | 'craft'> & Partial<Pick<Entry, 'course'>>;

export const DEFAULT_KIND = FREE_FLIGHT;

let kinds: readonly ChallengeKind[] = [DEFAULT_KIND];
let stages: readonly Stage[] = [];

/** The first download holds free flight alone. Nothing may ask for another kind until the list has been given here. */
export function registerKinds(all: readonly ChallengeKind[]): void {
  kinds = all;
  stages = all.flatMap(({ stage }) => stage ?? []);
}

export function allModes(): string[] {
  return [...new Set(kinds.map(({ mode }) => mode))];
}

/** In order, from number 1. */
export function allStages(): readonly Stage[] {
  return stages;
}

/** Those that can be flown in any city. */
export function kindsFor(craft: Craft): ChallengeKind[] {
  return kinds.filter((kind) => !kind.stage && (kind.suits?.(craft) ?? true));
}

/** A mode that does not suit the craft is the default. */
export function kindOf({ mode, craft, course }: Entrant): ChallengeKind {
  const suits = (kind: ChallengeKind): boolean =>
    kind.stage ? kind.stage.number === course && kind.stage.craft === craft : (kind.suits?.(craftNamed(craft)) ?? true);
  return kinds.find((kind) => kind.mode === mode && suits(kind)) ?? DEFAULT_KIND;
}

/** Runs are checked where they are read, so one of no contest is a bug. */
export function contestOf(run: Entrant): Contest {
  const { contest } = kindOf(run);
  if (!contest) throw new Error(`The mode ${run.mode} is no contest.`);
  return contest;
}

export function isTimed(run: Entrant): boolean {
  return contestOf(run).measure === 'seconds';
}

/** Of two runs on one course. */
export function beats(run: Entrant & Pick<Run, 'result'>, other: Pick<Run, 'result'>): boolean {
  return isTimed(run) ? run.result < other.result : run.result > other.result;
}

/** A run may outlast the `City` in which its course was planned, and is asked about again. */
const presentGates = keptBy<Run, readonly Gate[]>();

/** Its course is still what `city` makes, and its rules are still in force. The first answer may plan the course. */
export function isRanked(run: Run, city: City): boolean {
  const { rules, gates } = contestOf(run);
  if (!isSameDestination(run, kindOf(run).stage ?? run)) return false;
  const { name, land } = city;
  const planned = presentGates(
    run,
    `${land}/${name}`,
    () => gates?.plan(city, craftNamed(run.craft), run.course) ?? [],
  );
  return courseKey(run) === courseKey({ ...run, land, generator: GENERATORS[land], rules, gates: planned });
}
