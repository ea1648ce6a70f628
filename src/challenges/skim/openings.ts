import { Vector3 } from 'three';
import { narrownessOf } from '../../courses/targets';
import { middleX, middleZ } from '../../world/bounds';
import { chunkIndex, type Opening, OVERHANG } from '../../world/chunk';
import type { City } from '../../world/city';
import { offsetFrom } from '../../world/sweep';

/** An opening is worth `points` ÷ its narrowness, and `again` of that each further time. */
export const THREADING = { points: 6000, again: 0.25 } as const;

export interface Threading {
  /** The same for each pass through one opening. */
  readonly key: string;
  readonly kind: Opening['kind'];
  /** In metres. */
  readonly narrowness: number;
  readonly points: number;
  readonly isFirst: boolean;
}

const offset = new Vector3();

function isThreaded(opening: Opening, from: Vector3, to: Vector3): boolean {
  const { axis } = opening;
  const middle = axis === 'x' ? middleX(opening) : middleZ(opening);
  return from[axis] < middle !== to[axis] < middle && offsetFrom(opening, to, offset).length() < 1;
}

/** Notices each opening that is flown through, and remembers how often. */
export class Openings {
  private readonly passes = new Map<string, number>();

  constructor(private readonly city: City) {}

  /** Those whose middle one step went through. */
  thread(from: Vector3, to: Vector3): Threading[] {
    const threaded: Threading[] = [];
    // An opening may straddle its chunk's west or north border.
    for (let column = chunkIndex(to.x); column <= chunkIndex(to.x + OVERHANG); column++) {
      for (let row = chunkIndex(to.z); row <= chunkIndex(to.z + OVERHANG); row++) {
        for (const opening of this.city.chunk(column, row).openings)
          if (isThreaded(opening, from, to)) threaded.push(this.count(opening));
      }
    }
    return threaded;
  }

  private count(opening: Opening): Threading {
    const key = `${opening.minX},${opening.minY},${opening.minZ}`;
    const passes = this.passes.get(key) ?? 0;
    this.passes.set(key, passes + 1);
    const narrowness = narrownessOf(opening);
    const points = (THREADING.points * THREADING.again ** passes) / narrowness;
    return { key, kind: opening.kind, narrowness, points, isFirst: passes === 0 };
  }
}
