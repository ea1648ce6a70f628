// A glider's numbered courses: the odd ones go round turn points, and the even ones along a ridge.
import type { Vector3 } from 'three';
import { airIn, STILL_AIR } from '../../world/air/air';
import { around, raised } from '../../world/bounds';
import type { City } from '../../world/city';
import type { Land } from '../../world/lands';
import { memo } from '../../world/memo';
import type { Course } from '../course';
import { gateAt } from '../gates';
import type { Handling } from '../handling';
import { Line } from '../line';
import { timesToBeat } from '../medals';
import { planned } from '../plans';
import { type FlightPlan, planFlight, TICK } from './flight-plan';
import { ridgeTasks } from './ridge-task';
import { thermalTasks } from './thermal-task';

/**
 * Each has air of its own. The wind, in m/s, is within the 15 to 25 kt that is published as best for a ridge.
 * `ring` is how many metres over the line a ring's middle is. It is tuned, to leave little height to dive away.
 */
// biome-ignore format: a table
const STYLES = {
  turnPoints: { name: 'Turn points', blurb: 'circle up under the clouds', weather: 'fair', wind: 0, ring: 28, speeds: [34] },
  ridge: { name: 'Ridge run', blurb: 'out and back along the slope, turning away from it', weather: 'clear', wind: 12, ring: 18, speeds: [46, 42, 38, 34, 31, 28] },
  street: { name: 'Cloud street', blurb: 'slow down in lift, and speed up between', weather: 'fair', wind: 0, ring: 22, speeds: [40] },
} as const;
/** So many courses lie about each airfield. */
const PER_AIRFIELD = 6;
/** A course is planned at the fastest of its style's speeds that loses less than this share of its length in height. Tuned. */
const SUSTAINED = 0.005;
/** In metres: the squares that the tops of the solids are known by. */
const SQUARE = 64;
const MOST_RAISES = 12;

export interface SoaringCourse extends Course {
  /** For each gate: the core of the last thermal on the way to it. */
  readonly thermals: readonly (Vector3 | undefined)[];
}

/** Flat land has no ridge, so there the run is from cloud to cloud. */
export function soaringStyleOf(number: number, land: Land): (typeof STYLES)[keyof typeof STYLES] {
  if (number % 2 === 1) return STYLES.turnPoints;
  return land === 'river' ? STYLES.street : STYLES.ridge;
}

function plan(city: City, handling: Handling, number: number): SoaringCourse {
  const style = soaringStyleOf(number, city.land);
  const { minX: x, minZ: z, level: y } = city.geography.airfield(Math.floor((number - 1) / PER_AIRFIELD)).runway;
  const rank = ((number - 1) % PER_AIRFIELD) >> 1;
  const { start, waypoints } =
    style === STYLES.ridge
      ? ridgeTasks(city, { x, y, z })[rank]
      : thermalTasks(city, handling, { x, y, z }, style === STYLES.street)[rank];
  const air = { ...STILL_AIR, ...airIn(city.geography, style.weather, style.wind), gusts: 0, isWide: true };
  const tops = memo(2048, (column, row) => {
    const square = around(column * SQUARE, row * SQUARE, SQUARE);
    return Math.max(0, ...city.boxesIn(raised(square, 0, Infinity)).map(({ maxY }) => maxY));
  });
  const lackAt = (at: Vector3): number =>
    tops(Math.round(at.x / SQUARE), Math.round(at.z / SQUARE)) + handling.margin - at.y;

  /** From as low a start as clears everything. The lift is weaker higher up, so each raise is a little more than the lack. */
  const flown = (speed: number): FlightPlan => {
    const from = start.clone();
    for (let raises = 0; ; raises++) {
      const flight = planFlight(city, air, handling, from, waypoints, speed);
      const lack = Math.max(...flight.points.map(lackAt));
      if (lack <= 0 || raises === MOST_RAISES) return flight;
      from.y += 1.3 * lack + 5;
    }
  };

  let flight!: FlightPlan;
  let line!: Line;
  for (const speed of style.speeds) {
    flight = flown(speed);
    line = new Line(flight.points);
    if (line.points[0].y - line.pointAt(line.length).y < SUSTAINED * line.length) break;
  }
  const distances = flight.gates.map((i) => line.distances[i]);
  const gates = distances.map((along) =>
    gateAt(
      line.pointAt(along).add({ x: 0, y: style.ring, z: 0 }),
      line.directionAt(along).setY(0).normalize(),
      handling.gate.radius,
    ),
  );
  const thermals = waypoints.flatMap(({ isGate }, i) =>
    isGate ? [waypoints.slice(0, i + 1).findLast(({ climb }) => climb !== undefined)?.at] : [],
  );
  return { thermals, line, gates, distances, speeds: flight.speeds, ...timesToBeat(flight.gates.map((i) => i * TICK)) };
}

export function soaringCourseOf(city: City, { handling }: { handling: Handling }, number: number): SoaringCourse {
  return planned(city, `soaring/${number}`, () => plan(city, handling, number));
}
