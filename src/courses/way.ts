// A course that is written down, as a few points for a smooth line to pass through.
import { Vector3 } from 'three';
import { Line } from './line';

/** A marked point has a ring, and so has the last. */
export type Way = readonly (readonly [x: number, y: number, z: number, mark?: 'ring'])[];

/** The way of the line at `here`. The nearer neighbour has the more say, so a short stretch stays straight. */
function tangentAt(before: Vector3 | undefined, here: Vector3, after: Vector3 | undefined): Vector3 {
  const [into, out] = [before && here.clone().sub(before), after?.clone().sub(here)];
  return [into, out]
    .reduce<Vector3>((sum, chord) => (chord ? sum.addScaledVector(chord, 1 / chord.lengthSq()) : sum), new Vector3())
    .normalize();
}

/** With points about `spacing` apart. `marked` are those that have a ring. */
export function lineThrough(way: Way, spacing: number): { line: Line; marked: number[] } {
  const knots = way.map(([x, y, z]) => new Vector3(x, y, z));
  const tangents = knots.map((knot, i) => tangentAt(knots[i - 1], knot, knots[i + 1]));
  const line = new Line([knots[0]]);
  const marked: number[] = [];
  for (let i = 1; i < knots.length; i++) {
    const [from, to] = [knots[i - 1], knots[i]];
    const length = from.distanceTo(to);
    const count = Math.ceil(length / spacing);
    const points = Array.from({ length: count }, (_, step) => {
      // Hermite's cubic.
      const t = (step + 1) / count;
      return from
        .clone()
        .lerp(to, t * t * (3 - 2 * t))
        .addScaledVector(tangents[i - 1], length * t * (1 - t) * (1 - t))
        .addScaledVector(tangents[i], length * t * t * (t - 1));
    });
    line.extend(points);
    if (way[i][3] || i === knots.length - 1) marked.push(line.points.length - 1);
  }
  return { line, marked };
}
