import type { Skin } from '../chunk';
import type { Plot } from '../plot';
import { facade, solid, storeys } from '../skins';
import { grove } from '../structures/trees';

const HOUSE = { frontage: 23, depth: 18 } as const;
const ROOF_STEP = 1.75;

/** A pitched roof in steps, with its ridge along the longer side. */
export function steppedRoof(lot: Plot, skin: Skin, y: number, steps: number, rise = ROOF_STEP): void {
  const { width, depth } = lot;
  for (let i = 0; i < steps; i++) {
    const across = 1 - (i + 0.55) / (steps + 0.1);
    const size =
      width > depth ? ([width - 1, rise, depth * across] as const) : ([width * across, rise, depth - 1] as const);
    lot.add(skin, size, [0, y + i * rise, 0]);
  }
}

function house(lot: Plot): void {
  const { random, palette } = lot;
  const height = storeys(random.between(9, 19));
  const tiles = solid(random.pick(palette.tiles));
  const walls = { ...facade(lot, 'house', palette.plaster), roof: 'tiles', roofColour: tiles.colour } as const;
  if (!lot.add(walls, [lot.width, height, lot.depth])) return;
  steppedRoof(lot, tiles, height, 2);
  // A chimney.
  const along = (walls.variant / 255 - 0.5) * 0.7;
  const [x, z] = lot.width > lot.depth ? [along * lot.width, 3] : [3, along * lot.depth];
  lot.add(solid(walls.colour), [1.25, 2 * ROOF_STEP, 1.25], [x, height + ROOF_STEP, z]);
}

function bellTower(yard: Plot): void {
  const { random, palette } = yard;
  const height = storeys(random.between(28, 42));
  if (!yard.add(facade(yard, 'house', palette.plaster), [10, height, 10])) return;
  const tiles = solid(random.pick(palette.tiles));
  [11.5, 8, 5, 2].forEach((side, i) => {
    yard.add(tiles, [side, 3, side], [0, height + 3 * i, 0]);
  });
}

/** Terraces of houses around a yard. */
export function oldTown(block: Plot): void {
  const { width, depth, random } = block;
  const count = (length: number): number => Math.max(1, Math.round(length / HOUSE.frontage));
  const inner = depth - 2 * HOUSE.depth;
  for (const side of inner < 0 ? [0] : [-1, 1]) {
    for (const [x, frontage] of block.cut(width, count(width), 0)) {
      house(block.part(frontage, HOUSE.depth, x, (side * (depth - HOUSE.depth)) / 2));
    }
    if (inner < 22 || width < 2 * HOUSE.depth) continue;
    // A lane is left at each end of the flanks.
    for (const [z, frontage] of block.cut(inner - 10, count(inner - 10), 0)) {
      house(block.part(HOUSE.depth, frontage, (side * (width - HOUSE.depth)) / 2, z));
    }
  }
  const yard = block.part(width - 2 * HOUSE.depth - 8, inner - 8);
  if (Math.min(yard.width, yard.depth) < 24) return;
  const use = random.next();
  if (use < 0.12) bellTower(yard);
  else if (use < 0.55) house(yard.part(yard.width * 0.7, HOUSE.depth));
  else grove(yard, 15, () => 0.45);
}
