// The two textures of the weather. Both tile, and neither has mipmaps, which would double the cost of a lookup.
import type { DataTexture } from 'three';
import { ease, Random } from '../../world/random';
import { FIELD_CELLS, KINDS, PATTERNS } from '../../world/weather/clouds';
import { TILED_SIZE as SIZE, tiledTexture } from '../tiled-texture';

/** In metres: how far a shadow's edge is spread. */
const PENUMBRA = 130;
/** So many of a cloud's boxes cast its shadow. */
const CASTERS = 14;
/** In texels: half the width of the billows of each size, how many there are, and their share of the height. */
const BILLOWS = [
  [17, 60, 0.5],
  [8, 300, 0.32],
  [4, 1100, 0.2],
] as const;

const indexOf = (x: number, z: number): number => (z & (SIZE - 1)) * SIZE + (x & (SIZE - 1));

/** Raises `field` to a box of this height, whose edges are spread over `soft` each way. All in texels. */
function stamp(field: Float32Array, [x, z, halfX, halfZ]: readonly number[], soft: number, height: number): void {
  const inside = (offset: number, half: number): number => ease(0.5 + (half - Math.abs(offset)) / (2 * soft));
  for (let row = Math.floor(z - halfZ - soft); row < z + halfZ + soft; row++) {
    for (let column = Math.floor(x - halfX - soft); column < x + halfX + soft; column++) {
      const i = indexOf(column, row);
      field[i] = Math.max(field[i], height * inside(column + 0.5 - x, halfX) * inside(row + 0.5 - z, halfZ));
    }
  }
}

/** The whole field of cumulus, from above. */
export function shadowTexture(): DataTexture {
  const { cell } = KINDS.cumulus;
  const texel = (cell * FIELD_CELLS) / SIZE;
  const field = new Float32Array(SIZE * SIZE);
  for (let i = 0; i < FIELD_CELLS * FIELD_CELLS; i++) {
    const [column, row] = [i % FIELD_CELLS, Math.floor(i / FIELD_CELLS)];
    const cloud = PATTERNS.cumulus(column, row);
    if (!cloud) continue;
    const { x, z, scale, shape } = cloud;
    for (const puff of shape.puffs.slice(0, CASTERS)) {
      const middle = [column * cell + x + scale * puff.x, row * cell + z + scale * puff.z];
      const box = [...middle, scale * puff.halfX + PENUMBRA / 2, scale * puff.halfZ + PENUMBRA / 2];
      stamp(
        field,
        box.map((metres) => metres / texel),
        PENUMBRA / texel,
        255,
      );
    }
  }
  return tiledTexture(new Uint8ClampedArray(field));
}

/** The face of a deck, as soft boxes: its height in red, and its slopes in green and blue, each about a half. */
export function billowTexture(): DataTexture {
  const random = new Random(3);
  const heights = new Float32Array(SIZE * SIZE);
  for (const [half, count, weight] of BILLOWS) {
    const field = new Float32Array(SIZE * SIZE);
    for (let i = 0; i < count; i++) {
      const box = [SIZE * random.next(), SIZE * random.next(), ...[0, 1].map(() => half * random.between(0.6, 1.3))];
      stamp(field, box, 1 + 0.3 * half, random.between(0.3, 1));
    }
    for (let i = 0; i < field.length; i++) heights[i] += weight * field[i];
  }
  const data = new Uint8ClampedArray(4 * SIZE * SIZE);
  for (let i = 0; i < heights.length; i++) {
    const x = i % SIZE;
    const z = Math.floor(i / SIZE);
    data[4 * i] = 255 * heights[i];
    data[4 * i + 1] = 128 + 450 * (heights[indexOf(x + 1, z)] - heights[indexOf(x - 1, z)]);
    data[4 * i + 2] = 128 + 450 * (heights[indexOf(x, z + 1)] - heights[indexOf(x, z - 1)]);
  }
  return tiledTexture(data);
}
