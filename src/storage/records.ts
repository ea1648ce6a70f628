import { promisifyRequest } from 'idb-keyval';
import { beats } from '../challenges/catalogue';
import { courseKey, type Run } from '../challenges/run';
import type { Database } from './database';
import { Refusal, type RunSummary, readRun, readSummary, storedRun } from './run-format';

/** A run of a later format lies under a course's key that no earlier release can make, so none writes over it. */
const PREFIX = 'run-1/';

function readable<T>(read: (data: unknown) => T, data: unknown): T | undefined {
  try {
    return read(data);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** The best run on each course. Only their keys are kept in memory, and a run is read when it is needed. */
export class Records {
  /** Of every course that has a record, as last loaded. */
  keys: readonly string[] = [];
  /** The last attempt to read them failed, so there may be more than are known of. */
  isUnreadable = false;
  /** What storage would not take, in its stored form. */
  private readonly unsaved = new Map<string, object>();

  /** After runs are offered, `onKept` is given the record on each one's course, new or old. */
  constructor(
    private readonly database: Database,
    private readonly onKept: (runs: readonly Run[]) => Promise<void>,
  ) {}

  get unsavedRuns(): object[] {
    return [...this.unsaved.values()];
  }

  /** Storage would not take it, so it lasts only for this visit. */
  isUnsaved(key: string): boolean {
    return this.unsaved.has(key);
  }

  /** Takes in what is stored, which another tab may have added to. False if it could not be read. */
  async load(): Promise<boolean> {
    const stored = await this.database.names(PREFIX);
    this.keys = [...new Set([...(stored ?? this.keys), ...this.unsaved.keys()])];
    this.isUnreadable = !stored;
    return !this.isUnreadable;
  }

  async bestOn(key: string): Promise<Run | undefined> {
    const [run] = await this.runsOn([key]);
    return run;
  }

  /** Undefined for each that is missing or damaged. */
  runsOn(keys: readonly string[]): Promise<(Run | undefined)[]> {
    return this.read(readRun, keys);
  }

  summariesOn(keys: readonly string[]): Promise<(RunSummary | undefined)[]> {
    return this.read(readSummary, keys);
  }

  /** Keeps the run if it is the best on its course, and returns the record that it met there. */
  async add(run: Run): Promise<Run | undefined> {
    const [met] = await this.addAll([run]);
    return met;
  }

  /** Returns how many were better than what was held. */
  async merge(runs: readonly Run[]): Promise<number> {
    const met = await this.addAll(runs);
    return runs.filter((run, i) => this.better(run, met[i]) === run).length;
  }

  /** False if storage still has it. */
  async remove(key: string): Promise<boolean> {
    const isRemoved = await this.database.write((store) => store.delete(PREFIX + key));
    return this.unsaved.delete(key) || isRemoved === true;
  }

  /** The comparison is made within the write, so two tabs lose nothing. */
  private async addAll(runs: readonly Run[]): Promise<(Run | undefined)[]> {
    const keys = runs.map(courseKey);
    const met: (Run | undefined)[] = [];
    const isSaved = await this.database.write(async (store) => {
      const values = await Promise.all(keys.map((key) => promisifyRequest(store.get(PREFIX + key))));
      // A file may hold two runs on one course, and the second must meet the first.
      const held = new Map<string, unknown>(keys.map((key, i) => [key, values[i]]));
      for (const [i, run] of runs.entries()) {
        const stored = readable(readRun, held.get(keys[i]));
        met[i] = this.better(readable(readRun, this.unsaved.get(keys[i])), stored);
        const best = this.better(run, met[i]);
        if (!best || best === stored) continue;
        held.set(keys[i], storedRun(best));
        store.put(held.get(keys[i]), PREFIX + keys[i]);
      }
    });
    const kept: Run[] = [];
    for (const [i, run] of runs.entries()) {
      if (!isSaved) met[i] = this.better(readable(readRun, this.unsaved.get(keys[i])), met[i]);
      const isBest = this.better(run, met[i]) === run;
      if (isSaved) this.unsaved.delete(keys[i]);
      else if (isBest) this.unsaved.set(keys[i], storedRun(run));
      kept.push(this.better(run, met[i]) ?? run);
    }
    await this.onKept(kept);
    return met;
  }

  private async read<T extends RunSummary>(
    decode: (data: unknown) => T,
    keys: readonly string[],
  ): Promise<(T | undefined)[]> {
    const stored = await this.database.values(keys.map((key) => PREFIX + key));
    this.isUnreadable = !stored;
    return keys.map((key, i) => this.better(readable(decode, this.unsaved.get(key)), readable(decode, stored?.[i])));
  }

  /** A tie goes to the one that is held. */
  private better<T extends RunSummary>(run: T | undefined, held: T | undefined): T | undefined {
    return run && (!held || beats(run, held)) ? run : held;
  }
}
