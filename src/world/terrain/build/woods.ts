import { middleX, middleZ, type Rect, squareAt } from '../../bounds';
import { CHUNK_SIZE } from '../../chunk';
import { Plot } from '../../plot';
import { CELL } from '../../scenery';
import type { Site } from '../../site';
import { tree } from '../../structures/trees';
import { coverOf } from '../cover';
import type { Ground } from '../ground';

const CHUNK_CELLS = CHUNK_SIZE / CELL;
/** The odds of a tree on a cell of forest. */
const STOCKED = 0.55;

/** No way, airfield or sight has any of this cell. */
function isWild(ground: Ground, cell: Rect): boolean {
  const x = middleX(cell);
  const z = middleZ(cell);
  for (const way of ground.survey.waysAt(x, z)) if (ground.isOn(way, x, z)) return false;
  return !ground.isTaken(cell);
}

/** `draw` is the cell's random number, which also decides whether open ground has a tree. */
function plant(site: Site, ground: Ground, column: number, row: number, draw: number): void {
  const { random } = site;
  const { growth } = ground.survey.country.scheme;
  const x = (column + 0.5) * CELL;
  const z = (row + 0.5) * CELL;
  if (ground.pavedHeight(x, z) !== undefined) return;
  const height = ground.heightAt(x, z);
  if (height <= 2 || height > 1.3 * growth.treeLine) return;
  const rise = Math.max(
    Math.abs(ground.heightAt(x + CELL, z) - height),
    Math.abs(ground.heightAt(x, z + CELL) - height),
  );
  const { forest, fields, rock, pool } = coverOf(ground, x, z, CELL, height, rise / CELL);
  const isOpen = fields < 0.5 && rock < 0.5 && pool === 0;
  if (forest < 0.5 && !(isOpen && draw < growth.scrub)) return;
  const cell = squareAt(column, row, CELL);
  if (!isWild(ground, cell)) return;
  const size = forest < 0.5 ? random.between(6, 10) : random.between(8, 13);
  const slack = (CELL - size) / 2;
  // A forest of palms would be bare trunks from below, so they keep to the shore.
  const shape = site.city.palette.tree === 'palm' && height > 12 ? 'round' : undefined;
  tree(new Plot(site, cell, false, height), random.between(-slack, slack), random.between(-slack, slack), size, shape);
}

/** At most one tree on each wild cell, and within it. */
export function plantWoods(site: Site, ground: Ground): void {
  const { growth } = ground.survey.country.scheme;
  const mostOdds = growth.woods > 0 ? STOCKED : growth.scrub;
  for (let row = site.row * CHUNK_CELLS; row < (site.row + 1) * CHUNK_CELLS; row++) {
    for (let column = site.column * CHUNK_CELLS; column < (site.column + 1) * CHUNK_CELLS; column++) {
      const draw = site.random.next();
      if (draw <= mostOdds) plant(site, ground, column, row, draw);
    }
  }
}
