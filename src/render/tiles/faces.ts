import type { Bounds } from '../../world/bounds';

/** The order is shared with `parts/faces.glsl`. */
export const FACES = ['east', 'west', 'south', 'north', 'top', 'bottom'] as const;
export const SOUTH = FACES.indexOf('south');
export const TOP = FACES.indexOf('top');
export const BOTTOM = FACES.indexOf('bottom');
/** East, south and top. A shader can turn these three toward the eye, in place of drawing all six. */
export const NEAR_FACES = [0, SOUTH, TOP];

/** For each face, its corners anticlockwise from the bottom left. The bits pick the high x, y and z. */
// biome-ignore format: a table
export const CORNERS: readonly (readonly number[])[] = [
  [0b101, 0b100, 0b110, 0b111],
  [0b000, 0b001, 0b011, 0b010],
  [0b001, 0b101, 0b111, 0b011],
  [0b100, 0b000, 0b010, 0b110],
  [0b011, 0b111, 0b110, 0b010],
  [0b000, 0b100, 0b101, 0b001],
];

/** A bit for each end of a span that another reaches past: the high one, then the low one. */
function endsCovered(min: number, max: number, otherMin: number, otherMax: number): number {
  return (otherMin <= max && otherMax > max ? 1 : 0) | (otherMin < min && otherMax >= min ? 2 : 0);
}

/** A bit for each face of `box` that `other` covers completely. */
export function facesCovered(box: Bounds, other: Bounds): number {
  const spansX = other.minX <= box.minX && other.maxX >= box.maxX;
  const spansZ = other.minZ <= box.minZ && other.maxZ >= box.maxZ;
  if (!spansX && !spansZ) return 0;
  const spansY = other.minY <= box.minY && other.maxY >= box.maxY;
  return (
    (spansY && spansZ ? endsCovered(box.minX, box.maxX, other.minX, other.maxX) : 0) |
    (spansX && spansY ? endsCovered(box.minZ, box.maxZ, other.minZ, other.maxZ) << 2 : 0) |
    (spansX && spansZ ? endsCovered(box.minY, box.maxY, other.minY, other.maxY) << 4 : 0)
  );
}
