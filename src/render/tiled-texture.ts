import { DataTexture, LinearFilter, RedFormat, RepeatWrapping } from 'three';

export const TILED_SIZE = 256;

/** A smooth square that repeats, from one byte or four to a texel. */
export function tiledTexture(data: Uint8ClampedArray): DataTexture {
  const texture = new DataTexture(new Uint8Array(data.buffer), TILED_SIZE, TILED_SIZE);
  if (data.length === TILED_SIZE * TILED_SIZE) texture.format = RedFormat;
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.minFilter = texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}
