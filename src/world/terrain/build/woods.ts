import { middleX, middleZ, squareAt } from '../../bounds';
import { CHUNK_SIZE } from '../../chunk';
import { Plot } from '../../plot';
import { CELL } from '../../scenery';
import type { Site } from '../../site';
import { tree } from '../../structures/trees';
import { coverOf } from '../cover';
import type { Ground } from '../ground';

const CELLS = CHUNK_SIZE / CELL;
/** The odds of a tree on a cell of forest. */
const STOCKED = 0.55;

/** At most one tree on each wild cell, and within it. */
export function plantWoods(site: Site, ground: Ground): void {
  const { random } = site;
  const { survey } = ground;
  const { growth } = survey.country.scheme;
  for (let i = 0; i < CELLS * CELLS; i++) {
    const draw = random.next();
    if (draw > (growth.woods > 0 ? STOCKED : growth.scrub)) continue;
    const cell = squareAt(site.column * CELLS + (i % CELLS), site.row * CELLS + Math.floor(i / CELLS), CELL);
    const [x, z] = [middleX(cell), middleZ(cell)];
    const height = ground.cellHeight(x, z);
    if (height <= 2 || height > 1.3 * growth.treeLine) continue;
    const slope =
      Math.max(Math.abs(ground.cellHeight(x + CELL, z) - height), Math.abs(ground.cellHeight(x, z + CELL) - height)) /
      CELL;
    const { forest, fields, rock, pool } = coverOf(ground, x, z, CELL, height, slope);
    const isOpen = fields < 0.5 && rock < 0.5 && pool === 0;
    if (forest < 0.5 && !(isOpen && draw < growth.scrub)) continue;
    const isInUse =
      ground.pavedHeight(x, z) !== undefined ||
      ground.isTaken(cell) ||
      survey.waysAt(x, z).some((way) => ground.isOn(way, x, z));
    if (isInUse) continue;
    const size = forest < 0.5 ? random.between(6, 10) : random.between(8, 13);
    const slack = (CELL - size) / 2;
    // A forest of palms would be bare trunks from below, so they keep to the shore.
    const shape = site.city.palette.tree === 'palm' && height > 12 ? 'round' : undefined;
    tree(
      new Plot(site, cell, false, height),
      random.between(-slack, slack),
      random.between(-slack, slack),
      size,
      shape,
    );
  }
}
