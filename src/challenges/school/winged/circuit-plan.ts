// Lays a circuit round a runway, on the side and at the size that the hills and towers leave room for.
import { Vector3 } from 'three';
import type { Route } from '../../../courses/course';
import { planned } from '../../../courses/plans';
import { GLIDE_SLOPE } from '../../../sim/final';
import { GLIDE } from '../../../world/airfields';
import { around, middleZ, raised } from '../../../world/bounds';
import type { Runway } from '../../../world/chunk';
import type { City } from '../../../world/city';
import { CLIMB_OUT, routeThrough } from './route';

/** In metres. A turn this wide needs under 30° of bank at circuit speed. */
const TURN = { radius: 480, points: 8 } as const;
const HEIGHT = 150;
const RING_RADIUS = 32;
/** In metres: the room kept under the line, and to each side of it. */
const ROOM = { below: 40, aside: 70 } as const;
const STEEPEST_DESCENT = 0.08;
/** In metres, the smallest first: the downwind leg's distance from the runway, and the length of the final approach. */
const SIZES = [
  [1000, 1200],
  [1000, 1900],
  [1600, 1200],
  [1600, 2400],
] as const;
const AIRFIELDS_TRIED = 6;
const SPACING = 100;

interface Draft {
  readonly points: Vector3[];
  readonly ringed: number[];
}

/** On the plan. A `side` of −1 turns left. Each turn has a ring at its middle and at its end, and so has the downwind leg. */
function outline(runway: Runway, side: number, width: number, final: number): Draft {
  const points = [new Vector3(runway.minX + 30, 0, middleZ(runway))];
  const ringed: number[] = [];
  let heading = 0;
  const step = (length: number, turn = 0): void => {
    const way = heading + turn / 2;
    points.push(new Vector3(Math.cos(way), 0, Math.sin(way)).multiplyScalar(length).add(points[points.length - 1]));
    heading += turn;
  };
  const fly = (length: number, count = Math.ceil(length / SPACING), turn = 0): void => {
    for (let i = 0; i < count; i++) step(length / count, turn / count);
  };
  const ring = (): number => ringed.push(points.length - 1);
  const halfCircuit = (): void => {
    for (let eighth = 0; eighth < 4; eighth++) {
      if (eighth === 2) fly(width - 2 * TURN.radius);
      fly((TURN.radius * Math.PI) / 4, TURN.points / 2, (side * Math.PI) / 4);
      ring();
    }
  };
  // A long final goes with a long climb, since both are for getting over high ground.
  const upwind = final + 100;
  fly(upwind);
  ring();
  halfCircuit();
  for (let half = 0; half < 2; half++) {
    fly((upwind + final + 30 - GLIDE.aimingPoint) / 2);
    ring();
  }
  halfCircuit();
  return { points, ringed };
}

/** Gives the points their heights. Returns by how many metres the worst of them is too low, having climbed all it can. */
function setHeights({ points }: Draft, level: number, final: number, topAt: (point: Vector3) => number): number {
  const { distances, length } = routeThrough(
    points.map((point) => point.setY(0)),
    [],
    0,
  ).line;
  const highest = distances.map((along) =>
    Math.min(
      CLIMB_OUT.slope * Math.max(0, along - CLIMB_OUT.roll),
      GLIDE_SLOPE * final + STEEPEST_DESCENT * (length - along),
    ),
  );
  // The runway's own line is kept clear already.
  const floors = points.map((point) => (Math.abs(point.z - points[0].z) < 1 ? 0 : topAt(point) - level + ROOM.below));
  const height = Math.max(HEIGHT, ...floors);
  for (const [i, point] of points.entries()) point.y = level + 1 + Math.min(height, highest[i]);
  return Math.max(...floors.map((floor, i) => floor - highest[i]));
}

function search(city: City): Route {
  const roughlyAt = ({ x, z }: Vector3): number => {
    const { level, height } = city.geography.skylineAt(x, z);
    return Math.max(city.groundAt(x, z), level + height);
  };
  const solidAt = ({ x, z }: Vector3): number =>
    city
      .boxesIn(raised(around(x, z, ROOM.aside), 0, city.geography.highest))
      .reduce((top, { maxY }) => Math.max(top, maxY), 0);
  let best: { route: Route; short: number } | undefined;
  for (const [width, final] of SIZES) {
    for (let number = 0; number < AIRFIELDS_TRIED; number++) {
      const { runway } = city.geography.airfield(number);
      for (const side of [-1, 1]) {
        const draft = outline(runway, side, width, final);
        // Buildings are slow to make, so they are only looked at where the ground and the skyline leave room.
        const rough = setHeights(draft, runway.level, final, roughlyAt);
        const short = rough > 0 ? rough + HEIGHT : setHeights(draft, runway.level, final, solidAt);
        if (!best || short < best.short) best = { short, route: routeThrough(draft.points, draft.ringed, RING_RADIUS) };
        if (short <= 0) return best.route;
      }
    }
  }
  return best?.route as Route;
}

export function circuitIn(city: City): Route {
  return planned(city, 'circuit', () => search(city));
}
