import { type Destination, destinationKey, isSameDestination, LANDS, type Land } from '../world/lands';
import type { Database } from './database';

const PREFIX = 'favourite';

/** What stands between the prefix and a name. Release 0.2.0 lists only the river's, which it wrote the same way. */
const folderOf = (land: Land): string => (land === 'river' ? '/' : `-${land}/`);
const keyOf = ({ city, land }: Destination): string => PREFIX + folderOf(land) + city;

/** None for a land of a later release. */
function favouritesIn(name: string): Destination[] {
  const land = LANDS.find((each) => name.startsWith(folderOf(each)));
  return land ? [{ city: name.slice(folderOf(land).length), land }] : [];
}

/** The favourite cities. Two spellings of one name in one land are one favourite. */
export class Favourites {
  private stored: readonly Destination[] = [];
  /** By `destinationKey`: what storage has not taken, which is the spelling to keep, or null for none. */
  private readonly pending = new Map<string, Destination | null>();

  constructor(private readonly database: Database) {}

  get all(): Destination[] {
    const spellings = new Map([...this.stored.map((each) => [destinationKey(each), each] as const), ...this.pending]);
    return [...spellings.values()]
      .filter((each) => each !== null)
      .sort((a, b) => a.city.localeCompare(b.city) || LANDS.indexOf(a.land) - LANDS.indexOf(b.land));
  }

  get unsaved(): Destination[] {
    return [...this.pending.values()].filter((each) => each !== null);
  }

  has(destination: Destination): boolean {
    return this.all.some((each) => isSameDestination(each, destination));
  }

  /** Takes in what is stored, which another tab may have changed. False if it could not be read. */
  async load(): Promise<boolean> {
    const names = await this.database.names(PREFIX);
    this.stored = names?.flatMap(favouritesIn) ?? this.stored;
    return names !== undefined;
  }

  /** Returns how many were new. */
  async add(destinations: readonly Destination[]): Promise<number> {
    const known = new Set(this.all.map(destinationKey));
    const fresh = destinations.filter((each) => !known.has(destinationKey(each)) && known.add(destinationKey(each)));
    await this.change(
      fresh.map((each) => [destinationKey(each), each]),
      (store) => {
        for (const each of fresh) store.put(true, keyOf(each));
      },
    );
    return fresh.length;
  }

  remove(destination: Destination): Promise<void> {
    const spellings = [...this.stored, ...this.unsaved].filter((each) => isSameDestination(each, destination));
    return this.change([[destinationKey(destination), null]], (store) => {
      for (const each of spellings) store.delete(keyOf(each));
    });
  }

  /** It shows at once, and is held in memory until storage has it. */
  private async change(changes: [string, Destination | null][], write: (store: IDBObjectStore) => void): Promise<void> {
    for (const [key, spelling] of changes) this.pending.set(key, spelling);
    if (!((await this.database.write(write)) && (await this.load()))) return;
    for (const [key, spelling] of changes) if (this.pending.get(key) === spelling) this.pending.delete(key);
  }
}
