// The street grid. Avenues run along chunk borders, with three streets each way between them.
import type { Rect } from './bounds';
import { CHUNK_SIZE, type Parcel, type Roads } from './chunk';

/** Half widths, wall to wall. */
export const AVENUE = 24;
export const STREET = 12;
/** The carriageway's share of a road; the rest is pavement. */
export const KERB = 0.6;
export const LANE_WIDTH = 3.6;
export const CELLS = 4;

function inset(cell: Rect, { west, north, east, south }: Roads): Rect {
  return { minX: cell.minX + west, minZ: cell.minZ + north, maxX: cell.maxX - east, maxZ: cell.maxZ - south };
}

/** The part of a cell that can be built on. A missing road still leaves its gap. */
export function blockIn(cell: Rect): Rect {
  const gap = (line: number): number => (line % CHUNK_SIZE === 0 ? AVENUE : STREET);
  return inset(cell, { west: gap(cell.minX), north: gap(cell.minZ), east: gap(cell.maxX), south: gap(cell.maxZ) });
}

/** The part of a parcel that can be planted: all that is not road. */
export function groundsOf(parcel: Parcel): Rect {
  return inset(parcel, parcel.roads);
}

export function lanesEachWay(halfWidth: number): number {
  return Math.round((halfWidth * KERB) / LANE_WIDTH);
}
