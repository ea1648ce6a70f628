import { createStore, promisifyRequest } from 'idb-keyval';

const CANNOT_READ =
  'The browser would not let the game read your progress. Nothing has been deleted. What you earn now may last only until you close the page.';
const CANNOT_SAVE =
  'This browser will not let the game keep records or your career. They last until you close the page, or export them.';

function beginningWith(prefix: string): IDBKeyRange {
  const next = prefix.slice(0, -1) + String.fromCharCode(prefix.charCodeAt(prefix.length - 1) + 1);
  return IDBKeyRange.bound(prefix, next, false, true);
}

/** The player's progress in IndexedDB. The first failure is told, and each one yields undefined. */
export class Database {
  private readonly store = createStore('cubewing', 'progress');
  private hasTold = false;

  constructor(private readonly tell: (notice: string) => void) {}

  /** What follows `prefix` in each key that has it. */
  async names(prefix: string): Promise<string[] | undefined> {
    const keys = await this.attempt(CANNOT_READ, () =>
      this.store('readonly', (store) => promisifyRequest(store.getAllKeys(beginningWith(prefix)))),
    );
    return keys?.map((key) => String(key).slice(prefix.length));
  }

  /** The same, each with its value, as they stood at one moment. */
  entries(prefix: string): Promise<[name: string, value: unknown][] | undefined> {
    return this.attempt(CANNOT_READ, () =>
      this.store('readonly', async (store) => {
        const range = beginningWith(prefix);
        const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)].map(promisifyRequest));
        return keys.map((key, i): [string, unknown] => [String(key).slice(prefix.length), values[i]]);
      }),
    );
  }

  values(keys: readonly string[]): Promise<unknown[] | undefined> {
    return this.attempt(CANNOT_READ, () =>
      this.store('readonly', (store) => Promise.all(keys.map((key) => promisifyRequest(store.get(key))))),
    );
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
