import type { Rect } from '../world/bounds';
import { type Chunk, chunkIndex } from '../world/chunk';
import type { City } from '../world/city';

/** Those that reach into `area`, row by row. Each is generated only when the caller comes to it. */
export function* chunksIn(city: City, area: Rect): Generator<Chunk> {
  for (let row = chunkIndex(area.minZ); row <= chunkIndex(area.maxZ); row++) {
    for (let column = chunkIndex(area.minX); column <= chunkIndex(area.maxX); column++) yield city.chunk(column, row);
  }
}
