import type { Geography } from '../../world/geography';
import { channels } from '../tiles/quads';
import { BORDERED, cellSize, PAGE, PATCHES, type PageAddress, type PageData, spanIndex } from './page';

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
