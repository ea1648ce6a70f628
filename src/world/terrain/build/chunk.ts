import type { Airfield } from '../../airfields';
import {
  boundsOverlap,
  depthOf,
  grown,
  holds,
  middleX,
  middleZ,
  rectContains,
  rectsOverlap,
  shared,
  widthOf,
} from '../../bounds';
import { CHUNK_SIZE, type Chunk, flightLine, OVERHANG } from '../../chunk';
import { airfield } from '../../districts/airfield';
import type { Sight } from '../../sights/sight';
import { Site } from '../../site';
import type { Ground } from '../ground';
import { buildHillsides } from './hillsides';
import { buildTerraces } from './terraces';
import { buildWay } from './viaducts';
import { plantWoods } from './woods';

const NO_ROADS = { west: 0, north: 0, east: 0, south: 0 } as const;

/** A runway, and nothing else. */
function strip(site: Site, { runway }: Airfield): void {
  const { area, chunk } = site;
  if (!rectsOverlap(runway, area)) return;
  chunk.parcels.push({
    ...shared(runway, area),
    level: runway.level,
    district: 'airfield',
    surface: 'runway',
    roads: NO_ROADS,
    canyon: 0,
  });
  if (holds(area, middleX(runway), middleZ(runway))) chunk.runways.push(runway);
}

/** A sight is built whole, and each chunk takes what stands on it. A box that is too long is cut at the border. */
function takeShare(site: Site, { built, landmark }: Sight): void {
  const { area, chunk } = site;
  const isHere = ({ x, z }: { x: number; z: number }): boolean => holds(area, x, z);
  for (const box of built.boxes) {
    const isSmall = Math.max(widthOf(box), depthOf(box)) <= 2 * OVERHANG;
    if (!isSmall) site.add(box.skin, { ...box, ...shared(box, area) });
    else if (holds(area, middleX(box), middleZ(box))) site.add(box.skin, box);
  }
  chunk.lamps.push(...built.lamps.filter(isHere));
  chunk.pads.push(...built.pads.filter(isHere));
  if (isHere(landmark)) chunk.landmarks.push(landmark);
}

/** The same land and coordinates always give the same chunk, whatever was generated before. */
export function generateChunk(ground: Ground, column: number, row: number, isDistant: boolean): Chunk {
  const { survey } = ground;
  const site = new Site(survey.country.character, column, row, (area) => survey.ceilingOver(area));
  const { area, chunk } = site;
  const [x, z] = [middleX(area), middleZ(area)];
  const sights = ground.sights.near(x, z).filter(({ reach }) => rectsOverlap(grown(reach, OVERHANG), area));
  for (const sight of sights) takeShare(site, sight);
  const arches = survey.waysAt(x, z).flatMap((way) => buildWay(site, ground, way));
  const tunnels = chunk.openings.splice(0);
  buildTerraces(site, ground);
  buildHillsides(site, ground);
  for (const field of survey.airfieldsAt(x, z).filter(({ grounds }) => rectsOverlap(grounds, area))) {
    if (depthOf(field.grounds) === CHUNK_SIZE) airfield(site, field, NO_ROADS);
    else strip(site, field);
  }
  if (isDistant) return chunk;

  chunk.openings.push(...arches.filter((arch) => rectContains(area, arch)));
  site.keepClearOpenings();
  const ofSights = sights.flatMap(({ built }) =>
    built.openings.filter((each) => holds(area, middleX(each), middleZ(each))),
  );
  const clear = [...chunk.openings, ...tunnels, ...ofSights].filter((opening) => {
    const line = flightLine(opening);
    return site.isClear(line) && !ground.solidsIn(line).some((solid) => boundsOverlap(solid, line));
  });
  chunk.openings.splice(0, Infinity, ...clear);
  plantWoods(site, ground);
  return chunk;
}
