import { promisifyRequest } from 'idb-keyval';
import type { Database } from './database';

/** A later format lies under another prefix, so no earlier release writes over it. */
const PREFIX = 'log-1/';
/** A city's name may grow eighteenfold in its canonical form. The number is far above any sum of metres. */
const LIMITS = { name: 2000, value: 1e12 } as const;

export type LedgerEntry = readonly [name: string, value: number];

/** Nothing else is ever held, so whatever is exported can be imported. */
export function isEntry(name: string, value: unknown): value is number {
  return name !== '' && name.length <= LIMITS.name && typeof value === 'number' && value > 0 && value <= LIMITS.value;
}

/** The first part of an entry's name. */
export function topicOf(name: string): string {
  const end = name.indexOf('/');
  return end < 0 ? name : name.slice(0, end);
}

/**
 * Named numbers that only ever rise: the career, the finds and the logbook. Any two copies merge by taking the greater
 * of each, so an import or a second tab can neither lower nor double anything.
 */
export class Ledger {
  /** It changes whenever a number does, for whoever keeps something that was worked out from them. */
  revision = 0;
  /** Storage has been asked for it, and has answered or failed. */
  isLoaded = false;
  /** The last attempt to read it failed, so more may be stored than is known of. */
  isUnreadable = false;
  /** Something that is stored is no entry, and is left as it is. */
  isDamaged = false;
  /** By the first part of their names, so that a search for a few does not go through thousands. */
  private readonly topics = new Map<string, Map<string, number>>();
  /** Storage would not take these. Each later write offers them again. */
  private readonly refused = new Set<string>();
  /** A sum is kept as one number for each visit, which only that visit raises. */
  private readonly visit = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

  constructor(private readonly database: Database) {}

  get unsaved(): LedgerEntry[] {
    return [...this.refused].map((name) => [name, this.get(name)]);
  }

  get(name: string): number {
    return this.topics.get(topicOf(name))?.get(name) ?? 0;
  }

  /** Those whose names begin with `prefix`, named by what follows it. */
  entries(prefix = ''): LedgerEntry[] {
    const topics = prefix.includes('/') ? [this.topics.get(topicOf(prefix))] : this.topics.values();
    const entries: LedgerEntry[] = [];
    for (const topic of topics) {
      topic?.forEach((value, name) => {
        if (name.startsWith(prefix)) entries.push([name.slice(prefix.length), value]);
      });
    }
    return entries;
  }

  /** Of all that was added under that name, or under any that begins with it and a slash. */
  sum(name: string): number {
    return this.entries(`${name}/`).reduce((sum, [, value]) => sum + value, 0);
  }

  /** Takes in what is stored, which another tab may have added to. False if it could not be read. */
  async load(): Promise<boolean> {
    const stored = await this.database.entries(PREFIX);
    this.isUnreadable = !stored;
    this.isLoaded = true;
    this.isDamaged = false;
    stored?.forEach((value, name) => {
      this.isDamaged ||= !isEntry(name, value);
      this.hold(name, value);
    });
    return !this.isUnreadable;
  }

  raise(name: string, value = 1): Promise<void> {
    return this.merge([[name, value]]);
  }

  add(name: string, amount: number): Promise<void> {
    const own = `${name}/${this.visit}`;
    return this.raise(own, this.get(own) + amount);
  }

  /** They show at once. The comparison with what is stored is made within the write, so two tabs lose nothing. */
  async merge(entries: readonly LedgerEntry[]): Promise<void> {
    const raised = entries.filter(([name, value]) => this.hold(name, value));
    const written = new Map([...raised, ...this.unsaved]);
    if (written.size === 0) return;
    const isSaved = await this.database.write((store) =>
      Promise.all(
        [...written].map(async ([name, value]) => {
          const stored = await promisifyRequest(store.get(PREFIX + name));
          if (!(isEntry(name, stored) && stored >= value)) store.put(value, PREFIX + name);
        }),
      ),
    );
    for (const [name, value] of written) {
      if (!isSaved) this.refused.add(name);
      else if (value === this.get(name)) this.refused.delete(name);
    }
  }

  private hold(name: string, value: unknown): boolean {
    if (!isEntry(name, value)) return false;
    const topic = this.topics.get(topicOf(name)) ?? new Map<string, number>();
    if (value <= (topic.get(name) ?? 0)) return false;
    this.topics.set(topicOf(name), topic.set(name, value));
    this.revision++;
    return true;
  }
}
