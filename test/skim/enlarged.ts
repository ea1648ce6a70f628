import { CHUNK_SIZE, chunkIndex } from '../../src/world/chunk';

const SIDES = ['minX', 'minY', 'minZ', 'maxX', 'maxY', 'maxZ'];
const times = (box, factor) => ({ ...box, ...Object.fromEntries(SIDES.map((side) => [side, box[side] * factor])) });

/** A city as a small craft's rules see it: larger by a whole `factor`. */
export function enlarged(city, factor) {
  const inChunk = (index) => chunkIndex(((index + 0.5) * CHUNK_SIZE) / factor);
  const openings = new Map();
  const same = (opening) => openings.get(opening) ?? openings.set(opening, times(opening, factor)).get(opening);
  return {
    boxesIn: (bounds) => city.boxesIn(times(bounds, 1 / factor)).map((box) => times(box, factor)),
    groundAt: (x, z) => factor * city.groundAt(x / factor, z / factor),
    chunk: (column, row) => ({ openings: city.chunk(inChunk(column), inChunk(row)).openings.map(same) }),
  };
}
