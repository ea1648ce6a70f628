// What the land and the towers do to the wind. Both are read from lattices, so that a cliff's edge gives no jolt.
import { around, depthOf, type Point, raised, widthOf } from '../bounds';
import { SKYLINE_LIMIT } from '../chunk';
import type { Solids } from '../city';
import { bilinear } from '../lattice';
import { gridMemo, oncePer } from '../memo';
import { ease } from '../random';
import { DOWNWIND } from '../weather/weathers';

/** In metres. */
const APART = { ground: 128, towers: 32 } as const;
/** Corners along the side of the part of each lattice that is remembered. */
const KEPT = 64;
/** The wind has half its strength this many metres up. */
const SHEAR_HEIGHT = 6;
/** Tuned to give 0.5 to 5 m/s in a wind of 20 kt, and to die away at twice a ridge's height. */
const RIDGE = { span: 100, steepest: 0.5 } as const;
/** In metres, and tuned: a tower counts from this height and width, and is felt this far above its roof. */
const TOWER = { lowest: 45, narrowest: 10, above: 70, ahead: 36, lift: 0.4 } as const;
/** In metres upwind, with the share of a tower's wake that is left there. */
const WAKE = [
  { metres: 36, share: 0.6 },
  { metres: 72, share: 0.45 },
  { metres: 110, share: 0.3 },
] as const;

class Obstacles {
  private readonly grounds = gridMemo(KEPT, KEPT, (column, row) =>
    this.solids.groundAt(column * APART.ground, row * APART.ground),
  );
  private readonly towers = gridMemo(KEPT, KEPT, (column, row) => {
    const [x, z] = [column * APART.towers, row * APART.towers];
    const foot = this.solids.groundAt(x, z);
    const tops = this.solids
      .boxesIn(raised(around(x, z, APART.towers / 2), foot + TOWER.lowest, foot + SKYLINE_LIMIT))
      .filter((box) => !box.isGround && Math.min(widthOf(box), depthOf(box)) > TOWER.narrowest)
      .map(({ maxY }) => maxY - foot);
    return { foot, height: Math.max(0, ...tops) };
  });

  constructor(private readonly solids: Solids) {}

  groundAt(x: number, z: number): number {
    return bilinear(x, z, APART.ground, this.grounds);
  }

  /** 0..1: the share of the wind aloft that blows here. */
  exposureAt({ x, y, z }: Point): number {
    return bilinear(x, z, APART.ground, (column, row) => {
      const height = Math.max(0, y - this.grounds(column, row));
      return height / (height + SHEAR_HEIGHT);
    });
  }

  /** The air's rise in each metre that it blows: positive to windward, and negative in the lee. */
  slopeAt(point: Point, height: number): number {
    return this.ridgeSlope(point, height) + (height < SKYLINE_LIMIT + TOWER.above ? this.towerSlope(point) : 0);
  }

  /** The higher the air, the wider the stretch of ground that it follows. */
  ridgeSlope({ x, z }: Pick<Point, 'x' | 'z'>, height: number): number {
    const span = RIDGE.span + height;
    const east = DOWNWIND.x * span;
    const south = DOWNWIND.z * span;
    const rise = this.groundAt(x + east, z + south) - this.groundAt(x - east, z - south);
    const slope = rise / (2 * span * RIDGE.steepest);
    const felt = (rise * rise) / (rise * rise + height * height + 1);
    return (RIDGE.steepest * slope * felt) / Math.sqrt(1 + slope * slope);
  }

  private towerSlope({ x, y, z }: Point): number {
    const bulk = (column: number, row: number): number => {
      const { foot, height } = this.towers(column, row);
      if (height === 0) return 0;
      const up = y - foot;
      return ease(height / TOWER.lowest - 1) * ease(up / height) * ease(1 - (up - height) / TOWER.above);
    };
    const downwind = (metres: number): number =>
      bilinear(x + DOWNWIND.x * metres, z + DOWNWIND.z * metres, APART.towers, bulk);
    let wake = 0;
    for (const { metres, share } of WAKE) wake += share * downwind(-metres);
    return TOWER.lift * (downwind(TOWER.ahead) - Math.min(1, wake));
  }
}

export const obstaclesOf = oncePer((solids: Solids) => new Obstacles(solids));
