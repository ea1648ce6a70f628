// The buildings that are large enough to hide much of the city behind them.
import type { View } from '../../camera/view';
import { type Bounds, depthOf, distanceToRect, raised, rectContains, widthOf } from '../../world/bounds';
import type { Box, Chunk } from '../../world/chunk';
import { Horizon } from '../horizon';
import { LEEWAY, type Sight } from '../sight';

/** In metres. */
const LEAST = { width: 12, height: 24 } as const;
/** In metres. On `low`, the slightest of their plinths begin to shrink at about this distance. */
const REACH = 500;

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

/** What the near buildings hide. It changes too fast for a sight's leeway, so it is worked out for every frame. */
export class Occlusion {
  private readonly horizon = new Horizon();
  private near: Bounds[] = [];

  /** Keeps those that may hide something for as long as the sight holds. */
  choose(occluders: readonly Bounds[], sight: Sight): void {
    const { x, y, z } = sight.eye;
    this.near = occluders.filter(
      (each) => each.maxY > y && distanceToRect(each, x, z) < REACH - LEEWAY.metres && sight.sees(each),
    );
  }

  from({ camera: { position: eye }, isInWall }: View): Horizon {
    this.horizon.clear(eye);
    // From within its podium, a tower has nothing under it.
    if (isInWall) return this.horizon;
    // From a tunnel, one may look under a building.
    for (const each of this.near) if (each.minY < eye.y) this.horizon.raiseAlone(each, each.maxY);
    return this.horizon;
  }
}
