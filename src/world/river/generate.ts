import { approachCeiling } from '../airfields';
import {
  type Axis,
  distanceToRect,
  grown,
  middleX,
  middleZ,
  type Rect,
  raised,
  rectContains,
  rectsOverlap,
} from '../bounds';
import type { Character } from '../character';
import { type Chunk, type Corridor, OVERHANG, SKYLINE_LIMIT } from '../chunk';
import { airfield } from '../districts/airfield';
import { Site } from '../site';
import { AVENUE, isInner, roadBeside, STREET } from '../streets';
import { roadside } from '../structures/roadside';
import { gate, skybridges, tunnel } from '../structures/skyways';
import { nearestAirfield } from './airfields';
import { isWet, waterIn } from './banks';
import { buildCells, type Cell, layCells } from './blocks';
import { bridge, crossingAt } from './bridges';
import { docks } from './docks';
import { quays } from './quays';
import { roadsAround } from './roads';
import { START_HEIGHT } from './start';

/** A little outside downtown's frayed edge. */
const SPANNED_FROM = 0.26;
/** In metres. A block with no opening this near is sure of one. */
const LONELY = 190;
const LOWEST_GATE = 64;
const AVENUE_CORRIDOR = { halfWidth: 12, floor: 12, floorOverBridge: 26, ceiling: LOWEST_GATE } as const;
const RIVER_CORRIDOR = { floor: 3, ceiling: 120, margin: 8 } as const;

/** Gates over downtown's avenues, and tunnels over its streets, more of them where there is little else to fly through. */
function spanRoads(site: Site, cells: readonly Cell[]): void {
  const { random, chunk } = site;
  const hasRamp = crossingAt(site, site.area.minX) !== undefined;
  for (const { zone, parcel, landmark, column, row } of cells) {
    if (zone.centrality < SPANNED_FROM || landmark || parcel.surface === 'grass') continue;
    for (const [axis, across, along] of [
      ['z', column, row],
      ['x', row, column],
    ] as const) {
      if (!isInner(along)) continue;
      const isLonely = chunk.openings.every(
        (opening) => distanceToRect(opening, middleX(parcel), middleZ(parcel)) > LONELY,
      );
      // The first flight goes straight up this avenue, through its gates.
      const isOnStartLine = axis === 'z' && site.column === 0;
      if (
        across === 0 &&
        along === 1 &&
        !(axis === 'z' && hasRamp) &&
        random.chance(isLonely || isOnStartLine ? 1 : 0.4)
      ) {
        const clearance = isOnStartLine ? START_HEIGHT + 40 : LOWEST_GATE + 8 * random.whole(0, 6);
        gate(site, roadBeside(parcel, axis, AVENUE), axis, clearance);
      } else if (across > 0 && random.chance(isLonely ? 1 : 0.12)) {
        tunnel(site, roadBeside(parcel, axis, STREET), axis);
      }
    }
  }
}

function listCorridors(site: Site): void {
  const { area, chunk } = site;
  const { halfWidth, floor, floorOverBridge, ceiling } = AVENUE_CORRIDOR;
  const avenue = (axis: Axis, line: Rect, minY: number): void => {
    const rect = axis === 'z' ? grown(line, halfWidth, 0) : grown(line, 0, halfWidth);
    chunk.corridors.push({ ...raised(rect, minY, ceiling), kind: 'avenue', axis });
  };
  const length = (axis: Axis, line: number): number =>
    chunk.routes.reduce(
      (sum, route) => sum + (route.axis === axis && route.line === line ? route.to - route.from : 0),
      0,
    );
  const isBridged = crossingAt(site, area.minX) !== undefined;
  const isWhole = (axis: Axis, line: number): boolean => length(axis, line) === area.maxX - area.minX;
  if (isBridged || isWhole('z', area.minX))
    avenue('z', { ...area, maxX: area.minX }, isBridged ? floorOverBridge : floor);
  // A bridge at either end would wall off an east–west avenue, and cranes may lean over one.
  const isNearRiver = isBridged || crossingAt(site, area.maxX) || isWet(site.city, grown(area, 200));
  if (!isNearRiver && isWhole('x', area.minZ)) avenue('x', { ...area, maxZ: area.minZ }, floor);

  for (const reach of chunk.water) {
    const rect = grown(reach, 0, -RIVER_CORRIDOR.margin);
    const corridor: Corridor = {
      ...raised(rect, RIVER_CORRIDOR.floor, RIVER_CORRIDOR.ceiling),
      kind: 'river',
      axis: 'x',
    };
    const isOwn = rect.minZ < rect.maxZ && rectContains(grown(area, -OVERHANG, 0), rect);
    if (isOwn && site.isClear(corridor)) chunk.corridors.push(corridor);
  }
}

/** The same city and coordinates always give the same chunk, whatever was generated before. */
export function generateChunk(city: Character, column: number, row: number): Chunk {
  const site = new Site(city, column, row, (area) =>
    Math.min(SKYLINE_LIMIT, approachCeiling(nearestAirfield(city, middleX(area), middleZ(area)).runway, area)),
  );
  const { area, chunk } = site;
  const field = nearestAirfield(city, middleX(area), middleZ(area));
  if (rectsOverlap(field.grounds, area)) {
    airfield(site, field, roadsAround(city, area));
  } else {
    chunk.water.push(...waterIn(city, area));
    const cells = layCells(site);
    chunk.parcels.push(...cells.map((cell) => cell.parcel));
    buildCells(site, cells);
    spanRoads(site, cells);
    skybridges(site);
    quays(site);
    docks(site);
    bridge(site);
  }
  for (const parcel of chunk.parcels) roadside(site, parcel, (place) => isWet(city, place));
  site.keepClearOpenings();
  listCorridors(site);
  return chunk;
}
