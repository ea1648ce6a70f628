// What stands on a flat roof. Each takes the roof as a plot, and the roof's height.
import type { Skin } from '../chunk';
import { CONCRETE, DARK_STEEL, SIGN_COLOURS, STEEL, WHITE } from '../palettes';
import type { Plot } from '../plot';
import { solid } from '../skins';

const PAD_HEIGHT = 2;
const LARGEST_PAD = 26;

export function mast(roof: Plot, y: number, height: number): void {
  roof.add(solid(STEEL), [2.5, height * 0.45, 2.5], [0, y, 0]);
  if (roof.add(solid(WHITE), [1, height * 0.55, 1], [0, y + height * 0.45, 0])) {
    roof.light('beacon', [0, y + height + 0.5, 0]);
  }
}

export function pad(roof: Plot, y: number): void {
  const size = Math.floor(Math.min(LARGEST_PAD, roof.width - 2, roof.depth - 2));
  const deck = roof.add(solid(DARK_STEEL, 'plain', 'pad'), [size, PAD_HEIGHT, size], [0, y, 0]);
  if (!deck) return;
  const top = deck.maxY - roof.level;
  roof.site.chunk.pads.push({ ...roof.point([0, top, 0]), size });
  for (const x of [-size / 2, size / 2]) {
    for (const z of [-size / 2, size / 2]) roof.light('pad', [x, top + 0.4, z]);
  }
}

/** A lift house and a row of coolers. */
export function plant(roof: Plot, y: number): void {
  const { random, width, depth } = roof;
  const side = random.sign();
  const house = [width * random.between(0.22, 0.4), random.whole(3, 5), depth * random.between(0.22, 0.4)] as const;
  roof.add(solid(CONCRETE), house, [side * width * 0.2, y, random.between(-0.2, 0.2) * depth]);
  const coolers = Math.min(random.whole(1, 4), Math.floor(depth / 7));
  for (let i = 0; i < coolers; i++) {
    roof.add(solid(STEEL, 'ribbed'), [3, 1.75, 3], [-side * width * 0.25, y, (i - (coolers - 1) / 2) * 4.5]);
  }
}

export function sign(plot: Plot): Skin {
  return { ...solid(plot.random.pick(SIGN_COLOURS), 'sign'), variant: plot.random.whole(0, 255) };
}

/** A hoarding on legs, along one edge of the roof. */
export function hoarding(roof: Plot, y: number): void {
  const width = Math.min(20, roof.width * 0.7);
  const z = roof.random.sign() * (roof.depth / 2 - 1.5);
  if (roof.add(sign(roof), [width, width * 0.36, 0.75], [0, y + 2, z])) {
    roof.addPair(solid(DARK_STEEL), [0.5, 2, 0.5], [width * 0.35, y, z]);
  }
}
