import { around, type Bounds, boundsOverlap, distanceToRect, grown, type Rect, rectsOverlap } from './bounds';
import { type Character, characterOf } from './character';
import { type Box, type Chunk, chunkIndex, OVERHANG, SKYLINE_LIMIT } from './chunk';
import { generateChunk } from './generate';
import { bandAt, banksAt } from './river';

/** Anything that can list the boxes in a volume. The ground, at y = 0, is solid besides. */
export interface Solids {
  boxesIn(bounds: Bounds): Bounds[];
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

/** A city by name. Chunks are generated on demand, so a query never waits for anything. */
export class City implements Solids {
  readonly character: Character;
  private readonly chunks = new Map<string, Chunk>();
  private readonly bins = new Map<string, Box[]>();

  constructor(readonly name: string) {
    this.character = characterOf(name);
  }

  chunk(column: number, row: number): Chunk {
    return remembered(this.chunks, CHUNKS_KEPT, column, row, () => generateChunk(this.character, column, row));
  }

  boxesIn(bounds: Bounds): Box[] {
    if (bounds.minY > SKYLINE_LIMIT) return [];
    const found = new Set<Box>();
    for (let row = Math.floor(bounds.minZ / BIN_SIZE); row * BIN_SIZE <= bounds.maxZ; row++) {
      for (let column = Math.floor(bounds.minX / BIN_SIZE); column * BIN_SIZE <= bounds.maxX; column++) {
        for (const box of this.bin(column, row)) if (boundsOverlap(box, bounds)) found.add(box);
      }
    }
    return [...found];
  }

  isWater(x: number, z: number): boolean {
    const { north, south } = banksAt(this.character, bandAt(z), x);
    return z > north && z < south;
  }

  /** Every box that reaches into a circle on the ground plan. */
  boxesNear(x: number, z: number, radius: number): Box[] {
    const square = around(x, z, radius);
    return this.boxesAround(square, (box) => distanceToRect(box, x, z) <= radius);
  }

  private bin(column: number, row: number): Box[] {
    return remembered(this.bins, BINS_KEPT, column, row, () => {
      const [minX, minZ] = [column * BIN_SIZE, row * BIN_SIZE];
      const square = { minX, minZ, maxX: minX + BIN_SIZE, maxZ: minZ + BIN_SIZE };
      return this.boxesAround(square, (box) => rectsOverlap(box, square));
    });
  }

  private boxesAround(area: Rect, isWanted: (box: Box) => boolean): Box[] {
    const { minX, minZ, maxX, maxZ } = grown(area, OVERHANG);
    const boxes: Box[] = [];
    for (let row = chunkIndex(minZ); row <= chunkIndex(maxZ); row++) {
      for (let column = chunkIndex(minX); column <= chunkIndex(maxX); column++) {
        for (const box of this.chunk(column, row).boxes) if (isWanted(box)) boxes.push(box);
      }
    }
    return boxes;
  }
}
