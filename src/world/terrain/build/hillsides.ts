// A town's steep blocks: a house on each lot, and streets that climb between them.
import { type Axis, grown, middleX, middleZ, raised, squareAt } from '../../bounds';
import { bellTower } from '../../districts/old-town';
import { Plot } from '../../plot';
import { CELL } from '../../scenery';
import type { Site } from '../../site';
import { roadway } from '../../skins';
import { CELLS } from '../../streets';
import { house } from '../../structures/houses';
import { BLOCK, type Climb, climbAt, LOT, LOTS } from '../blocks';
import type { Ground } from '../ground';

/** The length of each of a street's steps. */
const GOING = 8;
const BELL_TOWER_ODDS = 0.012;

function street(site: Site, ground: Ground, x: number, z: number, axis: Axis, climb: Climb, first: number): void {
  for (let along = first; along < BLOCK; along += GOING) {
    const step =
      axis === 'x'
        ? { minX: x + along, maxX: x + along + GOING, minZ: z, maxZ: z + CELL }
        : { minX: x, maxX: x + CELL, minZ: z + along, maxZ: z + along + GOING };
    const top = climbAt(climb, along + GOING / 2);
    site.add(roadway(axis), raised(step, ground.heightAt(middleX(step), middleZ(step)), top));
    if (along % LOT === 0) site.chunk.lamps.push({ x: step.minX + 1, y: top + 6, z: step.minZ + 1, kind: 'street' });
  }
}

function hillside(site: Site, ground: Ground, column: number, row: number): void {
  const { lots, west, north } = ground.blocks.hillside(column, row);
  const [x, z] = [column * BLOCK, row * BLOCK];
  if (west) street(site, ground, x, z, 'z', west, 0);
  if (north) street(site, ground, x, z, 'x', north, west ? CELL : 0);
  for (let i = 0; i < lots.length; i++) {
    const level = lots[i];
    if (level === 0) continue;
    const square = squareAt(column * LOTS + (i % LOTS), row * LOTS + Math.floor(i / LOTS), LOT);
    const area = {
      ...square,
      minX: Math.max(square.minX, x + (west ? CELL : 0)),
      minZ: Math.max(square.minZ, z + (north ? CELL : 0)),
    };
    const { random } = site;
    const whole = new Plot(site, grown(area, -1.5), random.chance(0.5), level);
    const side = (room: number, least: number): number => Math.min(room, random.whole(least, least + 9));
    if (random.chance(BELL_TOWER_ODDS)) bellTower(whole);
    else house(whole.part(side(whole.width, 20), side(whole.depth, 15)));
    if (random.chance(0.3)) whole.light('street', [whole.width / 2, 4, whole.depth / 2]);
  }
}

export function buildHillsides(site: Site, ground: Ground): void {
  for (let row = site.row * CELLS; row < (site.row + 1) * CELLS; row++) {
    for (let column = site.column * CELLS; column < (site.column + 1) * CELLS; column++) {
      const block = ground.blocks.block(column, row);
      if (block && block.level === undefined) hillside(site, ground, column, row);
    }
  }
}
