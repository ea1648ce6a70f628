import { grown, middleX, middleZ, type Rect } from '../bounds';
import { type CityLandmark, chunkIndex, SKYLINE_LIMIT, type Zone } from '../chunk';
import { hash } from '../random';
import type { Site } from '../site';
import { isWet } from './banks';
import { coresNear, zoneAt } from './zoning';

const SUITED: Record<Zone['district'], readonly CityLandmark[]> = {
  downtown: ['greatArch', 'comb', 'stack', 'sponge'],
  midrise: ['needle', 'greatArch', 'stadium', 'sponge', 'ziggurat', 'comb', 'stack'],
  oldTown: ['cathedral'],
  park: ['needle', 'stadium', 'ziggurat'],
  harbour: [],
};

/** What stands on `grounds`, the middle four cells of a chunk, if anything does. */
export function chooseLandmark(site: Site, grounds: Rect): CityLandmark | undefined {
  const { city, column, row } = site;
  if (isWet(city, grown(grounds, 40)) || site.ceilingOver(grounds) < SKYLINE_LIMIT) return undefined;
  const [x, z] = [middleX(grounds), middleZ(grounds)];
  if (coresNear(city, x, z).some((core) => chunkIndex(core.x) === column && chunkIndex(core.z) === row)) return 'spire';

  // One chunk in each square of four may have one, which spreads them out.
  const draw = hash(city.seeds.cores + 1, column >> 1, row >> 1);
  const { district, centrality } = zoneAt(city, x, z, 0);
  const isDrawn = draw % 4 === (column & 1) + 2 * (row & 1) && (centrality > 0 || (draw >>> 8) % 5 < 2);
  const suited = SUITED[district];
  // Neighbouring squares take different places in the list, so that no two alike stand together.
  const place = (hash(city.seeds.cores, 0) + ((column >> 1) & 0xffff) + 2 * ((row >> 1) & 0xffff)) % suited.length;
  return isDrawn ? suited[place] : undefined;
}
