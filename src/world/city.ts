import { geographyOf } from './atlas';
import { around, type Bounds, boundsOverlap, distanceToRect, grown, type Rect, rectsOverlap } from './bounds';
import type { Character } from './character';
import { type Chunk, chunkIndex, OVERHANG } from './chunk';
import type { Geography, Solid } from './geography';
import type { Land } from './lands';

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

/** Keeps the most recently made `limit` values. */
function remembered<T>(cache: Map<string, T>, limit: number, column: number, row: number, make: () => T): T {
  const key = `${column},${row}`;
  let value = cache.get(key);
  if (value === undefined) {
    value = make();
    cache.set(key, value);
    if (cache.size > limit) cache.delete(cache.keys().next().value as string);
  }
  return value;
}

/** A city by name and land. Chunks are generated on demand, so a query never waits for anything. */
export class City implements Solids {
  readonly geography: Geography;
  readonly character: Character;
  private readonly chunks = new Map<string, Chunk>();
  private readonly bins = new Map<string, Solid[]>();

  constructor(
    readonly name: string,
    readonly land: Land = 'river',
  ) {
    this.geography = geographyOf(name, land);
    this.character = this.geography.character;
  }

  chunk(column: number, row: number): Chunk {
    return remembered(this.chunks, CHUNKS_KEPT, column, row, () => this.geography.chunk(column, row));
  }

  boxesIn(bounds: Bounds): Solid[] {
    if (bounds.minY > this.geography.highest) return [];
    const found = new Set<Solid>();
    for (let row = Math.floor(bounds.minZ / BIN_SIZE); row * BIN_SIZE <= bounds.maxZ; row++) {
      for (let column = Math.floor(bounds.minX / BIN_SIZE); column * BIN_SIZE <= bounds.maxX; column++) {
        for (const box of this.bin(column, row)) if (boundsOverlap(box, bounds)) found.add(box);
      }
    }
    return [...found];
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

  private bin(column: number, row: number): Solid[] {
    return remembered(this.bins, BINS_KEPT, column, row, () => {
      const [minX, minZ] = [column * BIN_SIZE, row * BIN_SIZE];
      const square = { minX, minZ, maxX: minX + BIN_SIZE, maxZ: minZ + BIN_SIZE };
      return this.boxesAround(square, (box) => rectsOverlap(box, square));
    });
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
