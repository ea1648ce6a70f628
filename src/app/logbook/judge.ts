// Gives their medals to records that came without one: from an earlier release, or from a file.
import { CAREER_MODE, RACE_MODE } from '../../challenges/modes';
import { courseKey, entryIn } from '../../challenges/run';
import type { Medals } from '../../courses/medals';
import type { LedgerEntry } from '../../storage/ledger';
import { medalEntry, meritOf } from '../../storage/medals';
import type { Progress } from '../../storage/progress';
import type { RunSummary } from '../../storage/run-format';
import { City } from '../../world/city';
import { dailyRace } from '../city-names';
import { medalsOn } from '../planning/medals-on';
import type { Planner } from '../planning/planner';
import type { Flow } from '../screens/flow';

/** Its medal if it has one, and the mark that it need not be worked out again. */
export function verdictOn(run: RunSummary, medals: Medals | undefined): LedgerEntry[] {
  const key = courseKey(run);
  return [...medalEntry(`medal/${key}`, medals, run.result), [`judged/${key}`, meritOf(run)]];
}

/** Such a record does not say when it was flown, so it is taken to have been on its day. Release 0.2.0 had only the river. */
function pastDaily(key: string): LedgerEntry[] {
  const { mode, course, city, land } = entryIn(key);
  const day = new Date(city);
  if (mode !== RACE_MODE || !(day <= new Date())) return [];
  const daily = dailyRace(day);
  const isDaily = daily.city === city && daily.course === Number(course) && ['river', daily.land].includes(land);
  return isDaily ? [[`daily/${city}`, 1]] : [];
}

/** It starts when Records or the logbook is opened, and waits while anything is flown or watched. */
export class Judge {
  /** The keys of the records that wait for it. */
  readonly due = new Set<string>();
  /** Records that could not be read or planned in this visit. */
  private readonly skipped = new Set<string>();
  private listed?: readonly string[];
  private isBusy = false;

  constructor(
    private readonly progress: Pick<Progress, 'records' | 'ledger'>,
    private readonly flow: Pick<Flow, 'stack' | 'isPlaying'>,
    private readonly planner: Planner,
  ) {}

  follow(): void {
    const { top } = this.flow.stack;
    const isShown = top.name === 'records' || top.name === 'logbook';
    if (isShown && this.listed !== this.progress.records.keys) this.list();
    // Without a worker each course holds the page up, which only someone who waits for medals should have to bear.
    const mayWork = isShown || (this.planner.hasWorker && !this.flow.isPlaying);
    if (this.isBusy || this.due.size === 0 || !mayWork) return;
    const inView = top.name === 'records' ? top.list.rows.find(({ key }) => this.due.has(key)) : undefined;
    const [first] = this.due;
    void this.judge(inView?.key ?? first);
  }

  private list(): void {
    const { records, ledger } = this.progress;
    // Until the ledger is known, every record would seem to be waiting.
    if (!ledger.isLoaded) return;
    this.listed = records.keys;
    this.due.clear();
    for (const key of records.keys) {
      if (key.startsWith(`${CAREER_MODE}/`) || this.skipped.has(key)) continue;
      const judged = ledger.get(`judged/${key}`);
      if (judged === 0 || judged < ledger.get(`beaten/${key}`)) this.due.add(key);
    }
    if (!ledger.isUnreadable) void ledger.merge([...this.due].flatMap(pastDaily));
  }

  private async judge(key: string): Promise<void> {
    const { records, ledger } = this.progress;
    this.isBusy = true;
    try {
      const [run] = await records.summariesOn([key]);
      if (!run) throw new Error('The record is damaged, or has gone.');
      const beaten = ledger.get(`beaten/${key}`);
      const answer = await this.planner.ask({ task: 'medals', destination: run, input: run });
      void ledger.merge(verdictOn(run, answer ? answer.medals : medalsOn(run, new City(run.city, run.land))));
      // The better run may have been deleted since.
      if (beaten > meritOf(run)) this.skipped.add(key);
    } catch {
      this.skipped.add(key);
    } finally {
      this.due.delete(key);
      this.isBusy = false;
    }
  }
}
