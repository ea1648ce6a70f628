import type { Skin, Zone } from '../chunk';
import type { Plot } from '../plot';
import { facade, storeys } from '../skins';
import { hoarding, plant } from '../structures/rooftops';
import { tower } from '../structures/towers';
import { grove } from '../structures/trees';

const WING_DEPTH = 17;

function midriseFacade(plot: Plot): Skin {
  return facade(plot, plot.random.pick(['punched', 'punched', 'ribbon', 'piers']), plot.palette.brick);
}

function building(lot: Plot, skin: Skin, height: number): void {
  const { random, width, depth } = lot;
  let top = storeys(Math.min(height, lot.ceiling - 3));
  let roof = lot;
  if (!lot.add(skin, [width, top, depth])) return;
  if (Math.min(width, depth) > 26 && random.chance(0.45)) {
    const attic = storeys(random.between(3, 11));
    roof = lot.part(width - 8, depth - 8);
    lot.add(skin, [roof.width, attic, roof.depth], [0, top, 0]);
    top += attic;
  }
  plant(roof, top);
  if (random.chance(0.1)) hoarding(roof, top);
}

/** Four wings around a garden. */
function courtyard(block: Plot, height: number): void {
  const { random, width, depth } = block;
  const skin = midriseFacade(block);
  for (const side of [-1, 1]) {
    const front = block.part(width, WING_DEPTH, 0, (side * (depth - WING_DEPTH)) / 2);
    const flank = block.part(WING_DEPTH, depth - 2 * WING_DEPTH, (side * (width - WING_DEPTH)) / 2);
    building(front, skin, height * random.between(0.7, 0.95));
    building(flank, skin, height * random.between(0.5, 0.7));
  }
  grove(block.part(width - 2 * WING_DEPTH - 6, depth - 2 * WING_DEPTH - 6), 15, () => 0.5);
}

export function midrise(block: Plot, { height }: Zone): void {
  const { random } = block;
  if (Math.min(block.width, block.depth) > 70 && height < 60 && random.chance(0.3)) {
    courtyard(block, height);
    return;
  }
  const lots = block.lots(Math.max(1, Math.round(block.width / 42)), Math.max(1, Math.round(block.depth / 52)), 4);
  for (const lot of lots) {
    if (random.chance(height / 700)) tower(lot, 30 + height * random.between(1.1, 1.6));
    else building(lot, midriseFacade(lot), Math.max(10, height * random.between(0.45, 1.1)));
  }
}
