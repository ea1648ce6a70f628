import { createStore, promisifyRequest } from 'idb-keyval';

const CANNOT_READ =
  'The browser would not let the game read your progress. Nothing has been deleted. What you earn now may last only until you close the page.';
const CANNOT_SAVE =
  'This browser will not let the game keep records or your career. They last until you close the page, or export them.';

function beginningWith(prefix: string): IDBKeyRange {
  const next = prefix.slice(0, -1) + String.fromCharCode(prefix.charCodeAt(prefix.length - 1) + 1);
  return IDBKeyRange.bound(prefix, next, false, true);
}

/** The answer to one request is unpacked in one task, so a long list is asked for in pages of this many. */
const PAGE = 1000;

/** Calls `read` for one page after another, with what is left of the range. It returns the page's keys. */
async function inPages(prefix: string, read: (range: IDBKeyRange) => Promise<IDBValidKey[]>): Promise<void> {
  let range = beginningWith(prefix);
  for (let keys = await read(range); keys.length === PAGE; keys = await read(range))
    range = IDBKeyRange.bound(keys[PAGE - 1], range.upper, true, true);
}

/** The player's progress in IndexedDB. The first failure is told, and each one yields undefined. */
export class Database {
  private readonly store = createStore('cubewing', 'progress');
  private hasTold = false;

  constructor(private readonly tell: (notice: string) => void) {}

  /** What follows `prefix` in each key that has it. */
  names(prefix: string): Promise<string[] | undefined> {
    return this.read(async (store) => {
      const names: string[] = [];
      await inPages(prefix, async (range) => {
        const keys = await promisifyRequest(store.getAllKeys(range, PAGE));
        for (const key of keys) names.push(String(key).slice(prefix.length));
        return keys;
      });
      return names;
    });
  }

  /** The same, each with its value, as they stood at one moment. */
  entries(prefix: string): Promise<Map<string, unknown> | undefined> {
    return this.read(async (store) => {
      const entries = new Map<string, unknown>();
      await inPages(prefix, async (range) => {
        const requests = [store.getAllKeys(range, PAGE), store.getAll(range, PAGE)];
        const [keys, values] = await Promise.all(requests.map(promisifyRequest));
        for (let i = 0; i < keys.length; i++) entries.set(String(keys[i]).slice(prefix.length), values[i]);
        return keys;
      });
      return entries;
    });
  }

  /** How many keys have each prefix, at one moment. */
  counts(prefixes: readonly string[]): Promise<number[] | undefined> {
    return this.read((store) =>
      Promise.all(prefixes.map((prefix) => promisifyRequest(store.count(beginningWith(prefix))))),
    );
  }

  values(keys: readonly string[]): Promise<unknown[] | undefined> {
    return this.read((store) => Promise.all(keys.map((key) => promisifyRequest(store.get(key)))));
  }

  /** All that `change` does is one transaction, so another tab sees all of it or none. It may await only requests. */
  write(change: (store: IDBObjectStore) => unknown): Promise<true | undefined> {
    return this.attempt(CANNOT_SAVE, () =>
      this.store('readwrite', async (store) => {
        await Promise.all([change(store), promisifyRequest(store.transaction)]);
        return true as const;
      }),
    );
  }

  private read<T>(action: (store: IDBObjectStore) => Promise<T>): Promise<T | undefined> {
    return this.attempt(CANNOT_READ, () => this.store('readonly', action));
  }

  private async attempt<T>(notice: string, action: () => Promise<T>): Promise<T | undefined> {
    try {
      return await action();
    } catch {
      if (!this.hasTold) this.tell(notice);
      this.hasTold = true;
      return undefined;
    }
  }
}
