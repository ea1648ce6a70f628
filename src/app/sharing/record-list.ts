import { entryIn, type Run } from '../../challenges/run';
import type { Progress } from '../../storage/progress';
import type { RunSummary } from '../../storage/run-format';
import type { Destination } from '../../world/lands';
import { canonicalName } from '../../world/name';

export interface RecordRow {
  readonly key: string;
  /** None where the record is damaged. */
  readonly summary?: RunSummary;
  /** It stays in the list until the screen is closed, with the run that Undo would put back. */
  readonly deleted?: { readonly run?: Run };
}

/** What the list is narrowed to. Each is a name, as in a course's key, or a medal. */
export type Filter = Readonly<Partial<Record<'mode' | 'craft' | 'land' | 'medal', string>>>;

const PAGE = 30;
const SCREENFUL = 8;

/** By city and land, with this one first, and then by mode, craft and course. */
function inOrder(keys: Iterable<string>, here: Destination): string[] {
  const name = canonicalName(here.city);
  const { compare } = new Intl.Collator('en');
  return [...keys]
    .map((key) => {
      const { city, land, mode, craft, course } = entryIn(key);
      const isHere = city === name && land === here.land;
      return { key, order: [isHere ? 0 : 1, city, land, mode, craft, course.padStart(2, '0')].join('\t') };
    })
    .sort((a, b) => compare(a.order, b.order))
    .map(({ key }) => key);
}

/** The rows of the Records screen. They hold no track, so a long list costs little. */
export class RecordList {
  rows: readonly RecordRow[] = [];
  hasMore = false;
  isLoaded = false;
  /** How many records pass the filter. */
  matches = 0;
  filter: Filter = {};
  private admits: (key: string) => boolean = () => true;
  private count = PAGE;
  /** Thousands of keys are slow to sort, so a change of filter does not. */
  private sorted?: { readonly of: readonly string[]; readonly keys: readonly string[] };
  /** By key. They are kept apart from the rows, so that Undo outlasts a filter that hides them. */
  private readonly deleted = new Map<string, RecordRow>();

  constructor(
    private readonly progress: Pick<Progress, 'load' | 'records'>,
    private readonly here: Destination,
  ) {
    void this.load();
  }

  /** Takes in what is stored, which another tab or an import may have changed. */
  async load(): Promise<void> {
    // Thousands of keys are slow to read again, so a screenful of those that are known shows first.
    if (!this.isLoaded && this.progress.records.keys.length > PAGE) await this.fill(SCREENFUL);
    await this.progress.load();
    await this.fill(this.count);
  }

  private async fill(count: number): Promise<void> {
    const { records } = this.progress;
    const { filter } = this;
    if (this.sorted?.of !== records.keys)
      this.sorted = { of: records.keys, keys: inOrder(new Set([...records.keys, ...this.deleted.keys()]), this.here) };
    const keys = this.sorted.keys.filter(this.admits);
    const shown = keys.slice(0, count);
    const summaries = await records.summariesOn(shown);
    if (filter !== this.filter) return;
    const rows = shown.map(
      (key, i) => (summaries[i] ? undefined : this.deleted.get(key)) ?? { key, summary: summaries[i] },
    );
    // What could not be read is not known to be damaged.
    this.rows = records.isUnreadable ? rows.filter(({ summary }) => summary) : rows;
    this.matches = keys.length;
    this.hasMore = keys.length > shown.length;
    this.isLoaded = true;
  }

  showMore(): Promise<void> {
    this.count += PAGE;
    return this.fill(this.count);
  }

  /** `admits` is the filter as a test of a record's key. */
  narrow(filter: Filter, admits: (key: string) => boolean): Promise<void> {
    if (filter !== this.filter) this.count = PAGE;
    Object.assign(this, { filter, admits });
    return this.fill(this.count);
  }

  /** It deletes only what the row shows, and only what could be put back. */
  async remove(key: string): Promise<'removed' | 'changed' | 'refused'> {
    const { records } = this.progress;
    const run = await records.bestOn(key);
    if (records.isUnreadable && !run) return 'refused';
    if (run && run.result !== this.rows.find((row) => row.key === key)?.summary?.result) {
      await this.load();
      return 'changed';
    }
    if (!(await records.remove(key))) return 'refused';
    this.rows = this.rows.map((row) => (row.key === key ? { ...row, deleted: { run } } : row));
    for (const row of this.rows) if (row.deleted) this.deleted.set(row.key, row);
    return 'removed';
  }

  async restore(key: string): Promise<void> {
    const run = this.deleted.get(key)?.deleted?.run;
    if (run) await this.progress.records.add(run);
    await this.load();
  }
}
