import { Vector3, type Vector3Tuple } from 'three';
import type { Solids } from '../world/city';
import { clearance, sweep } from '../world/sweep';
import type { Handling } from './handling';
import type { Line } from './line';

/** A ring to fly through, or a pad to land on. Its numbers are round, so that a run can hold them exactly. */
export interface Gate {
  readonly position: Vector3Tuple;
  /** The way through it; about a unit long. */
  readonly facing: Vector3Tuple;
  readonly radius: number;
}

/** The cosine of the most that the line turns from one gate to the next, which keeps the next one in view. */
const IN_VIEW = 0.72;
/** Of the line's own margin: the room along the straight way between two gates. */
const SHORT_CUT_ROOM = 0.7;
/** A ring may sink this share of its radius into a wall, so that a squeeze does not make it tiny. */
const SUNK = 0.2;
const STRIDE = 3;

function rounded(vector: Vector3, steps: number): Vector3Tuple {
  // Adding 0 turns −0 into 0.
  return vector.toArray().map((value) => Math.round(value * steps) / steps + 0) as Vector3Tuple;
}

export function gateAt(position: Vector3, facing: Vector3, radius: number): Gate {
  return { position: rounded(position, 4), facing: rounded(facing, 100), radius: Math.round(2 * radius) / 2 };
}

export function layoutOf(gates: readonly Gate[]): string {
  return gates.flatMap(({ position, facing, radius }) => [...position, ...facing, radius]).join();
}

export function isSameGates(a: readonly Gate[], b: readonly Gate[]): boolean {
  return layoutOf(a) === layoutOf(b);
}

/** Whether a pilot who flies straight from one point to the other sees it, meets nothing, and stays near the line. */
export function isPlain(line: Line, from: number, to: number, solids: Solids, handling: Handling): boolean {
  const { gate, margin, scale } = handling;
  const { points, distances } = line;
  const chord = points[to].clone().sub(points[from]);
  const way = chord.clone().normalize();
  const [leaving, arriving] = [line.directionAt(distances[from]), line.directionAt(distances[to])];
  const strays = (point: Vector3): boolean => point.clone().sub(points[from]).cross(way).length() > gate.stray;
  return (
    distances[to] - distances[from] <= gate.apart &&
    // In a small craft's corners, gates that each faced much the same way would stand in a heap.
    Math.min(scale ? 1 : leaving.dot(arriving), leaving.dot(way), way.dot(arriving)) > IN_VIEW &&
    !points.slice(from, to).some(strays) &&
    !sweep(solids, points[from], chord, SHORT_CUT_ROOM * margin)
  );
}

/** As few points as make the way plain, with one at each of `fixed`, which ends with the finish. */
export function gatePoints(line: Line, fixed: readonly number[], solids: Solids, handling: Handling): number[] {
  const chosen: number[] = [];
  let last = 0;
  for (const goal of fixed) {
    while (last < goal) {
      // Even shares of what is left, so that no gate crowds the fixed one.
      const shares = Math.ceil((line.distances[goal] - line.distances[last]) / handling.gate.apart);
      let next = last + Math.ceil((goal - last) / shares);
      if (next === goal && !isPlain(line, last, goal, solids, handling)) next = last + Math.ceil(0.6 * (goal - last));
      while (next > last + STRIDE && !isPlain(line, last, next, solids, handling)) next -= STRIDE;
      chosen.push(next);
      last = next;
    }
  }
  return chosen;
}

export function gateOn(line: Line, index: number, solids: Solids, widest: number): Gate {
  const position = line.points[index];
  const radius = clearance(solids, position, widest * (1 - SUNK)) / (1 - SUNK);
  return gateAt(position, line.directionAt(line.distances[index]), radius);
}

/** Negative before the gate's plane. */
export function depthPast({ position, facing }: Gate, { x, y, z }: Vector3): number {
  return (x - position[0]) * facing[0] + (y - position[1]) * facing[1] + (z - position[2]) * facing[2];
}

export interface Crossing {
  /** Of the move. */
  readonly share: number;
  readonly offCentre: number;
}

/** Where a move from `from` to `to` goes forward through a gate's plane. */
export function crossing(gate: Gate, from: Vector3, to: Vector3): Crossing | undefined {
  const [before, after] = [depthPast(gate, from), depthPast(gate, to)];
  if (before >= 0 || after < 0) return undefined;
  const share = before / (before - after);
  return {
    share,
    offCentre: from
      .clone()
      .lerp(to, share)
      .distanceTo(new Vector3(...gate.position)),
  };
}
