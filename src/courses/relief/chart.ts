// What a planner asks of a land again and again, kept so that it is worked out once.
import { around, distanceToRect, mapSquares, middleX, middleZ, type Rect } from '../../world/bounds';
import { chunkIndex, chunkRect, type Opening } from '../../world/chunk';
import type { City } from '../../world/city';
import type { Place } from '../../world/geography';
import { memo, oncePer } from '../../world/memo';
import { CELL } from '../../world/scenery';

/** In cells. */
const TILE = 32;
const KEPT = 512;
/** In metres: the squares that cover is known by, and the height of its trees and houses. */
const COVER = { patch: 4 * CELL, height: 16 } as const;
/** In metres from the place that marks a sight: how far off its openings may be. */
export const SIGHT_REACH = 120;

export const isSight = ({ kind }: Place): boolean => kind !== 'city' && kind !== 'town' && kind !== 'village';

export class Chart {
  private readonly tile = memo(KEPT, () => new Int16Array(TILE * TILE).fill(-1));
  private readonly coverOf = memo(16 * KEPT, (column, row) => {
    const [x, z] = [(column + 0.5) * COVER.patch, (row + 0.5) * COVER.patch];
    const { geography } = this.city;
    const { forest, town } = geography.cellCover(x, z, CELL, this.groundAt(x, z), 0);
    // Most of a downtown is far lower than its tallest tower.
    if (town > 0.1) return Math.max(COVER.height, 0.3 * geography.skylineAt(x, z).height);
    return forest > 0.3 ? COVER.height : 0;
  });
  private readonly openingsOf = memo(KEPT, (column, row) =>
    this.isBuiltUp(chunkRect(column, row)) ? this.city.chunk(column, row).openings : [],
  );

  constructor(private readonly city: City) {}

  groundAt(x: number, z: number): number {
    const [column, row] = [Math.floor(x / CELL), Math.floor(z / CELL)];
    const heights = this.tile(Math.floor(column / TILE), Math.floor(row / TILE));
    const i = (row & (TILE - 1)) * TILE + (column & (TILE - 1));
    if (heights[i] < 0) heights[i] = this.city.groundAt(x, z);
    return heights[i];
  }

  /** About how far trees and buildings stand above the ground. */
  coverAt(x: number, z: number): number {
    return this.coverOf(Math.floor(x / COVER.patch), Math.floor(z / COVER.patch));
  }

  /** Of a grid over the square that reaches so far each way, in so many steps. */
  highestNear(x: number, z: number, reach: number, steps = 1): number {
    const offsets = Array.from({ length: 2 * steps + 1 }, (_, i) => reach * (i / steps - 1));
    return Math.max(...offsets.flatMap((east) => offsets.map((south) => this.groundAt(x + east, z + south))));
  }

  openingsIn(area: Rect): Opening[] {
    return mapSquares(area, chunkIndex, this.openingsOf).flat();
  }

  /** Open country has no openings, and is not worth generating to find that out. */
  private isBuiltUp(area: Rect): boolean {
    const { geography } = this.city;
    const [x, z] = [middleX(area), middleZ(area)];
    const downtown = geography.downtownNear(x, z);
    return (
      distanceToRect(area, downtown.x, downtown.z) < 0.6 * downtown.radius ||
      geography.fixturesNear(x, z).ways.some(({ axis, line, from, to }) => {
        const along = Math.min(to, Math.max(from, axis === 'x' ? x : z));
        return (axis === 'x' ? distanceToRect(area, along, line) : distanceToRect(area, line, along)) === 0;
      }) ||
      geography.placesIn(around(x, z, (area.maxX - area.minX) / 2)).some(isSight)
    );
  }
}

export const chartOf = oncePer((city: City) => new Chart(city));
