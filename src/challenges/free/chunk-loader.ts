import type { Rect } from '../../world/bounds';
import { type Chunk, chunkIndex } from '../../world/chunk';
import type { City } from '../../world/city';

/** In metres. A query for solids may read the chunks this far around what it asks for. */
export const QUERY_REACH = 40;

/** Builds chunks one at a time, ahead of a query that would otherwise build several in one frame. */
export class ChunkLoader {
  private readonly loaded = new Set<string>();

  constructor(private readonly city: City) {}

  /** Those that reach into `area`. It yields after each that it has not asked for before. */
  *load(area: Rect): Generator<void, Chunk[]> {
    const chunks: Chunk[] = [];
    for (let row = chunkIndex(area.minZ); row <= chunkIndex(area.maxZ); row++) {
      for (let column = chunkIndex(area.minX); column <= chunkIndex(area.maxX); column++) {
        chunks.push(this.city.chunk(column, row));
        if (this.loaded.has(`${column},${row}`)) continue;
        this.loaded.add(`${column},${row}`);
        yield;
      }
    }
    return chunks;
  }
}
