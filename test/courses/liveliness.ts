import { Vector3 } from 'three';
import { chunkIndex } from '../../src/world/chunk';
import { clearance, sweep } from '../../src/world/sweep';
import { distanceToBox } from '../support/flying';

const UP = new Vector3(0, 1, 0);
/** In metres from a solid or the ground. */
const CLOSE = 30;
/** In m/s²: the pull of a turn banked at 20°. */
const BANKED = 9.81 * Math.tan(Math.PI / 9);
/** A turn or a change of height counts once it has gone this far one way, in radians and in metres. */
const LEAST = { turn: Math.PI / 6, height: 20 };

/** How often a value goes `least` or more in a new direction. */
function swings(values, least) {
  let [count, way, low, high] = [0, 0, values[0], values[0]];
  for (const value of values) {
    [low, high] = [Math.min(low, value), Math.max(high, value)];
    const now = way <= 0 && value - low >= least ? 1 : way >= 0 && high - value >= least ? -1 : 0;
    if (now !== 0) [count, way, low, high] = [count + 1, now, value, value];
  }
  return count;
}

/** What happens on a course: so many openings, turns, and climbs or dives, and the shares of it that are banked or pulled, and close to something. */
export function livelinessOf(city, { line, speeds }) {
  const { points, distances } = line;
  const threaded = new Set();
  for (const point of points) {
    for (const opening of city.chunk(chunkIndex(point.x), chunkIndex(point.z)).openings)
      if (distanceToBox(point, opening) < 3) threaded.add(`${opening.minX},${opening.minZ}`);
  }
  let heading = 0;
  const ways = points.slice(1).map((point, i) => new Vector3().subVectors(point, points[i]));
  const headings = ways.map((way, i) => {
    const last = ways[i - 1] ?? way;
    heading += Math.atan2(last.x * way.z - last.z * way.x, last.x * way.x + last.z * way.z);
    return heading;
  });
  const sample = points.filter((_, i) => i % 4 === 0);
  return {
    openings: threaded.size,
    turns: swings(headings, LEAST.turn),
    swoops: swings(
      points.map(({ y }) => y),
      LEAST.height,
    ),
    banked:
      points.filter((_, i) => line.bendAt(distances[i]).length() * speeds[i] ** 2 > BANKED).length / points.length,
    close: sample.filter((point) => clearance(city, point, CLOSE) < CLOSE).length / sample.length,
  };
}

/** How often a line passes under something within 30 m, or between two solids under 13 m apart; and its mean height. */
export function tightnessOf(city, { line }) {
  const free = (point, way) => 30 * (sweep(city, point, way.clone().setLength(30), 0.01)?.share ?? 1);
  const isInGap = line.points.map((point, i) => {
    const right = line.directionAt(line.distances[i]).cross(UP);
    return free(point, UP) < 30 || free(point, right) + free(point, right.negate()) < 13;
  });
  return {
    gaps: isInGap.filter((is, i) => is && !isInGap[i - 1]).length,
    height: line.points.reduce((sum, { x, y, z }) => sum + y - city.groundAt(x, z), 0) / line.points.length,
  };
}
