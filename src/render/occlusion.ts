import type { View } from '../camera/view';
import { type Bounds, distanceToRect } from '../world/bounds';
import { Horizon } from './horizon';
import { LEEWAY, type Sight } from './sight';

/** In metres. On `low`, the slightest of the towers' plinths begin to shrink at about this distance. */
const REACH = 500;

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
