export const DEFAULT_CITY = 'Northlight';

/** Names that differ only in case, outer spaces or Unicode form are one city. */
export function canonicalName(name: string): string {
  // Down, up and down again folds the pairs that one pass misses, such as ẞ, ß and SS.
  return name.normalize('NFKC').trim().toLowerCase().toUpperCase().toLowerCase().normalize('NFKC');
}
