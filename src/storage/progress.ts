import { Database } from './database';
import { Favourites } from './favourites';
import { Ledger } from './ledger';
import { earnedBy } from './medals';
import { Persistence } from './persistence';
import { Records } from './records';

const HAS_FLOWN = 'has-flown';

/** All that the player has earned or marked. */
export class Progress {
  readonly records: Records;
  readonly favourites: Favourites;
  readonly ledger: Ledger;
  readonly persistence: Persistence;
  /** False until storage has said so, and again from the first flight. */
  isFirstVisit = false;
  private readonly database: Database;
  private hasFlown = false;

  constructor(tell: (notice: string) => void, manager?: StorageManager) {
    this.database = new Database(tell);
    this.persistence = new Persistence(manager);
    this.records = new Records(this.database, (runs) => {
      this.persistence.askOnce();
      return this.ledger.merge(runs.flatMap((run) => earnedBy(run, this.ledger)));
    });
    this.favourites = new Favourites(this.database);
    this.ledger = new Ledger(this.database);
  }

  /** Storage has refused something, which is held in memory alone. */
  get hasUnsaved(): boolean {
    return this.records.unsavedRuns.length + this.favourites.unsaved.length + this.ledger.unsaved.length > 0;
  }

  /** False if any of it could not be read. */
  async load(): Promise<boolean> {
    const { records, favourites, ledger, persistence, database } = this;
    const [hasRecords, hasFavourites, hasLedger, flown] = await Promise.all([
      records.load(),
      favourites.load(),
      ledger.load(),
      database.values([HAS_FLOWN]),
      persistence.check(),
    ]);
    this.hasFlown ||= flown?.[0] === true;
    this.isFirstVisit = !this.hasFlown && records.keys.length + favourites.all.length + ledger.revision === 0;
    return hasRecords && hasFavourites && hasLedger;
  }

  /** Whether a later release has stored anything in a way that this one cannot list. */
  async hasNewer(): Promise<boolean> {
    const [runs, knownRuns, log, knownLog] = (await this.database.counts(['run-', 'run-1/', 'log-', 'log-1/'])) ?? [];
    return runs > knownRuns || log > knownLog;
  }

  async noteFlown(): Promise<void> {
    if (this.hasFlown) return;
    this.hasFlown = true;
    this.isFirstVisit = false;
    await this.database.write((store) => store.put(true, HAS_FLOWN));
  }
}
