import { Vector3 } from 'three';
import { standsOut } from '../../sim/cliff';
import { around, raised } from '../../world/bounds';
import type { Solids } from '../../world/city';
import { offsetFrom } from '../../world/sweep';

/** From the hull, in metres: closeness is 1 at `full` and 0 at `none`, and rises by the power `curve` between them. */
export const REACH = { full: 1, none: 20, curve: 1.5 } as const;
/** A roof counts for this share of a wall, since one height clears a whole district of them. */
const ROOF = 0.4;
/** A patch is a square of the plan, at every height. Its pay halves for each `halving` metres flown past the `fresh`. */
export const PATCH = { side: 48, fresh: 60, halving: 25 } as const;

const offset = new Vector3();

/** 0..1, for a solid at `away` from the middle of a hull of that radius. */
export function closenessOf(away: Vector3, radius: number): number {
  const distance = away.length();
  const nearness = Math.min(1, (radius + REACH.none - distance) / (REACH.none - REACH.full));
  if (nearness <= 0) return 0;
  const overhead = away.y > 0 ? (away.y / distance) ** 2 : 0;
  return nearness ** REACH.curve * (1 - (1 - ROOF) * overhead);
}

/** How near the craft is to a wall, and how often it has been by that one. The ground is no wall, unless it is a cliff. */
export class Walls {
  /** 0..1. */
  closeness = 0;
  /** 0..1: the share of the wall's pay that is left. */
  freshness = 1;
  /** The metres flown by each patch. */
  private readonly wear = new Map<string, number>();

  constructor(
    private readonly solids: Solids,
    private readonly radius: number,
    private readonly scale = 1,
  ) {}

  /** The craft has flown so many `metres`, in its own scale, to `position`. */
  pass(position: Vector3, metres: number): void {
    const { x, y, z } = position;
    const { radius, scale } = this;
    const reach = radius + REACH.none * scale;
    let best = { closeness: 0, x, z };
    for (const box of this.solids.boxesIn(raised(around(x, z, reach), y - reach, y + reach))) {
      const closeness = closenessOf(offsetFrom(box, position, offset).divideScalar(scale), radius / scale);
      if (closeness > best.closeness && standsOut(this.solids, box, position))
        best = { closeness, x: x / scale - offset.x, z: z / scale - offset.z };
    }
    this.closeness = best.closeness;
    if (this.closeness === 0) return;
    const patch = `${Math.floor(best.x / PATCH.side)},${Math.floor(best.z / PATCH.side)}`;
    const worn = (this.wear.get(patch) ?? 0) + metres;
    this.wear.set(patch, worn);
    this.freshness = Math.min(1, 0.5 ** ((worn - PATCH.fresh) / PATCH.halving));
  }
}
