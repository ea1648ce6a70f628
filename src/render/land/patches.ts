// Which patches of the land one pass draws: a quadtree, fine near the eye, nearest first.
import { Box3, type Frustum, type Vector3 } from 'three';
import type { Clipmap } from './clipmap';
import { cellSize, LEVELS, PAGE, PATCH, spanIndex } from './page';
import { type Detail, levelAt } from './pager';

export interface Outlook extends Detail {
  readonly eye: Vector3;
  /** How far the eye is above the highest land, which counts as distance. */
  readonly above: number;
  readonly finest: number;
  readonly frustum: Frustum;
  /** The land is seen upside down, in the water. */
  readonly isMirrored: boolean;
}

export interface Patch {
  /** Its north-west corner. */
  readonly x: number;
  readonly z: number;
  readonly size: number;
  /** The least and the greatest height of its ground, which is negative under the sea. */
  readonly least: number;
  readonly most: number;
}

/** From this share of a level's reach, its cells rise or sink toward those of the next. */
export const BLEND_FROM = 0.79;

const bounds = new Box3();

/** Stretches `bounds` up and down to hold one level's ground over its plan. */
function spanOver(clipmap: Clipmap, level: number): void {
  const size = cellSize(level);
  const { min, max } = bounds;
  const [west, north] = [Math.floor(min.x / size), Math.floor(min.z / size)];
  // A patch never straddles two pages.
  const page = clipmap.page(level, Math.floor(west / PAGE), Math.floor(north / PAGE));
  for (let row = north; page && row * size < max.z; row += PATCH) {
    for (let column = west; column * size < max.x; column += PATCH) {
      const at = spanIndex(column & (PAGE - 1), row & (PAGE - 1));
      min.y = Math.min(min.y, page.spans[at]);
      max.y = Math.max(max.y, page.spans[at + 1]);
    }
  }
}

/** `side` is the number of cells along a patch. They tile the ground in range, with no gap and no overlap. */
export function choosePatches(
  clipmap: Clipmap,
  outlook: Outlook,
  side: number,
  highest: number,
  take: (patch: Patch) => void,
): void {
  const { eye, above, cells, from, to, finest, frustum, isMirrored } = outlook;
  const isInView = (least: number, most: number): boolean => {
    [bounds.min.y, bounds.max.y] = isMirrored ? [-most, 0] : [least, most];
    return frustum.intersectsBox(bounds);
  };

  function visit(level: number, x: number, z: number): void {
    const size = cellSize(level);
    const half = (side * size) / 2;
    const [east, south] = [Math.abs(eye.x - x - half), Math.abs(eye.z - z - half)];
    const nearest = Math.hypot(Math.max(0, east - half), Math.max(0, south - half));
    const furthest = Math.hypot(east + half, south + half);
    bounds.min.set(x, 0, z);
    bounds.max.set(x + 2 * half, 0, z + 2 * half);
    if (nearest > to || furthest < from || !isInView(-half, highest)) return;

    if (level > finest && Math.hypot(nearest, above) < (cells * size) / 2) {
      const first = Number(eye.x > x + half) + 2 * Number(eye.z > z + half);
      for (let i = 0; i < 4; i++) visit(level - 1, x + half * ((i ^ first) & 1), z + half * ((i ^ first) >> 1));
      return;
    }
    [bounds.min.y, bounds.max.y] = [Infinity, -Infinity];
    const coarsest = Math.max(level, levelAt(Math.hypot(furthest, above) / BLEND_FROM, cells));
    for (let each = level; each <= coarsest; each++) spanOver(clipmap, each);
    const [least, most] = [bounds.min.y, bounds.max.y];
    if (isInView(Math.max(0, least) - size, Math.max(0, most))) take({ x, z, size, least, most });
  }

  if (finest >= LEVELS) return;
  const top = Math.max(finest, levelAt(Math.hypot(to, above), cells));
  const width = side * cellSize(top);
  const roots: [number, number][] = [];
  for (let z = Math.floor((eye.z - to) / width) * width; z < eye.z + to; z += width) {
    for (let x = Math.floor((eye.x - to) / width) * width; x < eye.x + to; x += width) roots.push([x, z]);
  }
  const distanceTo = ([x, z]: readonly number[]): number =>
    Math.abs(x + width / 2 - eye.x) + Math.abs(z + width / 2 - eye.z);
  for (const [x, z] of roots.sort((a, b) => distanceTo(a) - distanceTo(b))) visit(top, x, z);
}
