// The shape of a line between two places where it runs straight.
import { Vector3 } from 'three';
import { ease } from '../world/random';
import type { Handling } from './handling';
import type { Rhythm } from './relief/rhythm';

/** A place on a line, and the level unit direction there. */
export interface Waypoint {
  readonly position: Vector3;
  readonly direction: Vector3;
  /** The line's rise in a metre there. Without it, the line is level. */
  readonly slope?: number;
  readonly rhythm?: Rhythm;
}

/** The sine of the angle under which two directions are joined by an S and not by a corner. */
const NEARLY_PARALLEL = 0.2;

/** Positive where `b` lies to the right of `a`, seen from above. */
export function rightOf(a: Vector3, b: Vector3): number {
  return a.x * b.z - a.z * b.x;
}

/** Turned to the right by the angle whose half has this tangent, which needs no trigonometry. */
export function turned({ x, z }: Vector3, halfTangent: number): Vector3 {
  const scale = 1 + halfTangent * halfTangent;
  const [cos, sin] = [(2 - scale) / scale, (2 * halfTangent) / scale];
  return new Vector3(x * cos - z * sin, 0, x * sin + z * cos);
}

export function moved({ position, direction }: Waypoint, forward: number): Waypoint {
  return { position: position.clone().addScaledVector(direction, forward), direction };
}

/** A Bézier curve, without its first point. */
function curve(handles: readonly Vector3[], spacing: number): Vector3[] {
  const length = handles.slice(1).reduce((sum, handle, i) => sum + handle.distanceTo(handles[i]), 0);
  const count = length < 0.5 ? 0 : Math.ceil(length / spacing);
  const work = handles.map(() => new Vector3());
  return Array.from({ length: count }, (_, i) => {
    for (let h = 0; h < handles.length; h++) work[h].copy(handles[h]);
    for (let left = handles.length - 1; left > 0; left--) {
      for (let h = 0; h < left; h++) work[h].lerp(work[h + 1], (i + 1) / count);
    }
    return work[0].clone();
  });
}

export function straight(from: Waypoint, to: Waypoint, spacing: number): Vector3[] {
  return curve([from.position, to.position], spacing);
}

/** Three handles in a row at each end, so that the bend builds up from nothing and a wing has time to roll. */
function swing(from: Waypoint, to: Waypoint, handle: number, spacing: number): Vector3[] {
  const leaving = [0, 1, 2].map((i) => moved(from, i * handle).position);
  return curve([...leaving, ...[2, 1, 0].map((i) => moved(to, -i * handle).position)], spacing);
}

function planView(from: Waypoint, to: Waypoint, spacing: number): Vector3[] {
  const gap = to.position.clone().sub(from.position);
  const sine = rightOf(from.direction, to.direction);
  const [before, after] = [rightOf(gap, to.direction) / sine, rightOf(from.direction, gap) / sine];
  if (Math.abs(sine) < NEARLY_PARALLEL || before <= 0 || after <= 0) return swing(from, to, gap.length() / 5, spacing);
  const reach = Math.min(before, after);
  const [entry, exit] = [moved(from, before - reach), moved(to, reach - after)];
  return [
    ...straight(from, entry, spacing),
    ...swing(entry, exit, 0.3 * reach, spacing),
    ...straight(exit, to, spacing),
  ];
}

/** The points after `from`, up to `to`; or nothing, if they would turn or climb more sharply than the craft may. */
export function leg(from: Waypoint, to: Waypoint, { spacing, turn, pull, steepest }: Handling): Vector3[] | undefined {
  const points = planView(from, { ...to, position: to.position.clone().setY(from.position.y) }, spacing);
  const reached: number[] = [];
  const [last, next] = [from.direction.clone(), new Vector3()];
  for (const [i, point] of points.entries()) {
    const step = next.subVectors(point, points[i - 1] ?? from.position).length();
    if (last.distanceTo(next.divideScalar(step)) * turn > step) return undefined;
    last.copy(next);
    reached.push(step + (reached[i - 1] ?? 0));
  }
  if (last.distanceTo(to.direction) * turn > spacing) return undefined;
  const [length, rise] = [reached[reached.length - 1], to.position.y - from.position.y];
  const [leaving, arriving] = [from.slope ?? 0, to.slope ?? 0];
  const [least, most] = riseRange(length, leaving, arriving, { pull, steepest });
  if (!(rise >= least && rise <= most)) return undefined;
  return points.map((point, i) => {
    const t = reached[i] / length;
    return point.setY(from.position.y + rise * ease(t) + length * sag(t, leaving, arriving));
  });
}

/** What the slopes at a leg's ends add to its height, `t` of the way along, for each metre of its length. */
export function sag(t: number, leaving: number, arriving: number): number {
  return t * (1 - t) * (leaving * (1 - t) - arriving * t);
}

type Limits = Pick<Handling, 'pull' | 'steepest'>;

/** The least and the most. An eased rise is steepest in its middle, at 1.5 times its mean, and bends most at its ends. */
export function riseRange(length: number, leaving: number, arriving: number, limits: Limits): [number, number] {
  const [steep, bent] = [(limits.steepest * length) / 1.5, (length * length) / (6 * limits.pull)];
  const middle = (length * (leaving + arriving)) / 6;
  const uneven = (length * Math.abs(leaving - arriving)) / 6;
  return [Math.max(middle - steep, 3 * middle + uneven - bent), Math.min(middle + steep, 3 * middle - uneven + bent)];
}

/** Between two level ends. */
export function mostRise(length: number, limits: Limits): number {
  return riseRange(length, 0, 0, limits)[1];
}
