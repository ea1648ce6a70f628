// A town's level blocks, with the streets between them.
import { type Axis, grown, middleX, middleZ, type Rect, rectsOverlap } from '../../bounds';
import { CHUNK_SIZE, type CityLandmark, type Roads, type Zone } from '../../chunk';
import { downtownWithOpening } from '../../districts/downtown';
import { DISTRICTS } from '../../districts/list';
import { buildLandmark } from '../../landmarks/build';
import { Plot } from '../../plot';
import { hash, noise } from '../../random';
import type { Site } from '../../site';
import { facade, solid, storeys } from '../../skins';
import { AVENUE, blockIn, CELLS, groundsOf, isInner, roadBeside, STREET } from '../../streets';
import { roadside } from '../../structures/roadside';
import { pad } from '../../structures/rooftops';
import { gate, skybridges, tunnel } from '../../structures/skyways';
import { BLOCK, type Block } from '../blocks';
import type { Ground } from '../ground';
import type { Country } from '../land-plan';
import { towerHeight } from '../towns';
import { corridorOf } from '../ways';

const ODDS = { park: 0.06, opening: 0.3, gate: 0.6, hall: 0.22, heliport: 0.9 } as const;

interface Terrace extends Block {
  readonly level: number;
  /** Of the block, in the world. */
  readonly column: number;
  readonly row: number;
}

function zoneOf(
  { city, random }: Site,
  country: Country,
  { town, centrality, area, isWaterfront, level }: Terrace,
): Zone {
  const rank = (town.kind === 'city' ? centrality : 0.6 * centrality) + random.between(-0.05, 0.05);
  const height = towerHeight(country, rank);
  const isDock = isWaterfront && level < 8 && noise(city.seeds.basins, area.minX / 500) > 0.6;
  const zone = (district: Zone['district']): Zone => ({ district, height, centrality: rank });
  if (rank > country.plan.districts.downtown) return zone('downtown');
  if (isDock) return zone('harbour');
  if (random.chance(ODDS.park)) return zone('park');
  return zone(rank > country.plan.districts.midrise ? 'midrise' : 'oldTown');
}

/** Half the width of the road on a block's west side (along z) or north side. Only level neighbours have one. */
function roadOf({ blocks, survey }: Ground, column: number, row: number, axis: Axis): number {
  const own = blocks.block(column, row);
  const other = axis === 'z' ? blocks.block(column - 1, row) : blocks.block(column, row - 1);
  if (own?.level === undefined || own.level !== other?.level) return 0;
  const line = (axis === 'z' ? column : row) * BLOCK;
  const isUnderWay = survey
    .waysAt(own.area.minX, own.area.minZ)
    .some((way) => way.axis === axis && way.line === line && rectsOverlap(corridorOf(way), own.area));
  if (isUnderWay) return 0;
  return line % CHUNK_SIZE === 0 ? AVENUE : STREET;
}

function roadsAround(ground: Ground, column: number, row: number): Roads {
  return {
    west: roadOf(ground, column, row, 'z'),
    north: roadOf(ground, column, row, 'x'),
    east: roadOf(ground, column + 1, row, 'z'),
    south: roadOf(ground, column, row + 1, 'x'),
  };
}

/** It takes the middle four blocks of a chunk, where those are one terrace. */
function landmarkOn(site: Site, ground: Ground, middle: readonly Terrace[], grounds: Rect): CityLandmark | undefined {
  const town = middle.at(0)?.town;
  const isLevel = middle.length === 4 && middle.every(({ level }) => level === middle[0].level);
  if (!isLevel || town?.kind !== 'city' || site.ceilingOver(grounds) < ground.survey.country.plan.highest)
    return undefined;
  const [chief, ...others] = ground.survey.country.plan.landmarks;
  if (middleX(grounds) === town.x && middleZ(grounds) === town.z) return chief;
  // Every second chunk, and no two alike side by side.
  const place = (hash(site.city.seeds.cores, 0) & 0xffff) + (site.column & 0xffff) + 2 * ((site.row >> 1) & 0xffff);
  return (site.column + site.row) & 1 ? others[place % others.length] : undefined;
}

/** A slim tower with a pad on it, so that even a low city has places to land. */
function heliport(lot: Plot, { district, height }: Zone): void {
  const isOld = district === 'oldTown';
  const top = storeys(Math.min(isOld ? lot.random.between(40, 85) : Math.max(31, 0.7 * height), lot.ceiling - 50));
  const walls = facade(lot, isOld ? 'house' : 'ribbon', lot.palette.stone);
  const inset = isOld ? 7 : 0;
  lot.add(walls, [lot.width - inset, top - 3.5, lot.depth - inset]);
  lot.add(solid(walls.colour), [lot.width, 3.5, lot.depth], [0, top - 3.5, 0]);
  pad(lot, top);
}

function buildBlock(site: Site, ground: Ground, terrace: Terrace, zone: Zone): void {
  const { area, level, column, row } = terrace;
  const { random } = site;
  const parcel = site.chunk.parcels.find((each) => each.minX === area.minX && each.minZ === area.minZ);
  const isOpen =
    parcel &&
    zone.district === 'park' &&
    ground.survey.waysAt(area.minX, area.minZ).every((way) => !rectsOverlap(corridorOf(way), area));
  const block = new Plot(site, isOpen ? groundsOf(parcel) : blockIn(area), random.chance(0.5), level);
  const hasPad =
    (column + 2 * row) % 3 === 0 &&
    zone.district !== 'park' &&
    terrace.town.kind === 'city' &&
    terrace.centrality > 0.2;
  if (!hasPad || block.ceiling < 120 || !random.chance(ODDS.heliport)) {
    DISTRICTS[zone.district].build(block, zone);
    return;
  }
  heliport(block.part(24, 24, block.width / 2 - 12), zone);
  DISTRICTS[zone.district].build(block.part(block.width - 36, block.depth, -18), zone);
}

/** Gates over the avenues, and halls over the streets, where the road runs on level for a block each way. */
function spanRoads(site: Site, ground: Ground, { area, level, column, row, centrality, town }: Terrace): void {
  if (town.kind !== 'city' || centrality < ground.survey.country.plan.districts.midrise) return;
  for (const axis of ['x', 'z'] as const) {
    const [east, south] = axis === 'x' ? [1, 0] : [0, 1];
    const [before, half, after] = [-1, 0, 1].map((step) =>
      roadOf(ground, column + step * east, row + step * south, axis),
    );
    if (!isInner(axis === 'x' ? column : row) || !(before && half && after)) continue;
    const road = roadBeside(area, axis, half);
    if (half === STREET && site.random.chance(ODDS.hall)) tunnel(site, road, axis, level);
    if (half === AVENUE && site.random.chance(ODDS.gate) && (axis === 'x' ? column : row) % 2 !== 0)
      gate(site, road, axis, 64 + 8 * site.random.whole(0, 4), level);
  }
}

function terracesOf(site: Site, { blocks }: Ground): Terrace[] {
  const terraces: Terrace[] = [];
  for (let row = site.row * CELLS; row < (site.row + 1) * CELLS; row++) {
    for (let column = site.column * CELLS; column < (site.column + 1) * CELLS; column++) {
      const block = blocks.block(column, row);
      if (block?.level !== undefined) terraces.push({ ...block, column, row, level: block.level });
    }
  }
  return terraces;
}

export function buildTerraces(site: Site, ground: Ground): void {
  const { area, chunk, random } = site;
  const terraces = terracesOf(site, ground);
  const middle = terraces.filter(({ column, row }) => isInner(column) && isInner(row));
  const grounds = grown(area, -BLOCK);
  const landmark = landmarkOn(site, ground, middle, grounds);
  const blocks = terraces
    .filter((terrace) => !(landmark && middle.includes(terrace)))
    .map((terrace) => ({ terrace, zone: zoneOf(site, ground.survey.country, terrace) }));

  for (const { terrace, zone } of blocks) {
    const { district, height } = zone;
    const { surface, canyon } = DISTRICTS[district];
    const roads = roadsAround(ground, terrace.column, terrace.row);
    chunk.parcels.push({ ...terrace.area, level: terrace.level, district, surface, roads, canyon: canyon(height) });
  }
  if (landmark) {
    const [{ column, row, level }] = middle;
    const { west, north } = roadsAround(ground, column, row);
    const { east, south } = roadsAround(ground, column + 1, row + 1);
    chunk.parcels.push({
      ...grounds,
      level,
      district: 'downtown',
      surface: 'paving',
      roads: { west, north, east, south },
      canyon: 16,
    });
    buildLandmark(new Plot(site, blockIn(grounds), random.chance(0.35), level), landmark);
  }
  // Whatever has an opening is built first, so that its neighbours stay under the way in.
  const ordinary = blocks.filter(({ terrace, zone }) => {
    const turned = !isInner(terrace.row);
    const block = new Plot(site, blockIn(terrace.area), turned, terrace.level);
    const hasRunIn = !turned || isInner(terrace.column);
    if (zone.district !== 'downtown' || !hasRunIn || block.ceiling < 500 || !random.chance(ODDS.opening)) return true;
    downtownWithOpening(block, zone);
    return false;
  });
  for (const { terrace, zone } of ordinary) buildBlock(site, ground, terrace, zone);
  for (const { terrace } of blocks) spanRoads(site, ground, terrace);
  skybridges(site);
  for (const parcel of chunk.parcels) roadside(site, parcel);
}
