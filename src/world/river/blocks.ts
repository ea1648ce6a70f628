// Cuts a chunk into parcels, and has each one built by its district.
import { around, depthOf, grown, middleX, middleZ, type Rect } from '../bounds';
import type { CityLandmark, Parcel, Zone } from '../chunk';
import { downtownWithOpening } from '../districts/downtown';
import { DISTRICTS } from '../districts/list';
import { buildLandmark } from '../landmarks/build';
import { Plot } from '../plot';
import type { Site } from '../site';
import { blockIn, CELLS, groundsOf, isInner } from '../streets';
import { grove } from '../structures/trees';
import { isWet, widestBanks } from './banks';
import { chooseLandmark } from './landmarks';
import { gridLines, roadsAround } from './roads';
import { zoneAt } from './zoning';

const POCKET_PARK_ODDS = 0.035;
const SHALLOWEST_BLOCK = 34;
/** Under a lower ceiling than this, a block is left as a meadow. */
const LOWEST_CEILING = 20;

/** A parcel with its place in the chunk's grid. */
export interface Cell {
  readonly parcel: Parcel;
  readonly zone: Zone;
  readonly column: number;
  readonly row: number;
  readonly landmark?: CityLandmark;
}

function cellOn(site: Site, area: Rect, column: number, row: number, landmark?: CityLandmark): Cell {
  const { city, random } = site;
  const found = zoneAt(city, middleX(area), middleZ(area), random.between(-1, 1));
  const isRiverside = isWet(city, grown(area, 8));
  const isOpen = site.ceilingOver(area) < LOWEST_CEILING || random.chance(POCKET_PARK_ODDS);
  const zone: Zone = isOpen && !landmark && found.district !== 'harbour' ? { ...found, district: 'park' } : found;
  const { district } = zone;
  const plan = DISTRICTS[district];
  const surface = isRiverside && district !== 'harbour' ? 'grass' : plan.surface;
  const canyon = isRiverside || landmark ? Math.min(16, plan.canyon(zone.height)) : plan.canyon(zone.height);
  return {
    parcel: { ...area, level: 0, district, surface, canyon, roads: roadsAround(city, area) },
    zone,
    column,
    row,
    landmark,
  };
}

export function layCells(site: Site): Cell[] {
  const xs = gridLines(site.city, 'x', site.column);
  const zs = gridLines(site.city, 'z', site.row);
  const span = (column: number, row: number, size: number): Rect => ({
    minX: xs[column],
    minZ: zs[row],
    maxX: xs[column + size],
    maxZ: zs[row + size],
  });
  const middle = span(1, 1, 2);
  const landmark = chooseLandmark(site, middle);
  const cells = landmark ? [cellOn(site, middle, 1, 1, landmark)] : [];
  for (let row = 0; row < CELLS; row++) {
    for (let column = 0; column < CELLS; column++) {
      if (!(landmark && isInner(column) && isInner(row))) cells.push(cellOn(site, span(column, row, 1), column, row));
    }
  }
  return cells;
}

/** The dry part of a block. Trees take the strip between it and the water. */
function dryPart(site: Site, block: Rect, { district }: Zone): Rect | undefined {
  const { bank } = DISTRICTS[district];
  if (!isWet(site.city, grown(block, bank))) return block;
  const { north, south } = widestBanks(site.city, grown(block, bank));
  const sides = [
    { ...block, maxZ: Math.min(block.maxZ, north - bank) },
    { ...block, minZ: Math.max(block.minZ, south + bank) },
  ];
  const dry = sides.find((side) => depthOf(side) >= SHALLOWEST_BLOCK);
  if (district !== 'harbour') {
    grove(new Plot(site, block), 14, (x, z) => {
      const place = around(x, z, 10);
      const isBuiltOn = dry && place.maxZ > dry.minZ && place.minZ < dry.maxZ;
      return isBuiltOn || isWet(site.city, place) ? 0 : 0.5;
    });
  }
  return dry;
}

/** The axis of a way through this cell whose run-in stays inside the chunk, as a plot's `turned`. */
function turnForOpening(site: Site, { zone, column, row, parcel }: Cell): boolean | undefined {
  if (zone.district !== 'downtown' || parcel.surface === 'grass' || !site.random.chance(0.3)) return undefined;
  return isInner(row) || isInner(column) ? !isInner(row) : undefined;
}

/** Whatever has an opening is built first, so that its neighbours stay under the way in. */
export function buildCells(site: Site, cells: readonly Cell[]): void {
  const ordinary = cells.filter((cell) => {
    const area = blockIn(cell.parcel);
    if (cell.landmark) {
      buildLandmark(new Plot(site, area, site.random.chance(0.35)), cell.landmark);
      return false;
    }
    const turned = turnForOpening(site, cell);
    const block = new Plot(site, area, turned);
    if (turned === undefined || block.ceiling < 2 * cell.zone.height) return true;
    downtownWithOpening(block, cell.zone);
    return false;
  });
  for (const { parcel, zone } of ordinary) {
    const area = dryPart(site, zone.district === 'park' ? groundsOf(parcel) : blockIn(parcel), zone);
    if (area) DISTRICTS[zone.district].build(new Plot(site, area, site.random.chance(0.5)), zone);
  }
}
