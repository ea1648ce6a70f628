import { canonicalName } from '../world/name';
import type { Database } from './database';

const PREFIX = 'favourite/';

/** The favourite cities. Two spellings of one city's name are one favourite. */
export class Favourites {
  private stored: readonly string[] = [];
  /** By canonical name: what storage has not taken, which is the spelling to keep, or null for none. */
  private readonly unsaved = new Map<string, string | null>();

  constructor(private readonly database: Database) {}

  get names(): string[] {
    const spellings = new Map([...this.stored.map((name) => [canonicalName(name), name] as const), ...this.unsaved]);
    return [...spellings.values()].filter((name) => name !== null).sort((a, b) => a.localeCompare(b));
  }

  get unsavedNames(): string[] {
    return [...this.unsaved.values()].filter((name) => name !== null);
  }

  has(city: string): boolean {
    return this.names.some((name) => canonicalName(name) === canonicalName(city));
  }

  /** Takes in what is stored, which another tab may have changed. False if it could not be read. */
  async load(): Promise<boolean> {
    const names = await this.database.names(PREFIX);
    this.stored = names ?? this.stored;
    return names !== undefined;
  }

  /** Returns how many were new. */
  async add(cities: readonly string[]): Promise<number> {
    const known = new Set(this.names.map(canonicalName));
    const fresh = cities.filter((city) => !known.has(canonicalName(city)) && known.add(canonicalName(city)));
    await this.change(
      fresh.map((city) => [canonicalName(city), city]),
      (store) => {
        for (const city of fresh) store.put(true, PREFIX + city);
      },
    );
    return fresh.length;
  }

  remove(city: string): Promise<void> {
    const spellings = [...this.stored, ...this.unsavedNames].filter(
      (name) => canonicalName(name) === canonicalName(city),
    );
    return this.change([[canonicalName(city), null]], (store) => {
      for (const name of spellings) store.delete(PREFIX + name);
    });
  }

  /** It shows at once, and is held in memory until storage has it. */
  private async change(changes: [string, string | null][], write: (store: IDBObjectStore) => void): Promise<void> {
    for (const [city, spelling] of changes) this.unsaved.set(city, spelling);
    if (!((await this.database.write(write)) && (await this.load()))) return;
    for (const [city, spelling] of changes) if (this.unsaved.get(city) === spelling) this.unsaved.delete(city);
  }
}
