import type { Attempt } from '../../challenges/attempt';
import { RACE_MODE } from '../../challenges/modes';
import type { Run } from '../../challenges/run';
import type { LedgerEntry } from '../../storage/ledger';
import type { Progress } from '../../storage/progress';
import type { SettingsStore } from '../../storage/settings-store';
import { isSameDestination } from '../../world/lands';
import { dailyRace } from '../city-names';
import type { Notices } from '../notices';
import type { Planner } from '../planning/planner';
import type { Flow } from '../screens/flow';
import type { Session } from '../session';
import { FlightLog } from './flight-log';
import { Judge, verdictOn } from './judge';
import { Wardrobe } from './wardrobe';

export interface Parts {
  readonly session: Session;
  readonly flow: Flow;
  readonly store: SettingsStore;
  readonly progress: Progress;
  readonly notices: Notices;
  readonly planner: Planner;
}

/** The entry for that day's race, if the run is one. */
function dailyEntry(run: Run, day: Date): LedgerEntry[] {
  const daily = dailyRace(day);
  const isDaily = run.mode === RACE_MODE && run.course === daily.course && isSameDestination(run, daily);
  return isDaily ? [[`daily/${daily.city}`, 1]] : [];
}

/** The logbook's parts. */
export class Pages {
  readonly wardrobe: Wardrobe;
  readonly judge: Judge;
  private readonly flightLog: FlightLog;
  private flown?: { readonly attempt: Readonly<Attempt>; readonly began: Date; isWritten: boolean };

  constructor(private readonly parts: Parts) {
    this.wardrobe = new Wardrobe(parts.progress.ledger, parts.store);
    this.judge = new Judge(parts.progress, parts.flow, parts.planner);
    this.flightLog = new FlightLog(parts.progress.ledger);
  }

  follow(): void {
    const { session, flow, store, notices } = this.parts;
    const { attempt } = session;
    this.flightLog.follow(attempt, flow.isUnderWay);
    const hasJustFinished = this.writeResult(attempt);
    const earned = this.wardrobe.update();
    if (hasJustFinished) this.wardrobe.latest = { attempt, earned };
    else if (flow.isUnderWay && !attempt.kind.contest && !store.current.quietFlight)
      for (const { label } of earned) notices.tell(`You have earned the ${label} livery. Find it in the logbook.`);
    this.judge.follow();
  }

  /** Returns whether there was a new one. */
  private writeResult(attempt: Readonly<Attempt>): boolean {
    if (!attempt.hasBegun) return false;
    if (this.flown?.attempt !== attempt) this.flown = { attempt, began: new Date(), isWritten: false };
    const { run, stage, challenge } = attempt;
    if (!run || this.flown.isWritten) return false;
    this.flown.isWritten = true;
    // A race that runs past midnight counts for the day on which it began.
    const daily = [this.flown.began, new Date()].flatMap((day) => dailyEntry(run, day));
    if (!stage && challenge.medals)
      void this.parts.progress.ledger.merge([...verdictOn(run, challenge.medals), ...daily]);
    return true;
  }
}
