// Where a line of sight meets the land, from its heights alone. It builds nothing, so it can reach a far mountain.
import type { Point } from './bounds';

const HALVINGS = 14;

/**
 * How far along `direction` from `origin` the line first goes under the land, between `from` and `to`. It is tried every
 * `step` metres, so it may pass through something thinner.
 */
export function distanceToLand(
  groundAt: (x: number, z: number) => number,
  origin: Point,
  direction: Point,
  [from, to]: readonly [number, number],
  step: number,
): number | undefined {
  const isUnder = (along: number): boolean =>
    origin.y + direction.y * along < groundAt(origin.x + direction.x * along, origin.z + direction.z * along);
  for (let along = from + step; along < to + step; along += step) {
    if (!isUnder(along)) continue;
    let [over, under] = [along - step, along];
    for (let i = 0; i < HALVINGS; i++) {
      const middle = (over + under) / 2;
      if (isUnder(middle)) under = middle;
      else over = middle;
    }
    return over;
  }
  return undefined;
}
