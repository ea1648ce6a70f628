// The land is drawn from pages of cells. Each level's cells are twice as wide as those of the one before.
import { CELL } from '../../world/scenery';

/** Cells along a page's side, and along the side of the least part of it whose range of heights is kept. */
export const PAGE = 32;
export const PATCH = 2;
export const LEVELS = 9;
/** A page knows the heights of one cell beyond it all round, for its slopes and its shade. */
export const BORDERED = PAGE + 2;
export const PATCHES = PAGE / PATCH;

export interface PageAddress {
  readonly level: number;
  readonly column: number;
  readonly row: number;
}

/** Row by row. */
export interface PageData {
  /** With the border. */
  readonly heights: Float32Array;
  /** Four bytes to a cell: the colour and its share of rock; and its shares of forest, fields, town and pool. */
  readonly colours: Uint8Array;
  readonly covers: Uint8Array;
  /** The least and the greatest height in each patch and the cells around it. */
  readonly spans: Float32Array;
}

export function cellSize(level: number): number {
  return CELL << level;
}

/** Where a patch's two heights lie in `spans`, from a cell of it. */
export function spanIndex(column: number, row: number): number {
  return 2 * (PATCHES * Math.floor(row / PATCH) + Math.floor(column / PATCH));
}
