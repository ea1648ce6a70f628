// What the logbook shows, added up from the ledger.
import { allStages } from '../../challenges/catalogue';
import { CAREER_MODE } from '../../challenges/modes';
import { entryIn } from '../../challenges/run';
import { type Medal, medalOfRank } from '../../courses/medals';
import type { Ledger } from '../../storage/ledger';
import type { Filter } from '../sharing/record-list';

type Book = Pick<Ledger, 'get' | 'entries' | 'sum'>;

export type MedalCounts = Record<Medal, number>;

/** All that was done in one craft or one land, or anywhere. */
export interface Tally {
  readonly seconds: number;
  readonly metres: number;
  readonly landings: number;
  readonly places: number;
  readonly cubes: number;
  readonly career: MedalCounts;
  /** Of the career, whether or not they have a medal. */
  readonly stages: number;
  readonly contests: MedalCounts;
}

export interface Dailies {
  /** Days in a row, up to today, or to yesterday while today's is still to fly. */
  readonly present: number;
  readonly longest: number;
  readonly total: number;
  /** The latest days, ending with today. */
  readonly days: readonly { readonly date: Date; readonly isFlown: boolean }[];
}

interface Won {
  readonly land: string;
  readonly craft: string;
  readonly rank: number;
}

const DAY_MS = 86_400_000;
const DAYS_SHOWN = 14;

/** The best that was won on a record's course. */
export function medalOn(key: string, ledger: Pick<Ledger, 'get'>): Medal | undefined {
  return medalOfRank(ledger.get(key.startsWith(`${CAREER_MODE}/`) ? `stage/${entryIn(key).course}` : `medal/${key}`));
}

/** A record with no medal has the medal `none`. */
export function passes(filter: Filter, key: string, ledger: Pick<Ledger, 'get'>): boolean {
  if (filter.medal && filter.medal !== (medalOn(key, ledger) ?? 'none')) return false;
  // Thousands of keys are slow to take apart.
  if (!(filter.mode ?? filter.craft ?? filter.land)) return true;
  const entry = entryIn(key);
  return (['mode', 'craft', 'land'] as const).every((name) => (filter[name] ?? entry[name]) === entry[name]);
}

/** One for each course, under however many editions of its rules it was won. */
function contestsWon(ledger: Book): Won[] {
  const best = new Map<string, Won>();
  for (const [key, rank] of ledger.entries('medal/')) {
    const entry = entryIn(key);
    const course = Object.values(entry).join('/');
    if (rank > (best.get(course)?.rank ?? 0)) best.set(course, { ...entry, rank });
  }
  return [...best.values()];
}

function countsOf(won: readonly Won[]): MedalCounts {
  const counts = { gold: 0, silver: 0, bronze: 0 };
  for (const { rank } of won) {
    const medal = medalOfRank(rank);
    if (medal) counts[medal]++;
  }
  return counts;
}

/** Gives the tally of a craft, of a land, or with neither of everything. Flying is kept by craft, and finds by land. */
export function talliesIn(ledger: Book): (of?: { craft?: string; land?: string }) => Tally {
  const stages = allStages().map(({ land, craft, number }) => ({ land, craft, rank: ledger.get(`stage/${number}`) }));
  const contests = contestsWon(ledger);
  return ({ craft, land } = {}) => {
    const isMeant = (won: Won): boolean => won.craft === (craft ?? won.craft) && won.land === (land ?? won.land);
    const [seconds, metres, landings] = ['seconds', 'metres', 'landings'].map((name) =>
      ledger.sum(craft ? `${name}/${craft}` : name),
    );
    const [places, cubes] = ['place', 'cube'].map(
      (name) => ledger.entries(land ? `${name}/${land}/` : `${name}/`).length,
    );
    const own = stages.filter(isMeant);
    return {
      ...{ seconds, metres, landings, places, cubes },
      ...{ stages: own.length, career: countsOf(own), contests: countsOf(contests.filter(isMeant)) },
    };
  };
}

export function dailiesIn(ledger: Book, now = new Date()): Dailies {
  const flown = new Set(ledger.entries('daily/').map(([date]) => Date.parse(date) / DAY_MS));
  flown.delete(Number.NaN);
  const today = Math.floor(now.getTime() / DAY_MS);
  const runEnding = (last: number): number => {
    let length = 0;
    while (flown.has(last - length)) length++;
    return length;
  };
  return {
    present: runEnding(today) || runEnding(today - 1),
    longest: [...flown].reduce((most, day) => (flown.has(day + 1) ? most : Math.max(most, runEnding(day))), 0),
    total: flown.size,
    days: Array.from({ length: DAYS_SHOWN }, (_, i) => today + 1 - DAYS_SHOWN + i).map((day) => ({
      date: new Date(day * DAY_MS),
      isFlown: flown.has(day),
    })),
  };
}
