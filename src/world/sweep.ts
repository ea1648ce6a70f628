// Where a moving sphere first touches the city. Exact for faces, edges and corners, at any speed.
import { Vector3 } from 'three';
import { type Bounds, grown, type Point, raised } from './bounds';
import type { Solids } from './city';
import type { Solid } from './geography';

export interface Hit {
  /** The share of the move that was free, 0..1. */
  readonly share: number;
  /** Points out of the solid. */
  readonly normal: Vector3;
  readonly box: Solid;
}

const GROUND_MARGIN = 100;
const TOLERANCE = 1e-5;
const MOST_REFINEMENTS = 40;

const centre = new Vector3();
const outward = new Vector3();

/** The boxes within `margin` of the straight path from `a` to `b`, with sea level as one more box. */
export function solidsAlong(solids: Solids, a: Point, b: Point, margin: number): Solid[] {
  const reach = {
    minX: Math.min(a.x, b.x) - margin,
    minY: Math.min(a.y, b.y) - margin,
    minZ: Math.min(a.z, b.z) - margin,
    maxX: Math.max(a.x, b.x) + margin,
    maxY: Math.max(a.y, b.y) + margin,
    maxZ: Math.max(a.z, b.z) + margin,
  };
  const boxes = solids.boxesIn(reach);
  if (reach.minY < 0)
    boxes.push({ ...raised(grown(reach, GROUND_MARGIN), reach.minY - GROUND_MARGIN, 0), isGround: true });
  return boxes;
}

/** The shortest vector from `box` to `point`; zero inside it. */
export function offsetFrom(box: Bounds, { x, y, z }: Point, out: Vector3): Vector3 {
  return out.set(
    x - Math.min(Math.max(x, box.minX), box.maxX),
    y - Math.min(Math.max(y, box.minY), box.maxY),
    z - Math.min(Math.max(z, box.minZ), box.maxZ),
  );
}

// The distance to a box is convex along a line, so Newton's steps approach the first touch and never pass it.
function sweepBox(box: Bounds, from: Point, move: Vector3, radius: number): Hit | undefined {
  let share = 0;
  for (let i = 0; ; i++) {
    const distance = offsetFrom(box, centre.copy(from).addScaledVector(move, share), outward).length();
    if (distance === 0) return { box, share, normal: move.clone().negate().normalize() };
    const closing = -outward.dot(move) / distance;
    if (closing <= 0) return undefined;
    if (distance - radius < TOLERANCE || i === MOST_REFINEMENTS)
      return { box, share, normal: outward.clone().normalize() };
    share += (distance - radius) / closing;
    if (share > 1) return undefined;
  }
}

export function sweepBoxes(boxes: readonly Bounds[], from: Point, move: Vector3, radius: number): Hit | undefined {
  let first: Hit | undefined;
  for (const box of boxes) {
    const hit = sweepBox(box, from, move, radius);
    if (hit && (!first || hit.share < first.share)) first = hit;
  }
  return first;
}

export function sweep(solids: Solids, from: Point, move: Vector3, radius: number): Hit | undefined {
  const to = move.clone().add(from);
  return sweepBoxes(solidsAlong(solids, from, to, radius + 1), from, move, radius);
}

/** The distance from `point` to the nearest solid, up to `most`. */
export function clearance(solids: Solids, point: Point, most: number): number {
  let nearest = most;
  for (const box of solidsAlong(solids, point, point, most)) {
    nearest = Math.min(nearest, offsetFrom(box, point, outward).length());
  }
  return nearest;
}
