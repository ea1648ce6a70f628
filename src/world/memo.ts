/** Remembers the `limit` values last made for a pair of whole numbers, each within ±33 million. */
export function memo<T>(limit: number, make: (column: number, row: number) => T): (column: number, row: number) => T {
  const kept = new Map<number, T>();
  let last: { key: number; value: T } | undefined;
  return (column, row) => {
    const key = column * 0x4000000 + row;
    if (last?.key === key) return last.value;
    if (!kept.has(key)) {
      kept.set(key, make(column, row));
      if (kept.size > limit) kept.delete(kept.keys().next().value as number);
    }
    last = { key, value: kept.get(key) as T };
    return last.value;
  };
}

/** Remembers what has been made for each owner, such as a city, for as long as the owner lives. `key` tells its things apart. */
export function keptBy<Owner extends object, T>(): (owner: Owner, key: unknown, make: () => T) => T {
  const owners = new WeakMap<Owner, Map<unknown, T>>();
  return (owner, key, make) => {
    const kept = owners.get(owner) ?? new Map<unknown, T>();
    if (!kept.has(key)) owners.set(owner, kept.set(key, make()));
    return kept.get(key) as T;
  };
}
