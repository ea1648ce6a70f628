// Places an aeroplane's gates so that a pilot who aims at each in turn, a little late, is led along a weaving line.
import type { Vector3 } from 'three';
import { GRAVITY } from '../../core/constants';
import type { Solids } from '../../world/city';
import { clearance } from '../../world/sweep';
import { isPlain } from '../gates';
import type { Handling } from '../handling';
import { rightOf, turned } from '../legs';
import type { Line } from '../line';

/** The pull for each radian that a gate is off the nose, in g, and the seconds that the pull takes to come. */
const PILOT = { gain: 3.5, lag: 0.75 } as const;
/** Against a square metre off the line at one point: the same at a gate, the same below the line, and one more gate. */
const COSTS = { miss: 60, sinking: 10, gate: 2000 } as const;
/** In metres from a solid. Straying costs more with less than the usual room, and room past the most is not looked for. */
const ROOM = { usual: 25, most: 40 } as const;
/** In points of the line, between the places that are tried. */
const STRIDE = 5;

/** The pilot at point `at` of the line, having come by these gates. */
interface Pass {
  readonly at: number;
  readonly gates: readonly number[];
  readonly position: Vector3;
  readonly direction: Vector3;
  /** To the right, in g. */
  readonly pull: number;
  readonly cost: number;
}

/** As `gatePoints`. It keeps the best way to each place, and builds on those. */
export function turnInPoints(
  { line, speeds }: { line: Line; speeds: readonly number[] },
  fixed: readonly number[],
  solids: Solids,
  handling: Handling,
): readonly number[] {
  const { points, distances } = line;
  const hardest = handling.pace.kind === 'energy' ? handling.pace.hardestTurn : Infinity;
  const tightness = points
    .filter((_, i) => i % STRIDE === 0)
    .map((at) => ROOM.usual / clearance(solids, at, ROOM.most));

  const flown = (from: Pass, at: number): Pass => {
    let { direction, pull, cost } = from;
    const [position, way] = [from.position.clone(), from.position.clone()];
    for (let i = from.at + 1; i <= at; i++) {
      const step = Math.max(1, way.subVectors(points[i], position).dot(direction));
      const seconds = step / speeds[i];
      const wanted = PILOT.gain * rightOf(direction, way.subVectors(points[at], position).normalize());
      pull += ((Math.max(-hardest, Math.min(hardest, wanted)) - pull) * seconds) / (PILOT.lag + seconds);
      direction = turned(direction, (pull * GRAVITY * seconds) / (2 * speeds[i]));
      position.addScaledVector(direction, step).y += (points[at].y - position.y) / (at - i + 1);
      const [tight, under] = [tightness[Math.floor(i / STRIDE)], Math.max(0, points[i].y - position.y)];
      cost += tight * tight * (position.distanceToSquared(points[i]) + COSTS.sinking * under * under);
    }
    cost += COSTS.gate + COSTS.miss * position.distanceToSquared(points[at]);
    return { at, gates: [...from.gates, at], position, direction, pull, cost };
  };

  let passes: Pass[] = [{ at: 0, gates: [], position: points[0], direction: line.directionAt(0), pull: 0, cost: 0 }];
  for (let i = 1; i <= fixed[fixed.length - 1]; i++) {
    const isFixed = fixed.includes(i);
    if (!isFixed && i % STRIDE > 0) continue;
    const onward = passes
      .filter(({ at }) => distances[i] - distances[at] <= handling.gate.apart)
      .map((from) => ({ from: from.at, pass: flown(from, i) }))
      .sort((a, b) => a.pass.cost - b.pass.cost);
    const { pass } =
      onward.find(({ from }) => i - from <= STRIDE || isPlain(line, from, i, solids, handling)) ?? onward[0];
    passes = isFixed ? [pass] : [...passes, pass];
  }
  return passes[0].gates;
}
