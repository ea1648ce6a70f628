import { geographyOf } from './atlas';
import { around, type Bounds, boundsOverlap, distanceToRect, grown, type Rect, rectsOverlap, squareAt } from './bounds';
import type { Character } from './character';
import { type Chunk, chunkIndex, OVERHANG } from './chunk';
import type { Geography, Solid } from './geography';
import type { Land } from './lands';
import { memo } from './memo';

/** Anything that can list the boxes in a volume. Sea level, y = 0, is solid besides. */
export interface Solids {
  boxesIn(bounds: Bounds): Solid[];
  /** The height of the land or the water. */
  groundAt(x: number, z: number): number;
  isWater(x: number, z: number): boolean;
}

const CHUNKS_KEPT = 64;
/** Boxes are filed in squares this wide, so that a query near the craft reads only a few. */
const BIN_SIZE = 64;
const BINS_KEPT = 1024;

/** A city by name and land. Chunks are generated on demand, so a query never waits for anything. */
export class City implements Solids {
  readonly geography: Geography;
  readonly character: Character;
  readonly chunk = memo(CHUNKS_KEPT, (column, row): Chunk => this.geography.chunk(column, row));
  private readonly bin = memo(BINS_KEPT, (column, row) => {
    const square = squareAt(column, row, BIN_SIZE);
    return this.boxesAround(square, (box) => rectsOverlap(box, square));
  });

  constructor(
    readonly name: string,
    readonly land: Land = 'river',
  ) {
    this.geography = geographyOf(name, land);
    this.character = this.geography.character;
  }

  boxesIn(bounds: Bounds): Solid[] {
    if (bounds.minY > this.geography.highest) return [];
    const found: Solid[] = [];
    for (let row = Math.floor(bounds.minZ / BIN_SIZE); row * BIN_SIZE <= bounds.maxZ; row++) {
      for (let column = Math.floor(bounds.minX / BIN_SIZE); column * BIN_SIZE <= bounds.maxX; column++) {
        // A box is taken only from the first bin that holds it. The ground is cut at each bin's edge.
        const west = column * BIN_SIZE > bounds.minX ? column * BIN_SIZE : -Infinity;
        const north = row * BIN_SIZE > bounds.minZ ? row * BIN_SIZE : -Infinity;
        for (const box of this.bin(column, row))
          if (boundsOverlap(box, bounds) && (box.isGround || (box.minX >= west && box.minZ >= north))) found.push(box);
      }
    }
    return found;
  }

  groundAt(x: number, z: number): number {
    return this.geography.groundAt(x, z);
  }

  isWater(x: number, z: number): boolean {
    return this.geography.isWater(x, z);
  }

  /** Every box that reaches into a circle on the ground plan. */
  boxesNear(x: number, z: number, radius: number): Solid[] {
    const square = around(x, z, radius);
    return this.boxesAround(square, (box) => distanceToRect(box, x, z) <= radius);
  }

  private boxesAround(area: Rect, isWanted: (box: Solid) => boolean): Solid[] {
    const { minX, minZ, maxX, maxZ } = grown(area, OVERHANG);
    const boxes = this.geography.groundIn(area).filter(isWanted);
    for (let row = chunkIndex(minZ); row <= chunkIndex(maxZ); row++) {
      for (let column = chunkIndex(minX); column <= chunkIndex(maxX); column++) {
        for (const box of this.chunk(column, row).boxes) if (isWanted(box)) boxes.push(box);
      }
    }
    return boxes;
  }
}
