// Where a ridge run goes: across the wind, along the slopes that lift it most.
import { Vector3 } from 'three';
import { obstaclesOf } from '../../world/air/obstacles';
import type { Point } from '../../world/bounds';
import type { City } from '../../world/city';
import { DOWNWIND } from '../../world/weather/weathers';
import type { Task } from './thermal-task';

/** In metres: the lattice's rows lie across the wind, one after another, and its places along it. */
const APART = { rows: 200, places: 100 } as const;
const SIZE = { rows: 56, places: 110 } as const;
/** In rows. */
const LENGTH = 22;
/** In metres over the ground. */
const HEIGHT = 90;
/** Tuned, against the air's slope: the cost of each metre of change in the ground, of a bend, and of a place used before. */
const COSTS = { uneven: 0.002, bend: 0.03, used: 0.5 } as const;

interface Trail {
  readonly at: Vector3;
  readonly merit: number;
  readonly before?: Trail;
}

/** The best run about a place, or with a `rank` over 0, the best that keeps off so many better ones. */
export function ridgeTask(city: City, near: Point, rank: number): Task {
  const obstacles = obstaclesOf(city);
  const lattice = Array.from({ length: SIZE.rows }, (_, row) =>
    Array.from({ length: SIZE.places }, (_, place) => {
      const [across, along] = [(row - SIZE.rows / 2) * APART.rows, (place - SIZE.places / 2) * APART.places];
      const x = near.x + DOWNWIND.x * along + DOWNWIND.z * across;
      const z = near.z + DOWNWIND.z * along - DOWNWIND.x * across;
      const at = new Vector3(x, obstacles.groundAt(x, z), z);
      return { at, merit: obstacles.ridgeSlope(at, HEIGHT) };
    }),
  );
  const route: Vector3[] = [];
  for (let run = 0; run <= rank; run++) {
    for (const spot of lattice.flat())
      if (route.some((at) => at.distanceTo(spot.at) < 2 * APART.rows)) spot.merit -= COSTS.used;
    // Each round makes the best trail to every place one row longer.
    let trails: Trail[][] = lattice;
    for (let length = 1; length < LENGTH; length++) {
      trails = trails.slice(0, -1).map((ends, row) =>
        lattice[row + length].map(({ at, merit }, place) => {
          let best: Trail = { at, merit: -Infinity };
          for (let bend = -1; bend <= 1; bend++) {
            const before = ends[place + bend];
            if (!before) continue;
            const sum = before.merit + merit - COSTS.uneven * Math.abs(at.y - before.at.y) - COSTS.bend * bend * bend;
            if (sum > best.merit) best = { at, merit: sum, before };
          }
          return best;
        }),
      );
    }
    route.length = 0;
    let trail: Trail | undefined = trails.flat().reduce((a, b) => (b.merit > a.merit ? b : a));
    for (; trail; trail = trail.before) route.push(trail.at);
  }
  // Toward the higher end, so that the lift is needed.
  if (route[0].y > route[LENGTH - 1].y) route.reverse();
  const [start, ...rest] = route;
  return {
    start: start.clone().setY(start.y + HEIGHT),
    waypoints: rest.map((at, i) => ({ at, isGate: i % 2 === 0 && i > 0 })),
  };
}
