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
