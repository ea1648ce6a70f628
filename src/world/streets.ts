// The street grid. Avenues run along chunk borders, with three streets each way between them.
import type { Axis, Rect } from './bounds';
import { CHUNK_SIZE, type Parcel, type Roads } from './chunk';

/** Half widths, wall to wall. */
export const AVENUE = 24;
export const STREET = 12;
/** The carriageway's share of a road; the rest is pavement. */
export const KERB = 0.6;
export const LANE_WIDTH = 3.6;
/** Along each side of a chunk. */
export const CELLS = 4;

/** Whether this column or row of blocks has a street on both sides, and no avenue. */
export function isInner(index: number): boolean {
  const within = index & (CELLS - 1);
  return within > 0 && within < CELLS - 1;
}

function inset(cell: Rect, { west, north, east, south }: Roads): Rect {
  return { minX: cell.minX + west, minZ: cell.minZ + north, maxX: cell.maxX - east, maxZ: cell.maxZ - south };
}

/** The part of a cell that can be built on. A missing road still leaves its gap. */
export function blockIn(cell: Rect): Rect {
  const gap = (line: number): number => (line % CHUNK_SIZE === 0 ? AVENUE : STREET);
  return inset(cell, { west: gap(cell.minX), north: gap(cell.minZ), east: gap(cell.maxX), south: gap(cell.maxZ) });
}

/** The road, from wall to wall, that runs along `axis` on the west or north side of a cell's block. */
export function roadBeside(cell: Rect, axis: Axis, half: number): Rect {
  const block = blockIn(cell);
  return axis === 'z'
    ? { ...block, minX: cell.minX - half, maxX: cell.minX + half }
    : { ...block, minZ: cell.minZ - half, maxZ: cell.minZ + half };
}

/** The part of a parcel that can be planted: all that is not road. */
export function groundsOf(parcel: Parcel): Rect {
  return inset(parcel, parcel.roads);
}

export function lanesEachWay(halfWidth: number): number {
  return Math.round((halfWidth * KERB) / LANE_WIDTH);
}
