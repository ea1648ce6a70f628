// Where the land hides the light. For each cell it gives the height under which a thing there is in shadow.
import type { Point } from '../../world/bounds';
import { BORDERED, PAGE } from './page';

/** Of each cell and those around the page: the higher of its ground and its shade. */
const tops = new Float32Array(BORDERED * BORDERED);

/**
 * Sweeps away from the light, a line of cells at a time, so that each takes its shade from the two before it.
 * `beyond` gives the shade of a cell just outside the page. Returns by how much any cell has changed.
 */
export function castShade(
  shade: Float32Array,
  heights: Float32Array,
  size: number,
  toLight: Point,
  beyond: (column: number, row: number) => number,
): number {
  const isAlongX = Math.abs(toLight.x) > Math.abs(toLight.z);
  const [major, minor] = isAlongX ? [toLight.x, toLight.z] : [toLight.z, toLight.x];
  const [ahead, aside] = [Math.sign(major), minor < 0 ? -1 : 1];
  const [lean, rise] = [Math.abs(minor / major), (size * toLight.y) / Math.abs(major)];
  const [lineStride, cellStride] = isAlongX ? [1, BORDERED] : [BORDERED, 1];
  const [sunwardLine, sunwardCell] = [ahead, aside].map((way) => (way > 0 ? PAGE : -1));
  const fromBeyond = (line: number, cell: number): void => {
    const at = (line + 1) * lineStride + (cell + 1) * cellStride;
    tops[at] = Math.max(0, heights[at], isAlongX ? beyond(line, cell) : beyond(cell, line));
  };
  for (let i = -1; i <= PAGE; i++) {
    fromBeyond(sunwardLine, i);
    fromBeyond(i, sunwardCell);
  }
  let change = 0;
  for (let line = sunwardLine - ahead; line >= 0 && line < PAGE; line -= ahead) {
    for (let cell = 0; cell < PAGE; cell++) {
      const at = (line + 1) * lineStride + (cell + 1) * cellStride;
      const before = at + ahead * lineStride;
      const height = tops[before] + (tops[before + aside * cellStride] - tops[before]) * lean - rise;
      const own = isAlongX ? cell * PAGE + line : line * PAGE + cell;
      change = Math.max(change, Math.abs(height - shade[own]));
      shade[own] = height;
      tops[at] = Math.max(0, heights[at], height);
    }
  }
  return change;
}
