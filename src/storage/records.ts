import { createStore, del, entries, set, update } from 'idb-keyval';
import type { Run } from '../game/run';
import type { Progress } from './files';
import { Refusal, RUN_FORMAT, readRun, storedRun } from './run-format';

export interface Ranking {
  courseKey(run: Run): string;
  beats(run: Run, other: Run): boolean;
}

/** A record's key holds its format, so no release ever writes over what a later one stored. */
const KEYS = { run: `run-${RUN_FORMAT.version}/`, favourite: 'favourite/', hasFlown: 'has-flown' } as const;
const CANNOT_SAVE =
  'This browser will not let the game keep records. They last until you close the page, or export them.';

function readable(data: unknown): Run | undefined {
  try {
    return readRun(data);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** The best run on each course, and the favourite cities: in memory at once, and in IndexedDB when that allows. */
export class Records {
  private readonly best = new Map<string, Run>();
  private readonly starred = new Set<string>();
  private readonly store = createStore('cubewing', 'progress');
  private wasEmpty = false;
  private hasFlown = false;
  private hasFailed = false;

  constructor(
    private readonly ranking: Ranking,
    private readonly tell: (notice: string) => void,
  ) {}

  /** False until storage has said so, and again from the first flight. */
  get isFirstVisit(): boolean {
    return this.wasEmpty && !this.hasFlown;
  }

  get runs(): Run[] {
    return [...this.best.values()];
  }

  get favourites(): string[] {
    return [...this.starred].sort((a, b) => a.localeCompare(b));
  }

  bestOn(key: string): Run | undefined {
    return this.best.get(key);
  }

  /** Takes in what is stored, which another tab may have added to. Blocked storage is told of only at a save. */
  async load(): Promise<void> {
    const stored = await Promise.resolve()
      .then(() => entries<string, unknown>(this.store))
      .catch(() => []);
    this.wasEmpty ||= stored.length === 0;
    if (!this.hasFailed) this.starred.clear();
    for (const [key, value] of stored) {
      const run = key.startsWith(KEYS.run) && readable(value);
      if (run) this.remember(run);
      if (key.startsWith(KEYS.favourite)) this.starred.add(key.slice(KEYS.favourite.length));
    }
  }

  /** Keeps the run if it is the best on its course. The comparison is made within the write, so two tabs lose nothing. */
  add(run: Run): Promise<void> {
    const keepBetter = (old: unknown): unknown => {
      const held = readable(old);
      if (held) this.remember(held);
      return held && !this.ranking.beats(run, held) ? old : storedRun(run);
    };
    this.remember(run);
    return this.write(() => update(KEYS.run + this.ranking.courseKey(run), keepBetter, this.store));
  }

  star(city: string, isFavourite: boolean): Promise<void> {
    this.starred[isFavourite ? 'add' : 'delete'](city);
    const key = KEYS.favourite + city;
    return this.write(() => (isFavourite ? set(key, true, this.store) : del(key, this.store)));
  }

  /** Nothing is lost if this fails, so nothing is said. */
  async noteFlown(): Promise<void> {
    if (this.hasFlown) return;
    this.hasFlown = true;
    await Promise.resolve()
      .then(() => set(KEYS.hasFlown, true, this.store))
      .catch(() => {});
  }

  /** Returns how many of the runs were better than what was held. */
  async merge({ runs, favourites }: Progress): Promise<number> {
    await Promise.all([...runs.map((run) => this.add(run)), ...favourites.map((city) => this.star(city, true))]);
    return runs.filter((run) => this.bestOn(this.ranking.courseKey(run)) === run).length;
  }

  private remember(run: Run): void {
    const key = this.ranking.courseKey(run);
    const held = this.best.get(key);
    if (!held || this.ranking.beats(run, held)) this.best.set(key, run);
  }

  private async write(action: () => Promise<void>): Promise<void> {
    try {
      await action();
    } catch {
      if (!this.hasFailed) this.tell(CANNOT_SAVE);
      this.hasFailed = true;
    }
  }
}
