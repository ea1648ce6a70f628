// Where a ridge run goes: out and back across the wind, along the slope that lifts it most.
import { Vector3 } from 'three';
import { obstaclesOf } from '../../world/air/obstacles';
import type { Point } from '../../world/bounds';
import type { City } from '../../world/city';
import { DOWNWIND } from '../../world/weather/weathers';
import type { Task } from './thermal-task';

/** In metres, and in number. The lattice's rows lie along the wind. */
const APART = { rows: 200, places: 100 } as const;
const SIZE = { rows: 64, places: 120 } as const;
/** In rows: the length of a beat. */
const BEAT = 9;
/** In places for each row: the ways that a beat may lie. */
const SLANTS = [-1, -0.5, 0, 0.5, 1];
/** So many of the likeliest beats are looked at closely. */
const SHORTLIST = 900;
/** In metres, and tuned: over the ground, to either side, between two courses, and upwind of the far end for the turn. */
const ROOM = { height: 70, aside: 70, apart: 1200, turn: 2000 } as const;
/** The share of its merit that a beat has when flown from its other end, which a land with few ridges needs. Tuned. */
const AGAIN = 0.7;

const downwind = new Vector3(DOWNWIND.x, 0, DOWNWIND.z);
const byMerit = (a: { merit: number }, b: { merit: number }): number => b.merit - a.merit;

/** The best runs about a place, in order. */
export function ridgeTasks(city: City, near: Point): Task[] {
  const obstacles = obstaclesOf(city);
  const placeOf = (row: number, place: number): Vector3 =>
    new Vector3(DOWNWIND.z, 0, -DOWNWIND.x)
      .multiplyScalar((row - SIZE.rows / 2) * APART.rows)
      .addScaledVector(downwind, (place - SIZE.places / 2) * APART.places)
      .add(near);
  const slopes = Array.from({ length: SIZE.rows }, (_, row) =>
    Array.from({ length: SIZE.places }, (_, place) => obstacles.ridgeSlope(placeOf(row, place), 2 * ROOM.height)),
  );
  const beats: { row: number; place: number; slant: number; merit: number }[] = [];
  for (let row = 0; row < SIZE.rows - BEAT; row++) {
    for (let place = BEAT; place < SIZE.places - BEAT; place++) {
      for (const slant of SLANTS) {
        let merit = 0;
        for (let i = 0; i <= BEAT; i++) merit += slopes[row + i][place + Math.round(slant * i)];
        if (merit > 0) beats.push({ row, place, slant, merit });
      }
    }
  }
  // The shortlist is spread out, or it would all be one mountain.
  const counts = new Map<number, number>();
  const likely = beats.sort(byMerit).filter(({ row, place }) => {
    const square = (row >> 2) * SIZE.places + (place >> 3);
    return (counts.set(square, (counts.get(square) ?? 0) + 1).get(square) ?? 0) <= 3 * SLANTS.length;
  });
  // A beat is flown level, so a peak anywhere along it lifts all of it out of the best air.
  const rated = likely.slice(0, SHORTLIST).map(({ row, place, slant }) => {
    const route = Array.from({ length: BEAT + 1 }, (_, i) => placeOf(row + i, place + slant * i));
    const level = ROOM.height + Math.max(...route.map(({ x, z }) => city.groundAt(x + ROOM.aside * DOWNWIND.x, z)));
    const lifts = route.map((at) => obstacles.ridgeSlope(at, Math.max(0, level - obstacles.groundAt(at.x, at.z))));
    return { route, level, merit: lifts.reduce((sum, lift) => sum + lift) };
  });
  const chosen: typeof rated = [];
  for (const beat of rated.sort(byMerit))
    if (chosen.every(({ route }) => route[0].distanceTo(beat.route[0]) > ROOM.apart)) chosen.push(beat);
  const reversed = chosen.map(({ route, level, merit }) => ({
    route: [...route].reverse(),
    level,
    merit: AGAIN * merit,
  }));
  return [...chosen, ...reversed].sort(byMerit).map(({ route, level }) => ({
    start: route[0].clone().setY(level),
    waypoints: [
      ...[3, 6, 9].map((i) => ({ at: route[i], isGate: true })),
      { at: route[BEAT].clone().addScaledVector(downwind, -ROOM.turn), isFaced: true },
      ...[5, 2, 0].map((i) => ({ at: route[i], isGate: true })),
    ],
  }));
}
