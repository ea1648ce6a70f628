import { promisifyRequest } from 'idb-keyval';
import type { Database } from './database';

/** A later format lies under another prefix, so no earlier release writes over it. */
const PREFIX = 'log-1/';

export type LedgerEntry = readonly [name: string, value: number];

/**
 * Named numbers that only ever rise: the career, the finds and the logbook. Any two copies merge by taking the greater
 * of each, so an import or a second tab can neither lower nor double anything.
 */
export class Ledger {
  /** It changes whenever a number does, for whoever keeps something that was worked out from them. */
  revision = 0;
  private readonly values = new Map<string, number>();
  /** Storage has not taken these yet. */
  private readonly pending = new Map<string, number>();
  /** A sum is kept as one number for each visit, which only that visit raises. */
  private readonly visit = Math.random().toString(36).slice(2, 10);

  constructor(private readonly database: Database) {}

  get(name: string): number {
    return this.values.get(name) ?? 0;
  }

  /** Those whose names begin with `prefix`, named by what follows it. */
  entries(prefix = ''): LedgerEntry[] {
    return [...this.values].flatMap(([name, value]) =>
      name.startsWith(prefix) ? [[name.slice(prefix.length), value] as const] : [],
    );
  }

  /** Of all that was added under that name, or under any that begins with it and a slash. */
  sum(name: string): number {
    return this.entries(`${name}/`).reduce((sum, [, value]) => sum + value, 0);
  }

  /** Takes in what is stored, which another tab may have added to. False if it could not be read. */
  async load(): Promise<boolean> {
    const names = await this.database.names(PREFIX);
    const values = names && (await this.database.values(names.map((name) => PREFIX + name)));
    for (const [i, name] of names?.entries() ?? []) this.hold(name, Number(values?.[i]));
    return values !== undefined;
  }

  async raise(name: string, value = 1): Promise<void> {
    await this.merge([[name, value]]);
  }

  add(name: string, amount: number): Promise<void> {
    const own = `${name}/${this.visit}`;
    return this.raise(own, this.get(own) + amount);
  }

  /** They show at once. The comparison with what is stored is made within the write, so two tabs lose nothing. */
  async merge(entries: readonly LedgerEntry[]): Promise<void> {
    for (const [name, value] of entries) if (this.hold(name, value)) this.pending.set(name, value);
    const written = [...this.pending];
    if (written.length === 0) return;
    const isSaved = await this.database.write(async (store) => {
      for (const [name, value] of written)
        if (!((await promisifyRequest(store.get(PREFIX + name))) >= value)) store.put(value, PREFIX + name);
    });
    if (isSaved) for (const [name, value] of written) if (this.pending.get(name) === value) this.pending.delete(name);
  }

  private hold(name: string, value: number): boolean {
    if (!(value > this.get(name))) return false;
    this.values.set(name, value);
    this.revision++;
    return true;
  }
}
