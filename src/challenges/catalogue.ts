// What follows from the list of kinds.
import { craftNamed } from '../crafts/catalogue';
import type { Craft } from '../crafts/craft';
import type { City } from '../world/city';
import { GENERATORS } from '../world/lands';
import type { ChallengeKind, Contest } from './challenge';
import { KINDS } from './list';
import { courseKey, type Entry, type Run } from './run';

type Entrant = Pick<Entry, 'mode' | 'craft'>;

export const [DEFAULT_KIND] = KINDS;
export const MODES = [...new Set(KINDS.map(({ mode }) => mode))];

export function kindsFor(craft: Craft): ChallengeKind[] {
  return KINDS.filter((kind) => kind.suits?.(craft) ?? true);
}

/** A mode that does not suit the craft is the default. */
export function kindOf({ mode, craft }: Entrant): ChallengeKind {
  return kindsFor(craftNamed(craft)).find((kind) => kind.mode === mode) ?? DEFAULT_KIND;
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

/** Its course is still what `city` makes, and its rules are still in force. */
export function isRanked(run: Run, city: City): boolean {
  const { rules, gates } = contestOf(run);
  const planned = gates?.plan(city, craftNamed(run.craft), run.course) ?? [];
  const { land } = city;
  return courseKey(run) === courseKey({ ...run, land, generator: GENERATORS[land], rules, gates: planned });
}
