import type { Point } from '../world/bounds';
import type { Solids } from '../world/city';

/** Whether a point is on the sea or a reservoir, or less than `within` metres over it. A bridge's deck is not. */
export function isOnWater(solids: Solids, { x, y, z }: Point, within = 0.01): boolean {
  return Math.abs(y - solids.groundAt(x, z)) < within && solids.isWater(x, z);
}
