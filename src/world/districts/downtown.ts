import type { Zone } from '../chunk';
import type { Plot } from '../plot';
import { tower, towerWithOpening } from '../structures/towers';

export function downtown(block: Plot, { height }: Zone): void {
  const { random } = block;
  if (height > 230 && random.chance(0.55)) {
    tower(block, height * random.between(0.75, 1.15));
    return;
  }
  const lots = block.lots(block.width > 70 ? 2 : 1, block.depth > 70 && random.chance(0.6) ? 2 : 1, 6);
  // One lot leads, so that towers stand clear of their neighbours.
  const leader = random.pick(lots);
  for (const lot of lots) {
    tower(lot, height * (lot === leader ? random.between(0.7, 1.1) : random.between(0.2, 0.55)));
  }
}

export function downtownWithOpening(block: Plot, { height }: Zone): void {
  towerWithOpening(block, Math.max(140, height * block.random.between(0.85, 1.15)));
}
