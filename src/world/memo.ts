type ByPlace<T> = (column: number, row: number) => T;

interface Entry<T> {
  readonly column: number;
  readonly row: number;
  readonly value: T;
}

/** Remembers the `limit` values last made for a pair of whole numbers. */
export function memo<T>(limit: number, make: ByPlace<T>): ByPlace<T> {
  const kept = new Map<number, Entry<T>>();
  let last: Entry<T> | undefined;
  const entryAt = (column: number, row: number): Entry<T> => {
    // A small integer is the quickest key. Two places that share one are too far apart to be wanted together.
    const key = ((column & 0x7fff) << 15) | (row & 0x7fff);
    let entry = kept.get(key);
    if (entry?.column === column && entry.row === row) return entry;
    entry = { column, row, value: make(column, row) };
    kept.set(key, entry);
    if (kept.size > limit) kept.delete(kept.keys().next().value as number);
    return entry;
  };
  return (column, row) => {
    if (last?.column !== column || last.row !== row) last = entryAt(column, row);
    return last.value;
  };
}

/**
 * Remembers a window of a grid, which wraps round: a value is dropped when one is made a multiple of `columns` and
 * `rows` away. Both are powers of two. It is quicker than `memo`, and suits small values that are read in clusters.
 */
export function gridMemo<T>(columns: number, rows: number, make: ByPlace<T>): ByPlace<T> {
  const places = new Float64Array(2 * columns * rows).fill(Number.NaN);
  const values = new Array<T>(columns * rows);
  return (column, row) => {
    const slot = (row & (rows - 1)) * columns + (column & (columns - 1));
    if (places[2 * slot] !== column || places[2 * slot + 1] !== row) {
      values[slot] = make(column, row);
      places[2 * slot] = column;
      places[2 * slot + 1] = row;
    }
    return values[slot];
  };
}

/** Makes one thing for each owner, such as a city, and keeps it for as long as the owner lives. */
export function oncePer<Owner extends object, T>(make: (owner: Owner) => T): (owner: Owner) => T {
  const kept = new WeakMap<Owner, T>();
  return (owner) => {
    const value = kept.get(owner);
    return value ?? (kept.set(owner, make(owner)).get(owner) as T);
  };
}

/** As `oncePer`, for several things that `key` tells apart. */
export function keptBy<Owner extends object, T>(): (owner: Owner, key: unknown, make: () => T) => T {
  const thingsOf = oncePer<Owner, Map<unknown, T>>(() => new Map());
  return (owner, key, make) => {
    const kept = thingsOf(owner);
    if (!kept.has(key)) kept.set(key, make());
    return kept.get(key) as T;
  };
}
