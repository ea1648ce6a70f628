// Where a small craft's course may begin. The land's cover says what a place is like, without generating it.
import { Vector3 } from 'three';
import { distanceToRect, middleX, middleZ } from '../../world/bounds';
import { chunkIndex } from '../../world/chunk';
import type { City } from '../../world/city';
import type { Core } from '../../world/geography';
import type { Random } from '../../world/random';
import { CELL } from '../../world/scenery';
import type { Waypoint } from '../legs';
import type { TightStyle } from './styles';

/** In metres. */
const HEIGHT = 4;
/** An opening whose floor is higher above the ground than this, in metres, would be a long dive from anything else. */
const LOW = 24;
/** So many places are compared, within so many of the downtown's radii. */
const SEARCH = { places: 50, radii: 2 } as const;
/** In metres: the ground's slope is taken over the first, and a place lies the second inland of the river's bank. */
const [STRIDE, INLAND] = [64, 10];
/** What a place loses for its slope and for water, and gains for its woods, against its likeness to the style's town. */
const WEIGHTS = { slope: 1.5, water: 9, forest: 3 } as const;

/** In a street and facing along it, or in the middle of an opening. */
export function siteNear(city: City, downtown: Core, { town, among, opens }: TightStyle, random: Random): Waypoint {
  const { geography } = city;
  const { ways } = geography.fixturesNear(downtown.x, downtown.z);
  const railway = ways.find(({ kind }) => kind === 'railway');
  const [{ x, y, z }] = Array.from({ length: SEARCH.places }, () => {
    let [x, z] = [downtown.x, downtown.z].map((at) => at + SEARCH.radii * downtown.radius * random.between(-1, 1));
    x = random.pick(geography.roadLines('x', chunkIndex(x)));
    if (among === 'bridges') z = railway?.line ?? geography.banksAt(x, downtown.z).north - INLAND;
    const y = city.groundAt(x, z);
    const slope = (Math.abs(city.groundAt(x + STRIDE, z) - y) + Math.abs(city.groundAt(x, z + STRIDE) - y)) / STRIDE;
    const cover = geography.cellCover(x, z, CELL, y, slope);
    const woods = among === 'trees' && cover.forest > 0.5;
    const cost =
      Math.abs(cover.town - town) +
      WEIGHTS.slope * slope +
      WEIGHTS.water * +city.isWater(x, z) -
      WEIGHTS.forest * +woods;
    return { x, y, z, cost };
  }).sort((a, b) => a.cost - b.cost);
  const [opening] = (opens ? city.chunk(chunkIndex(x), chunkIndex(z)).openings : [])
    .filter((each) => each.minY < city.groundAt(middleX(each), middleZ(each)) + LOW)
    .sort((a, b) => distanceToRect(a, x, z) - distanceToRect(b, x, z));
  const position = opening ? new Vector3(middleX(opening), opening.minY, middleZ(opening)) : new Vector3(x, y, z);
  const direction = new Vector3();
  direction[opening?.axis ?? 'z'] = random.sign();
  position.y += HEIGHT;
  return { position, direction };
}
