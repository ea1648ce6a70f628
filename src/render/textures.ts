// The two small textures that the shaders draw their variety from. Both have mipmaps.
import { type DataTexture, LinearMipmapLinearFilter } from 'three';
import { ease, Random, unitHash } from '../world/random';
import { TILED_SIZE as SIZE, tiledTexture } from './tiled-texture';

function withMipmaps(data: Uint8ClampedArray): DataTexture {
  return Object.assign(tiledTexture(data), { minFilter: LinearMipmapLinearFilter, generateMipmaps: true });
}

/** Adds one octave of value noise that repeats after `cells` cells. */
function addOctave(field: Float32Array, seed: number, cells: number, weight: number): void {
  const pitch = SIZE / cells;
  // Each row of corners is first spread to the full width, so that a texel takes only one more step.
  const rows = new Float32Array(cells * SIZE);
  for (let i = 0; i < rows.length; i++) {
    const x = (i % SIZE) / pitch;
    const first = Math.floor(i / SIZE) * cells;
    const left = unitHash(seed, first + Math.floor(x), cells);
    const right = unitHash(seed, first + (Math.floor(x + 1) % cells), cells);
    rows[i] = weight * (left + (right - left) * ease(x % 1) - 0.5);
  }
  for (let row = 0; row < SIZE; row++) {
    const upper = SIZE * Math.floor(row / pitch);
    const lower = (upper + SIZE) % rows.length;
    const down = ease((row / pitch) % 1);
    for (let x = 0; x < SIZE; x++)
      field[row * SIZE + x] += rows[upper + x] + (rows[lower + x] - rows[upper + x]) * down;
  }
}

function noiseField(seed: number, octaves: readonly number[]): Float32Array {
  const field = new Float32Array(SIZE * SIZE);
  for (const [i, cells] of octaves.entries()) addOctave(field, seed, cells, 0.62 * 0.55 ** i);
  return field;
}

/** Smooth noise about 0.5: clouds in red, finer grain in green, and the slopes of waves in blue and alpha. */
export function noiseTexture(): DataTexture {
  const clouds = noiseField(0, [5, 10, 20, 40, 80]);
  const grain = noiseField(1, [16, 32, 64]);
  const data = new Uint8ClampedArray(SIZE * SIZE * 4);
  for (let i = 0; i < grain.length; i++) {
    data[4 * i] = 255 * (0.5 + clouds[i]);
    data[4 * i + 1] = 255 * (0.5 + grain[i]);
    data[4 * i + 2] = 255 * (0.5 + 3 * (grain[(i + 1) % grain.length] - grain[i]));
    data[4 * i + 3] = 255 * (0.5 + 3 * (grain[(i + SIZE) % grain.length] - grain[i]));
  }
  return withMipmaps(data);
}

/**
 * A texel to a window: its light in red, how cool that light is in green, and free variety in blue and alpha.
 * Lights come in runs along a floor, and floors in busy and quiet bands, so that towers keep a pattern from afar.
 */
export function windowTexture(): DataTexture {
  const random = new Random(7);
  const data = new Uint8ClampedArray(SIZE * SIZE * 4);
  let busy = 0.3;
  for (let floor = 0; floor < SIZE; floor++) {
    if (random.chance(0.35)) busy = random.pick([0.08, 0.16, 0.26, 0.4, 0.85]);
    for (let bay = 0; bay < SIZE; ) {
      const light = random.chance(busy) ? random.between(0.4, 1) ** 2 : 0;
      const coolness = random.next();
      for (let run = random.whole(1, busy > 0.5 ? 12 : 4); run > 0 && bay < SIZE; run--, bay++) {
        const at = 4 * (floor * SIZE + bay);
        data[at] = 255 * (light * random.between(0.7, 1));
        data[at + 1] = 255 * coolness;
        data[at + 2] = 255 * random.next();
        data[at + 3] = 255 * random.next();
      }
    }
  }
  return withMipmaps(data);
}
