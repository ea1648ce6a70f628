// Which patches of the land one pass draws: a quadtree, fine near the eye, nearest first.
import { type Point, type Rect, rectsOverlap } from '../../world/bounds';
import { length } from '../../world/terrain/noise';
import { LEEWAY, type Sight } from '../sight';
import type { Clipmap } from './clipmap';
import { cellSize, LEVELS, PAGE, PATCH, spanIndex } from './page';
import { type Detail, levelAt } from './pager';

export interface Outlook extends Detail {
  /** Where detail is measured from. */
  readonly eye: Point;
  readonly sight: Sight;
  /** How far the eye is above the highest land, which counts as distance. */
  readonly above: number;
  readonly finest: number;
  /** With this, the hills that are drawn are added to the sight's horizon, except where one may see through a tunnel. */
  readonly hiding?: { readonly tunnels: readonly Rect[] };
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

const bounds = { minX: 0, minY: 0, minZ: 0, maxX: 0, maxY: 0, maxZ: 0 };

const isUnderBounds = (rect: Rect): boolean => rectsOverlap(rect, bounds);

function placeBounds(x: number, z: number, width: number): void {
  bounds.minX = x;
  bounds.minZ = z;
  bounds.maxX = x + width;
  bounds.maxZ = z + width;
}

/** Gives `bounds` the least and the greatest height that the ground has over its plan, in any of these levels. */
function spanBounds(clipmap: Clipmap, finest: number, coarsest: number): void {
  let least = Infinity;
  let most = -Infinity;
  for (let level = finest; level <= coarsest; level++) {
    const size = cellSize(level);
    const west = Math.floor(bounds.minX / size);
    const north = Math.floor(bounds.minZ / size);
    // A patch never straddles two pages.
    const page = clipmap.page(level, Math.floor(west / PAGE), Math.floor(north / PAGE));
    for (let row = north; page && row * size < bounds.maxZ; row += PATCH) {
      for (let column = west; column * size < bounds.maxX; column += PATCH) {
        const at = spanIndex(column & (PAGE - 1), row & (PAGE - 1));
        least = Math.min(least, page.spans[at]);
        most = Math.max(most, page.spans[at + 1]);
      }
    }
  }
  bounds.minY = least;
  bounds.maxY = most;
}

/** `side` is the number of cells along a patch. They tile the ground in sight, with no gap and no overlap. */
export function choosePatches(
  clipmap: Clipmap,
  outlook: Outlook,
  side: number,
  highest: number,
  take: (patch: Patch) => void,
): void {
  const { eye, sight, above, cells, from, to, finest, hiding } = outlook;

  function isInSight(least: number, most: number): boolean {
    bounds.minY = least;
    bounds.maxY = most;
    return sight.sees(bounds);
  }

  function raiseHorizon({ x, z, size }: Patch, level: number, coarsest: number, tunnels: readonly Rect[]): void {
    const width = size * PATCH;
    for (let north = z; north < z + side * size; north += width) {
      for (let west = x; west < x + side * size; west += width) {
        placeBounds(west, north, width);
        spanBounds(clipmap, level, coarsest);
        if (bounds.minY < eye.y / 2 || tunnels.some(isUnderBounds)) continue;
        // What rides on the land behind may be drawn a little higher than it stands.
        sight.horizon.raise(bounds, bounds.minY - size / 4 - LEEWAY.metres);
      }
    }
  }

  function visit(level: number, x: number, z: number): void {
    const size = cellSize(level);
    const half = (side * size) / 2;
    const east = Math.abs(eye.x - x - half);
    const south = Math.abs(eye.z - z - half);
    const nearest = length(Math.max(0, east - half), Math.max(0, south - half));
    const furthest = length(east + half, south + half);
    placeBounds(x, z, 2 * half);
    if (nearest > to || furthest < from - 2 * LEEWAY.metres || !isInSight(-half, highest)) return;

    if (level > finest && length(nearest, above) - LEEWAY.metres < (cells * size) / 2) {
      const first = Number(eye.x > x + half) + 2 * Number(eye.z > z + half);
      for (let i = 0; i < 4; i++) visit(level - 1, x + half * ((i ^ first) & 1), z + half * ((i ^ first) >> 1));
      return;
    }
    const coarsest = Math.max(level, levelAt((length(furthest, above) + LEEWAY.metres) / BLEND_FROM, cells));
    spanBounds(clipmap, level, coarsest);
    const { minY: least, maxY: most } = bounds;
    if (!isInSight(Math.max(0, least) - size, Math.max(0, most))) return;
    const patch = { x, z, size, least, most };
    take(patch);
    // Ground that is less than half as high as the eye hides too little to be worth the time.
    if (hiding && most > eye.y / 2) raiseHorizon(patch, level, coarsest, hiding.tunnels);
  }

  if (finest >= LEVELS) return;
  const top = Math.max(finest, levelAt(length(to, above), cells));
  const width = side * cellSize(top);
  const roots: [number, number][] = [];
  for (let z = Math.floor((eye.z - to) / width) * width; z < eye.z + to; z += width) {
    for (let x = Math.floor((eye.x - to) / width) * width; x < eye.x + to; x += width) roots.push([x, z]);
  }
  const distanceTo = ([x, z]: readonly number[]): number =>
    Math.abs(x + width / 2 - eye.x) + Math.abs(z + width / 2 - eye.z);
  for (const [x, z] of roots.sort((a, b) => distanceTo(a) - distanceTo(b))) visit(top, x, z);
}
