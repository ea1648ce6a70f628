// What hills or buildings hide. For each bearing from the eye it keeps the steepest slope that they reach, and how far
// off that is. Whatever lies further off and under that slope cannot be seen.
import { distanceToRect, type Point, type Rect } from '../world/bounds';

const RAYS = 512;

/** In rays. It grows with the true angle, though not evenly, and is much cheaper. */
function bearingOf(x: number, z: number): number {
  const share = z / (Math.abs(x) + Math.abs(z));
  return (RAYS / 4) * (x < 0 ? 3 - share : 1 + share);
}

/** The shorter way round from one bearing to another. */
const turnBetween = (from: number, to: number): number => ((to - from + 1.5 * RAYS) % RAYS) - RAYS / 2;

export class Horizon {
  private readonly slopes = new Float32Array(RAYS).fill(-Infinity);
  private readonly distances = new Float32Array(RAYS);
  private eye: Point = { x: 0, y: 0, z: 0 };
  private isEmpty = true;
  /** Of the outline that was last measured: its bearings, and its nearest and furthest distances. */
  private readonly outline = { from: 0, to: 0, near: 0, far: 0 };

  clear(eye: Point): void {
    this.eye = eye;
    if (!this.isEmpty) this.slopes.fill(-Infinity);
    this.isEmpty = true;
  }

  /** Adds ground that is nowhere lower than `top`, even a little beyond the rect: a gap between two rays is not seen. */
  raise(rect: Rect, top: number): void {
    if (this.measure(rect)) this.raiseOutline(top, 0);
  }

  /** Adds a thing that may have a narrow gap beside it. A ray must be half way to the next within its outline. */
  raiseAlone(rect: Rect, top: number): void {
    if (this.measure(rect)) this.raiseOutline(top, 0.5);
  }

  hides(rect: Rect, top: number): boolean {
    return !this.isEmpty && this.measure(rect) && this.isOverOutline(top);
  }

  /** For a plan of any convex shape. No part of it is nearer than `near`, which is more than 0. */
  hidesPlan(corners: readonly Point[], top: number, near: number): boolean {
    if (this.isEmpty) return false;
    const { eye, outline } = this;
    const first = bearingOf(corners[0].x - eye.x, corners[0].z - eye.z);
    outline.from = outline.to = first;
    outline.near = outline.far = near;
    for (const corner of corners) {
      const x = corner.x - eye.x;
      const z = corner.z - eye.z;
      const bearing = first + turnBetween(first, bearingOf(x, z));
      outline.from = Math.min(outline.from, bearing);
      outline.to = Math.max(outline.to, bearing);
      outline.far = Math.max(outline.far, Math.sqrt(x * x + z * z));
    }
    return this.isOverOutline(top);
  }

  /** False where the eye is over the rect, which then has no outline. */
  private measure(rect: Rect): boolean {
    const { eye, outline } = this;
    outline.near = distanceToRect(rect, eye.x, eye.z);
    if (outline.near === 0) return false;
    const west = rect.minX - eye.x;
    const east = rect.maxX - eye.x;
    const north = rect.minZ - eye.z;
    const south = rect.maxZ - eye.z;
    // Bearings run from north through east. Which two corners bound the rect follows from where it lies.
    const isEast = west > 0;
    const isWest = east < 0;
    const isSouth = north > 0;
    const isNorth = south < 0;
    outline.from = bearingOf(
      isSouth || (isWest && !isNorth) ? east : west,
      isWest || (isNorth && !isEast) ? south : north,
    );
    const last = bearingOf(
      isNorth || (isWest && !isSouth) ? east : west,
      isEast || (isNorth && !isWest) ? south : north,
    );
    outline.to = last < outline.from ? last + RAYS : last;
    const x = Math.max(-west, east);
    const z = Math.max(-north, south);
    outline.far = Math.sqrt(x * x + z * z);
    return true;
  }

  private raiseOutline(top: number, inset: number): void {
    const { slopes, distances } = this;
    const { from, to, near, far } = this.outline;
    const rise = top - this.eye.y;
    const slope = rise / (rise > 0 ? far : near);
    for (let ray = Math.ceil(from + inset); ray <= to - inset; ray++) {
      const at = ray & (RAYS - 1);
      if (slope <= slopes[at]) continue;
      slopes[at] = slope;
      distances[at] = far;
      this.isEmpty = false;
    }
  }

  private isOverOutline(top: number): boolean {
    const { from, to, near, far } = this.outline;
    const rise = top - this.eye.y;
    const slope = rise / (rise > 0 ? near : far);
    for (let ray = Math.floor(from); ray < to + 1; ray++) {
      const at = ray & (RAYS - 1);
      if (this.slopes[at] < slope || this.distances[at] > near) return false;
    }
    return true;
  }
}
