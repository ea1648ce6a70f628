/** Of `count` rising values, the index that begins the stretch which holds `value`, or the nearer end's. */
export function stretchAt(count: number, valueAt: (index: number) => number, value: number): number {
  let [low, high] = [0, count - 2];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (valueAt(middle) <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}
