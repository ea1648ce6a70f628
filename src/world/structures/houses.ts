// A land's own kind of house. Each fills a lot of about 14 to 28 m each way.
import type { Skin } from '../chunk';
import { BARK, type Palette, WHITE } from '../palettes';
import type { Plot } from '../plot';
import { facade, solid, storeys } from '../skins';

const ROOF_STEP = 1.75;

/** A pitched roof in steps, with its ridge along the longer side. */
export function steppedRoof(lot: Plot, skin: Skin, y: number, steps: number, rise = ROOF_STEP, inset = 0.55): void {
  const { width, depth } = lot;
  for (let i = 0; i < steps; i++) {
    const across = 1 - (i + inset) / (steps + 0.1);
    const size =
      width > depth ? ([width - 1, rise, depth * across] as const) : ([width * across, rise, depth - 1] as const);
    lot.add(skin, size, [0, y + i * rise, 0]);
  }
}

function townhouse(lot: Plot): void {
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

/** A slim block of flats under a pale cornice, or now and then a villa. */
function flats(lot: Plot): void {
  const { random, palette, width, depth } = lot;
  if (random.chance(0.55)) {
    villa(lot);
    return;
  }
  const height = storeys(random.between(14, 46));
  const [across, along] = [Math.min(width, 20), Math.min(depth, 22)];
  if (!lot.add(solid(WHITE), [across * 0.5, 3, along * 0.5], [0, height, 0])) return;
  lot.add(facade(lot, random.pick(['ribbon', 'punched']), palette.brick), [across, height, along]);
}

/** Low, under a hipped roof with wide eaves. */
function villa(lot: Plot): void {
  const { random, palette, width, depth } = lot;
  const height = storeys(random.between(7, 16));
  const tiles = solid(random.pick(palette.tiles));
  if (!lot.add(tiles, [width * 0.55, ROOF_STEP, depth * 0.5], [0, height + 1, 0])) return;
  lot.add(tiles, [width, 1, depth], [0, height, 0]);
  lot.add(facade(lot, 'house', palette.plaster), [width - 2, height, depth - 2]);
}

/** Two whitewashed cubes, the upper one often domed. */
function cubes(lot: Plot): void {
  const { random, palette, width, depth } = lot;
  const walls = { ...facade(lot, 'house', palette.plaster), roof: 'bare' } as const;
  const [lower, upper] = [storeys(random.between(5, 12)), storeys(random.between(3, 8))];
  const [x, z] = [random.sign() * width * 0.2, random.sign() * depth * 0.18];
  if (!lot.add(walls, [width, lower, depth])) return;
  if (!lot.add(walls, [width * 0.6, upper, depth * 0.64], [x, lower, z]) || random.chance(0.55)) return;
  const dome = solid(random.pick(palette.tiles));
  const side = 0.5 * Math.min(width, depth);
  if (lot.add(dome, [side, 2.5, side], [x, lower + upper, z]))
    lot.add(dome, [side * 0.6, 1.5, side * 0.6], [x, lower + upper + 2.5, z]);
}

/** Earthen storeys that step back from one side, over a band of colour. */
function pueblo(lot: Plot): void {
  const { random, palette, width, depth } = lot;
  const walls = { ...facade(lot, 'house', palette.plaster), roof: 'bare' } as const;
  const [back, tiers] = [random.sign(), random.whole(1, 3)];
  for (let i = 0; i < tiers; i++) {
    lot.add(walls, [width * (1 - 0.18 * i), 7, depth * (1 - 0.3 * i)], [0, 7 * i, back * depth * 0.15 * i]);
  }
  if (tiers > 1 && random.chance(0.5))
    lot.add(solid(random.pick(palette.tiles)), [width * 0.5, 0.5, depth * 0.26], [0, 7, -back * depth * 0.35]);
}

/** Timber over plaster, under a broad gable. */
function chalet(lot: Plot): void {
  const { random, palette, width, depth } = lot;
  const plaster = storeys(random.between(4, 12));
  if (lot.ceiling < plaster + 9) return;
  lot.add(facade(lot, 'house', palette.plaster), [width - 4, plaster, depth - 4]);
  lot.add(facade(lot, 'house', [BARK, 0x9a6a40, 0x84583a]), [width - 3, 3.5, depth - 3], [0, plaster, 0]);
  steppedRoof(lot, solid(random.pick(palette.tiles)), plaster + 3.5, 3, 1.5, 0);
}

const HOUSES: Record<Palette['house'], (lot: Plot) => void> = { townhouse, flats, villa, cubes, pueblo, chalet };

export function house(lot: Plot): void {
  HOUSES[lot.palette.house](lot);
}
