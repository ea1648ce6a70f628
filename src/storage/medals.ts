// What the ledger holds about each record.
import { contestOf, isTimed, kindOf } from '../challenges/catalogue';
import { courseKey } from '../challenges/run';
import { type Medals, medalFor, rankOf } from '../courses/medals';
import { GENERATORS, isSameDestination } from '../world/lands';
import type { Ledger, LedgerEntry } from './ledger';
import type { RunSummary } from './run-format';

/** A time is taken from this many milliseconds, so that a better one is a greater number. */
const SLOWEST = 1e10;

/** Greater for a better result, and never 0. */
export function meritOf(run: RunSummary): number {
  return Math.max(1, Math.round(isTimed(run) ? SLOWEST - 1000 * run.result : 1 + run.result));
}

/** The entry for that result's medal, if it wins one. */
export function medalEntry(name: string, medals: Medals | undefined, result: number): LedgerEntry[] {
  const medal = medals && medalFor(medals, result);
  return medal ? [[name, rankOf(medal)]] : [];
}

/** For a record. A stage's medals are known, and any other course's must be worked out again. */
export function earnedBy(run: RunSummary, ledger: Pick<Ledger, 'get'>): LedgerEntry[] {
  const { stage } = kindOf(run);
  if (stage) {
    const isCurrent = run.rules === contestOf(run).rules && run.generator === GENERATORS[run.land];
    return isCurrent && isSameDestination(run, stage)
      ? medalEntry(`stage/${stage.number}`, stage.medals, run.result)
      : [];
  }
  const [key, merit] = [courseKey(run), meritOf(run)];
  const judged = ledger.get(`judged/${key}`);
  return judged > 0 && judged < merit ? [[`beaten/${key}`, merit]] : [];
}
