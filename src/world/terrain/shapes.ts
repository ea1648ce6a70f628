// Pieces that several lands are shaped from.
import type { Banks } from '../geography';
import { hash, Random, unitHash } from '../random';
import { REGION } from './land-plan';
import { gradientNoise, length } from './noise';

/** Ways lie over streets, and never on a chunk's border or middle, which avenues and landmarks have. */
export function wayLine(near: number): number {
  return 128 + 256 * Math.round((near - 128) / 256);
}

/** The middle of a waterway, which strays about this far to either side in long bends, and a quarter of it in short. */
export function meander(seed: number, x: number, swing: number): number {
  return swing * (gradientNoise(seed, x / 5200 + 0.5) + 0.36 * gradientNoise(seed + 1, x / 1300));
}

export function banksAbout(middle: number, half: number): Banks {
  return { north: middle - half, south: middle + half };
}

/** Where along the waterway a region's city lies, and its bridge, from `near` to `far` metres off on either side. */
export function settlement(
  seed: number,
  column: number,
  near: number,
  far: number,
): { x: number; crossing: number; random: Random } {
  const random = new Random(hash(seed, column, 1));
  const x = column * REGION + random.between(-500, 500);
  return { x, crossing: wayLine(x + random.sign() * random.between(near, far)), random };
}

/**
 * Lone towers of rock, one to a square of `spacing` metres, at `odds`. It gives 1 at the middle of the tallest, 0 at
 * the foot of each and less around them, and the sides stand steeply.
 */
export function pinnacle(seed: number, x: number, z: number, spacing: number, odds: number): number {
  const column = Math.floor(x / spacing);
  const row = Math.floor(z / spacing);
  const draw = unitHash(seed, column, row) / odds;
  if (draw >= 1) return -1;
  const bits = hash(seed + 1, column, row);
  const radius = 0.16 + 0.14 * draw;
  const place = (byte: number): number => radius + ((1 - 2 * radius) * (byte & 255)) / 255;
  const out = length(x / spacing - column - place(bits), z / spacing - row - place(bits >> 8)) / radius;
  return out >= 1 ? -1 : (0.5 + 0.5 * draw) * (1 - out * out * out);
}

/** Round hills, about `spacing` apart, with saddles between them. The tallest reach about 1. */
export function knolls(seed: number, x: number, z: number, spacing: number): number {
  const column = Math.floor(x / spacing);
  const row = Math.floor(z / spacing);
  let sum = 0;
  for (let i = 0; i < 4; i++) {
    const bits = hash(seed, column + (i & 1), row + (i >> 1));
    const east = x / spacing - column - (i & 1) - ((bits & 255) - 128) / 460;
    const south = z / spacing - row - (i >> 1) - (((bits >> 8) & 255) - 128) / 460;
    const left = Math.max(0, 1 - (east * east + south * south) / 0.5);
    sum += left * left * (0.4 + ((bits >> 16) & 255) / 425);
  }
  return sum;
}
