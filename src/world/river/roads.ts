// Where the river city's roads run.
import { type Axis, grown, middleX, middleZ, type Rect, rectContains } from '../bounds';
import type { Character } from '../character';
import { CHUNK_SIZE, type Roads } from '../chunk';
import { hash, Random } from '../random';
import { AVENUE, STREET } from '../streets';
import { nearestAirfield } from './airfields';
import { bandAt, basinAt, isWet } from './banks';
import { zoneAt } from './zoning';

/** Where the roads cross `axis` in one column or row of chunks. Every chunk there shares them, so streets run on. */
export function gridLines(city: Character, axis: Axis, index: number): number[] {
  const random = new Random(hash(city.seeds.streets, index, axis === 'x' ? 0 : 1));
  const shift = (): number => 2 * random.whole(-6, 6);
  // The middle street stays central, so that it leads straight through a landmark.
  const side = 138 + shift();
  return [0, side, CHUNK_SIZE / 2, CHUNK_SIZE - side, CHUNK_SIZE].map((offset) => index * CHUNK_SIZE + offset);
}

/** Whether the north–south avenue at `x` crosses the river. Harbour basins are too wide. */
export function hasBridge(city: Character, band: number, x: number): boolean {
  return basinAt(city, band, x) < 0.15;
}

/** `stretch` is a road's middle line between two crossings. Both parcels beside it get the same answer. */
function halfWidthOf(city: Character, stretch: Rect): number {
  const runsNorth = stretch.minX === stretch.maxX;
  const isAvenue = (runsNorth ? stretch.minX : stretch.minZ) % CHUNK_SIZE === 0;
  const half = isAvenue ? AVENUE : STREET;
  const { grounds } = nearestAirfield(city, middleX(stretch), middleZ(stretch));
  if (rectContains(grounds, runsNorth ? grown(stretch, 1, 0) : grown(stretch, 0, 1))) return 0;
  if (runsNorth && isAvenue && hasBridge(city, bandAt(stretch.minZ), stretch.minX)) return half;
  if (!isAvenue && zoneAt(city, middleX(stretch), middleZ(stretch), 0).district === 'park') return 0;
  return isWet(city, grown(stretch, half)) ? 0 : half;
}

export function roadsAround(city: Character, cell: Rect): Roads {
  return {
    west: halfWidthOf(city, { ...cell, maxX: cell.minX }),
    north: halfWidthOf(city, { ...cell, maxZ: cell.minZ }),
    east: halfWidthOf(city, { ...cell, minX: cell.maxX }),
    south: halfWidthOf(city, { ...cell, minZ: cell.maxZ }),
  };
}
