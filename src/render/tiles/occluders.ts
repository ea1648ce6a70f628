// The buildings that are large enough to hide much of the city behind them.
import { type Bounds, depthOf, raised, rectContains, widthOf } from '../../world/bounds';
import type { Box, Chunk } from '../../world/chunk';

/** In metres. */
const LEAST = { width: 12, height: 24 } as const;

/** Each is solid from its street to its top. What stands off the street moves with the land, and is left out. */
export function occludersOf({ boxes, parcels }: Chunk): Bounds[] {
  const wide = boxes.filter((box) => Math.min(widthOf(box), depthOf(box)) >= LEAST.width);
  const rooted: Box[] = [];
  for (const box of wide.sort((a, b) => a.minY - b.minY)) {
    const bases = box.minY <= box.level ? parcels : rooted.filter(({ maxY }) => maxY >= box.minY);
    if (bases.some((base) => rectContains(base, box))) rooted.push(box);
  }
  return rooted.filter((box) => box.maxY - box.minY >= LEAST.height).map((box) => raised(box, box.level, box.maxY));
}
