// What each medal asked for on a record's course. It may plan the course, which takes up to a second.
import { kindOf } from '../../challenges/catalogue';
import { courseKey } from '../../challenges/run';
import type { Medals } from '../../courses/medals';
import { craftNamed } from '../../crafts/catalogue';
import type { RunSummary } from '../../storage/run-format';
import type { City } from '../../world/city';
import { GENERATORS } from '../../world/lands';

const APPROACH = { gold: 92, silver: 85, bronze: 60 };
/** By mode, craft and version of the rules: those of release 0.2.0, whose results are no longer ranked. */
const EARLIER: Partial<Record<string, Medals>> = {
  'skim/flyer/1': { gold: 50_000, silver: 25_000, bronze: 8000 },
  'skim/trainer/1': { gold: 15_000, silver: 7000, bronze: 2500 },
  'skim/aerobat/1': { gold: 20_000, silver: 9000, bronze: 3000 },
  'landing/trainer/1': APPROACH,
  'landing/aerobat/1': APPROACH,
};

/** None where the city no longer has that course. */
export function medalsOn(run: RunSummary, city: City): Medals | undefined {
  const craft = craftNamed(run.craft);
  const kind = kindOf(run);
  if (kind.contest?.rules !== run.rules) return EARLIER[`${run.mode}/${run.craft}/${run.rules}`];
  if (run.generator !== GENERATORS[run.land]) return undefined;
  const { medals, gates = [] } = kind.plan({ city, craft, course: run.course, start: 'air', place: {} });
  return courseKey({ ...run, gates }) === courseKey(run) ? medals : undefined;
}
