/** In metres. What surrounds a craft, such as a camera's boom or a wreck's fire, is sized for one of at least this radius. */
const FULL_SIZE = 1.2;

/** The share of that size which suits a craft of this radius. */
export function scaleFor(radius: number): number {
  return Math.min(1, radius / FULL_SIZE);
}
