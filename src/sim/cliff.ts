import { MathUtils } from 'three';
import type { Point } from '../world/bounds';
import type { Solids } from '../world/city';
import type { Solid } from '../world/geography';

/** In metres. A lesser step is only a slope, drawn in steps. */
const LEAST_CLIFF = 14;

const { clamp } = MathUtils;

/** Whether a solid is something to fly past, seen from here: anything built, and of the ground only a cliff or a roof. */
export function standsOut(solids: Solids, box: Solid, { x, y, z }: Point): boolean {
  if (!box.isGround || box.minY > y) return true;
  // Just outside the nearest face, or over the box itself, where there is no drop.
  const [footX, footZ] = [clamp(x, box.minX - 1, box.maxX + 1), clamp(z, box.minZ - 1, box.maxZ + 1)];
  return box.maxY - solids.groundAt(footX, footZ) >= LEAST_CLIFF;
}
