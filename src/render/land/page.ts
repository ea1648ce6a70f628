// The land is drawn from pages of cells. Each level's cells are twice as wide as those of the one before.
import type { Geography } from '../../world/geography';
import { CELL } from '../../world/scenery';
import { channels } from '../tiles/quads';

/** Cells along a page's side, and along the side of the least part of it that is drawn or left out as one. */
export const PAGE = 32;
export const PATCH = 8;
export const LEVELS = 9;
/** A page knows the heights of one cell beyond it all round, for its slopes and its shade. */
export const BORDERED = PAGE + 2;
const PATCHES = PAGE / PATCH;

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

export function buildPage(geography: Geography, { level, column, row }: PageAddress): PageData {
  const size = cellSize(level);
  const middleOf = (page: number, cell: number): number => (page * PAGE + cell + 0.5) * size;
  const heights = new Float32Array(BORDERED * BORDERED);
  for (let i = 0; i < heights.length; i++) {
    heights[i] = geography.cellHeight(
      middleOf(column, (i % BORDERED) - 1),
      middleOf(row, Math.floor(i / BORDERED) - 1),
      size,
    );
  }
  const [colours, covers] = [new Uint8Array(4 * PAGE * PAGE), new Uint8Array(4 * PAGE * PAGE)];
  const spans = Float32Array.from({ length: 2 * PATCHES * PATCHES }, (_, i) => (i % 2 ? -Infinity : Infinity));
  for (let i = 0; i < PAGE * PAGE; i++) {
    const x = i % PAGE;
    const z = Math.floor(i / PAGE);
    const at = (z + 1) * BORDERED + x + 1;
    const height = heights[at];
    const least = Math.min(height, heights[at - 1], heights[at + 1], heights[at - BORDERED], heights[at + BORDERED]);
    const most = Math.max(height, heights[at - 1], heights[at + 1], heights[at - BORDERED], heights[at + BORDERED]);
    const slope = (Math.max(0, most) - Math.max(0, least)) / (2 * size);
    const { colour, rock, forest, fields, town, pool } = geography.cellCover(
      middleOf(column, x),
      middleOf(row, z),
      size,
      height,
      slope,
    );
    colours.set(channels(colour), 4 * i);
    colours[4 * i + 3] = 255 * rock;
    covers[4 * i] = 255 * forest;
    covers[4 * i + 1] = 255 * fields;
    covers[4 * i + 2] = 255 * Math.min(1, town);
    covers[4 * i + 3] = 255 * pool;
    const span = spanIndex(x, z);
    spans[span] = Math.min(spans[span], least);
    spans[span + 1] = Math.max(spans[span + 1], most);
  }
  return { heights, colours, covers, spans };
}
