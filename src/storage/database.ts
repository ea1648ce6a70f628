import { createStore, promisifyRequest } from 'idb-keyval';

const CANNOT_READ =
  'The browser would not let the game read your records and favourites. Nothing has been deleted. New ones may last only until you close the page.';
const CANNOT_SAVE =
  'This browser will not let the game keep records. They last until you close the page, or export them.';

/** The player's progress in IndexedDB. The first failure is told, and each one yields undefined. */
export class Database {
  private readonly store = createStore('cubewing', 'progress');
  private hasTold = false;

  constructor(private readonly tell: (notice: string) => void) {}

  /** What follows `prefix` in each key that has it. */
  async names(prefix: string): Promise<string[] | undefined> {
    const next = prefix.slice(0, -1) + String.fromCharCode(prefix.charCodeAt(prefix.length - 1) + 1);
    const keys = await this.attempt(CANNOT_READ, () =>
      this.store('readonly', (store) =>
        promisifyRequest(store.getAllKeys(IDBKeyRange.bound(prefix, next, false, true))),
      ),
    );
    return keys?.map((key) => String(key).slice(prefix.length));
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
