import type { Vector3 } from 'three';
import type { Route } from '../../../courses/course';
import { gateAt } from '../../../courses/gates';
import { Line } from '../../../courses/line';

/** The run before lifting off, in metres, and a climb that the weakest aeroplane can hold on a high airfield. */
export const CLIMB_OUT = { roll: 480, slope: 0.065 } as const;

/** `ringed` are the indices of the points that have a ring. */
export function routeThrough(points: readonly Vector3[], ringed: readonly number[], radius: number): Route {
  const line = new Line(points);
  const distances = ringed.map((i) => line.distances[i]);
  return {
    line,
    distances,
    gates: distances.map((along) => gateAt(line.pointAt(along), line.directionAt(along), radius)),
  };
}
