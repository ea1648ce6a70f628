export interface Point {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** An area of the ground plan. */
export interface Rect {
  readonly minX: number;
  readonly minZ: number;
  readonly maxX: number;
  readonly maxZ: number;
}

/** An axis-aligned volume. */
export interface Bounds extends Rect {
  readonly minY: number;
  readonly maxY: number;
}

export type Axis = 'x' | 'z';

export const widthOf = (rect: Rect): number => rect.maxX - rect.minX;
export const depthOf = (rect: Rect): number => rect.maxZ - rect.minZ;
export const middleX = (rect: Rect): number => (rect.minX + rect.maxX) / 2;
export const middleZ = (rect: Rect): number => (rect.minZ + rect.maxZ) / 2;

export function grown(rect: Rect, byX: number, byZ = byX): Rect {
  return { minX: rect.minX - byX, minZ: rect.minZ - byZ, maxX: rect.maxX + byX, maxZ: rect.maxZ + byZ };
}

export function around(x: number, z: number, halfX: number, halfZ = halfX): Rect {
  return { minX: x - halfX, minZ: z - halfZ, maxX: x + halfX, maxZ: z + halfZ };
}

/** One square of a grid through the origin. */
export function squareAt(column: number, row: number, side: number): Rect {
  return { minX: column * side, minZ: row * side, maxX: (column + 1) * side, maxZ: (row + 1) * side };
}

/** What `read` gives for each square that reaches into `area`, row by row. `indexOf` numbers the squares. */
export function mapSquares<T>(
  area: Rect,
  indexOf: (coordinate: number) => number,
  read: (column: number, row: number) => T,
): T[] {
  const all: T[] = [];
  for (let row = indexOf(area.minZ); row <= indexOf(area.maxZ); row++) {
    for (let column = indexOf(area.minX); column <= indexOf(area.maxX); column++) all.push(read(column, row));
  }
  return all;
}

export function raised(rect: Rect, minY: number, maxY: number): Bounds {
  return { minX: rect.minX, minY, minZ: rect.minZ, maxX: rect.maxX, maxY, maxZ: rect.maxZ };
}

/** The part that two rects share. It has no positive size where they do not overlap. */
export function shared(a: Rect, b: Rect): Rect {
  return {
    minX: Math.max(a.minX, b.minX),
    minZ: Math.max(a.minZ, b.minZ),
    maxX: Math.min(a.maxX, b.maxX),
    maxZ: Math.min(a.maxZ, b.maxZ),
  };
}

/** Touching along an edge is not overlapping. */
export function rectsOverlap(a: Rect, b: Rect): boolean {
  return a.minX < b.maxX && b.minX < a.maxX && a.minZ < b.maxZ && b.minZ < a.maxZ;
}

export function boundsOverlap(a: Bounds, b: Bounds): boolean {
  return rectsOverlap(a, b) && a.minY < b.maxY && b.minY < a.maxY;
}

export function rectContains(outer: Rect, inner: Rect): boolean {
  return outer.minX <= inner.minX && outer.maxX >= inner.maxX && outer.minZ <= inner.minZ && outer.maxZ >= inner.maxZ;
}

/** Distance on the ground plan; 0 inside. */
export function distanceToRect(rect: Rect, x: number, z: number): number {
  const dx = Math.max(rect.minX - x, 0, x - rect.maxX);
  const dz = Math.max(rect.minZ - z, 0, z - rect.maxZ);
  return Math.sqrt(dx * dx + dz * dz);
}

/** 0 inside. */
export function distanceToBounds(bounds: Bounds, { x, y, z }: Point): number {
  const level = distanceToRect(bounds, x, z);
  const dy = Math.max(bounds.minY - y, 0, y - bounds.maxY);
  return Math.sqrt(level * level + dy * dy);
}

/** The west and north edges count and the others do not, so a point lies in only one of two rects that touch. */
export function holds(rect: Rect, x: number, z: number): boolean {
  return x >= rect.minX && x < rect.maxX && z >= rect.minZ && z < rect.maxZ;
}
