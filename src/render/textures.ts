// The two small textures that the shaders draw their variety from. Both tile, and both have mipmaps.
import { DataTexture, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping } from 'three';
import { ease, Random, unitHash } from '../world/random';

const SIZE = 256;

function tiled(data: Uint8ClampedArray): DataTexture {
  const texture = new DataTexture(new Uint8Array(data.buffer), SIZE, SIZE);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}

/** Adds one octave of value noise that repeats after `cells` cells. */
function addOctave(field: Float32Array, seed: number, cells: number, weight: number): void {
  const corners = Float32Array.from({ length: cells * cells }, (_, i) => unitHash(seed, i, cells) - 0.5);
  const pitch = SIZE / cells;
  for (let i = 0; i < field.length; i++) {
    const [x, y] = [(i % SIZE) / pitch, Math.floor(i / SIZE) / pitch];
    const [left, top] = [Math.floor(x), Math.floor(y)];
    const [right, bottom] = [(left + 1) % cells, (top + 1) % cells];
    const across = ease(x - left);
    const upper = corners[top * cells + left] * (1 - across) + corners[top * cells + right] * across;
    const lower = corners[bottom * cells + left] * (1 - across) + corners[bottom * cells + right] * across;
    field[i] += weight * (upper + (lower - upper) * ease(y - top));
  }
}

/** Smooth noise about 0.5: clouds in red, finer grain in green, and the slopes of waves in blue and alpha. */
export function noiseTexture(): DataTexture {
  const [clouds, grain] = [
    [5, 10, 20, 40, 80],
    [16, 32, 64],
  ].map((octaves, seed) => {
    const field = new Float32Array(SIZE * SIZE);
    for (const [i, cells] of octaves.entries()) addOctave(field, seed, cells, 0.62 * 0.55 ** i);
    return field;
  });
  const data = new Uint8ClampedArray(SIZE * SIZE * 4);
  const slope = (i: number, step: number): number => 3 * (grain[(i + step) % grain.length] - grain[i]);
  for (let i = 0; i < grain.length; i++) {
    data.set(
      [clouds[i], grain[i], slope(i, 1), slope(i, SIZE)].map((value) => 255 * (0.5 + value)),
      4 * i,
    );
  }
  return tiled(data);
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
        const texel = [light * random.between(0.7, 1), coolness, random.next(), random.next()];
        data.set(
          texel.map((value) => 255 * value),
          4 * (floor * SIZE + bay),
        );
      }
    }
  }
  return tiled(data);
}
