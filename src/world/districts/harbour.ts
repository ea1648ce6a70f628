import { CONCRETE, CONTAINER_COLOURS, DARK_STEEL, STEEL, WHITE } from '../palettes';
import type { Plot } from '../plot';
import { facade, solid } from '../skins';
import { steppedRoof } from '../structures/houses';

/** Two forty-foot containers side by side. */
const STACK = { length: 12, width: 5, tier: 2.625 } as const;
const CRANE = { gauge: 26, base: 18, portal: 38, boom: 52, leg: 2 } as const;

/** Rows of stacks along the plot's width, standing at height `y`. */
function containers(plot: Plot, y: number, aisle: number): void {
  const { random } = plot;
  const columns = Math.floor(plot.width / (STACK.length + 1));
  const rows = Math.floor(plot.depth / (STACK.width + aisle));
  for (let row = 0; row < rows; row++) {
    const z = (row - (rows - 1) / 2) * (STACK.width + aisle);
    const tallest = random.whole(2, 5);
    for (let column = 0; column < columns; column++) {
      const x = (column - (columns - 1) / 2) * (STACK.length + 1);
      const tiers = random.whole(0, tallest);
      // Runs of one colour are one box.
      const lower = Math.ceil(tiers / 2);
      for (const [from, count] of [
        [0, lower],
        [lower, tiers - lower],
      ]) {
        const skin = solid(random.pick(CONTAINER_COLOURS), 'ribbed');
        plot.add(skin, [STACK.length, count * STACK.tier, STACK.width], [x, y + from * STACK.tier, z]);
      }
    }
  }
}

export function shed(lot: Plot, height: number): void {
  const walls = solid(lot.random.pick([WHITE, STEEL, CONCRETE, 0x5f7f96]), 'ribbed');
  if (lot.add(walls, [lot.width, height, lot.depth])) steppedRoof(lot, solid(WHITE), height, 2, 1.5);
}

export function floodlight(plot: Plot, x: number, z: number, height: number): void {
  if (!plot.add(solid(WHITE, 'lit'), [3, 1, 3], [x, height, z])) return;
  plot.add(solid(STEEL), [0.75, height, 0.75], [x, 0, z]);
  plot.light('flood', [x, height - 1, z]);
}

export function harbour(block: Plot): void {
  if (block.random.chance(0.3)) {
    for (const lot of block.lots(1, block.depth > 70 ? 2 : 1, 14)) shed(lot, block.random.whole(10, 16));
    return;
  }
  containers(block.part(block.width - 4, block.depth - 4), 0, 5);
  floodlight(block, block.width / 2 - 1.5, block.depth / 2 - 1.5, 30);
}

/** A gantry whose boom reaches `toWater` (±1) along the plot's depth. One flies between its legs, toward the water. */
export function crane(plot: Plot, toWater: number): void {
  const paint = solid(plot.random.chance(0.5) ? 0xd9532e : 0x2f74b5);
  const { gauge, base, portal, boom, leg } = CRANE;
  plot.addFour(paint, [leg, portal, leg], [gauge / 2, 0, base / 2]);
  plot.addPair(paint, [leg - 0.5, 2, base - leg], [gauge / 2, 14, 0]);
  plot.add(paint, [gauge + leg, 3, base + leg], [0, portal, 0]);
  plot.add(solid(WHITE), [5, 3, boom * 1.7], [0, portal + 3, toWater * boom * 0.45]);
  plot.add(solid(WHITE, 'ribbed'), [9, 5, 11], [0, portal + 6, -toWater * 13]);
  plot.addPair(paint, [1.5, 22, 1.5], [3.25, portal + 3, toWater * 7]);
  plot.add(paint, [8, 2, 2], [0, portal + 25, toWater * 7]);
  plot.light('beacon', [0, portal + 28, toWater * 7]);
  plot.light('flood', [0, portal + 2, toWater * boom]);
  plot.open('arch', [gauge - leg, portal - 20, base + leg], [0, 20, 0]);
}

export function ship(berth: Plot): void {
  const { width, depth, random } = berth;
  const hull = solid(random.pick([0x24364f, 0x7d2b25, DARK_STEEL]));
  const bow = random.sign();
  berth.add(hull, [width - 24, 8, depth]);
  berth.add(hull, [7, 9, depth * 0.68], [bow * (width / 2 - 8.5), 0, 0]);
  berth.add(hull, [5, 10, depth * 0.32], [bow * (width / 2 - 2.5), 0, 0]);
  berth.add(facade(berth, 'ribbon', [WHITE]), [12, 21, depth - 3], [-bow * (width / 2 - 21), 8, 0]);
  berth.light('flood', [-bow * (width / 2 - 21), 31, 0]);
  containers(berth.part(width - 44, depth - 1, bow * 8), 8, 0.5);
}
