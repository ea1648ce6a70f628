import type { Plot } from '../plot';
import { facade, solid, storeys } from '../skins';
import { house } from '../structures/houses';
import { grove } from '../structures/trees';

const HOUSE = { frontage: 23, depth: 18 } as const;

export function bellTower(yard: Plot): void {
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
