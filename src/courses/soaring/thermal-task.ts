// Where a race from thermal to thermal goes.
import { Vector3 } from 'three';
import { airIn, STILL_AIR, windAt } from '../../world/air/air';
import { obstaclesOf } from '../../world/air/obstacles';
import type { Point } from '../../world/bounds';
import type { City } from '../../world/city';
import { fieldOf } from '../../world/weather/clouds';
import type { Handling } from '../handling';
import type { Waypoint } from './flight-plan';

export interface Task {
  readonly start: Vector3;
  readonly waypoints: readonly Waypoint[];
}

/** In cells of the clouds' field, each way. */
const REACH = 4;
/** In metres, and tuned: over all that lies under the route, gained in each thermal, and out to a turn point. */
const ROUTE = { height: 260, climb: 135, aside: 750, stride: 250 } as const;
/** In m/s of climb, for each metre from the place asked for. Tuned: a nearer thermal may be a little weaker. */
const FARNESS = 4e-5;
/** In m/s. Tuned: there is more to see over land. */
const OVER_WATER = 0.3;
/** The share of the way to its cloud from which a thermal is wide enough to circle in. Tuned. */
const WIDE_FROM = 0.22;
/** Towers and their masts vary about the skyline's height by up to this factor. */
const TALLEST = 1.5;

/** The cores about a place, in fair weather with no wind. Each lies at the height of its ground. */
function coresNear(city: City, { x, z }: Point): Vector3[] {
  const field = fieldOf(city.geography, 'cumulus');
  const cores: Vector3[] = [];
  for (let row = -REACH; row <= REACH; row++) {
    for (let column = -REACH; column <= REACH; column++) {
      const cloud = field.cloudOver(x + column * field.cell, z + row * field.cell, 0);
      if (cloud) cores.push(new Vector3(cloud.x, obstaclesOf(city).groundAt(cloud.x, cloud.z), cloud.z));
    }
  }
  return cores;
}

/** About the highest land or tower under a route. */
function highestUnder({ geography }: City, route: readonly Vector3[]): number {
  let highest = 0;
  for (const [i, to] of route.slice(1).entries()) {
    const strides = Math.ceil(to.distanceTo(route[i]) / ROUTE.stride);
    for (let stride = 0; stride <= strides; stride++) {
      const { x, z } = route[i].clone().lerp(to, stride / strides);
      highest = Math.max(highest, geography.groundAt(x, z) + TALLEST * geography.skylineAt(x, z).height);
    }
  }
  return highest;
}

/**
 * Routes through two thermals each, the best first, and no two from the same one. A `street` runs straight through
 * both, and turns off to its finish. Otherwise each is climbed in, and there is a turn point after each, and then the finish.
 */
export function thermalTasks(city: City, handling: Handling, near: Point, isStreet: boolean): Task[] {
  const air = { ...STILL_AIR, ...airIn(city.geography, 'fair', 0), isWide: true };
  const cores = coresNear(city, near);
  const rated = cores.flatMap((first) =>
    cores.flatMap((second) => {
      const way = second.clone().sub(first).setY(0);
      const apart = way.length();
      if (apart < handling.legs[0] || apart > handling.legs[1]) return [];
      way.normalize();
      const place = (along: number, aside: number): Vector3 =>
        new Vector3(-way.z, 0, way.x).multiplyScalar(aside).addScaledVector(way, along).add(first);
      const { climb, aside } = ROUTE;
      const waypoints: Waypoint[] = isStreet
        ? [
            { at: first, climb: 0, isGate: true },
            { at: second, climb: 0, isGate: true },
            { at: place(apart + 1.5 * aside, aside), isGate: true },
          ]
        : [
            { at: first, climb },
            { at: place(apart / 2, aside), isGate: true },
            { at: second, climb },
            { at: place(apart + aside, -aside), isGate: true },
            { at: place(apart - aside, -1.5 * aside), isGate: true },
          ];
      const start = place(-handling.runIn, 0);
      start.y = highestUnder(city, [start, ...waypoints.map(({ at }) => at)]) + ROUTE.height;
      for (const { y } of [first, second]) start.y = Math.max(start.y, y + WIDE_FROM * (city.geography.cloudBase - y));
      const lifts = [first, second].map(
        (core) => windAt(way.clone(), city, air, { x: core.x + handling.turn, y: start.y + climb, z: core.z }).y,
      );
      return {
        first,
        start,
        waypoints,
        merit:
          Math.min(...lifts) - FARNESS * first.distanceTo(near) - (city.isWater(first.x, first.z) ? OVER_WATER : 0),
      };
    }),
  );
  rated.sort((a, b) => b.merit - a.merit);
  return rated.filter((task) => task === rated.find(({ first }) => first === task.first));
}
