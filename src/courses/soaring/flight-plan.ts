// A glider as a point with a polar, flown through the real air. What it does is a soaring course's line and its par.
import { Vector3 } from 'three';
import { GRAVITY } from '../../core/constants';
import { type Air, windAt } from '../../world/air/air';
import type { Solids } from '../../world/city';
import type { Energy, Handling } from '../handling';

/** A place to fly to. Only its x and z count. */
export interface Waypoint {
  readonly at: Vector3;
  /** It is a thermal's core: to slow down for, and to circle in until so many metres are gained. */
  readonly climb?: number;
  readonly isGate?: boolean;
  /** It is only faced, which sets the way that a turn goes. */
  readonly isFaced?: boolean;
}

export interface FlightPlan {
  readonly points: Vector3[];
  /** Over the ground, at each point. */
  readonly speeds: number[];
  /** The index of each point that has a gate. */
  readonly gates: number[];
}

/** In seconds. */
export const TICK = 0.5;
/** Tuned, like all of these: the most that the bank's tangent and the speed change in a second. */
const RATES = { bank: 0.3, speed: 1 } as const;
/** In metres: how far ahead it steers for, and how near a thermal it slows down. */
const LOOKS = { ahead: 130, slowing: 300 } as const;
/** The share of the lift that it counts on, since no pilot is always in the best of it. */
const LIFT_USED = 0.9;
/** In m/s of sink for each m/s of wind: what it allows for the gusts, which it does not feel. */
const ROUGHNESS = 0.015;
/** The cosine of the angle within which it faces a place. */
const FACING = 0.8;
/** In ticks. However weak a thermal is, it is left. */
const LONGEST_CLIMB = 260;
/** In metres: true speed exceeds indicated by about the height over this. */
const THINNING = 20_000;

const within = (value: number, most: number): number => Math.max(-most, Math.min(most, value));

/** `cruise` is the indicated speed between thermals. */
export function planFlight(
  solids: Solids,
  air: Air,
  handling: Handling,
  start: Vector3,
  waypoints: readonly Waypoint[],
  cruise: number,
): FlightPlan {
  const { parasite, induced, slowest, hardestTurn } = handling.pace as Energy;
  const plan: FlightPlan = { points: [], speeds: [], gates: [] };
  const [at, wind] = [start.clone(), new Vector3()];
  const toward = (place: Vector3): Vector3 => place.clone().sub(at).setY(0);
  const way = toward(waypoints[0].at).normalize();
  const faces = (place: Vector3): boolean => toward(place).normalize().dot(way) > FACING;
  let [speed, bank] = [handling.startSpeed, 0];

  /** One tick, steering for a place as if it lay `reach` away. */
  const fly = (place: Vector3, reach: number, wanted: number): void => {
    const thin = 1 + at.y / THINNING;
    const [airspeed, following] = [speed * thin, windAt(wind, solids, air, at).dot(way)];
    const ground =
      following + Math.sqrt(airspeed * airspeed - wind.x * wind.x - wind.z * wind.z + following * following);
    const [right, to] = [new Vector3(-way.z, 0, way.x), toward(place).normalize()];
    const aside = to.dot(way) > 0 ? to.dot(right) : Math.sign(to.dot(right));
    bank += within(within((2 * ground * ground * aside) / (reach * GRAVITY), hardestTurn) - bank, RATES.bank * TICK);
    const gaining = within((wanted - speed) / 3, RATES.speed);
    const drag = parasite * speed * speed + (induced * (1 + bank * bank)) / (speed * speed);
    plan.points.push(at.clone());
    plan.speeds.push(ground);
    way.addScaledVector(right, (GRAVITY * bank * TICK) / ground).normalize();
    at.addScaledVector(way, ground * TICK);
    at.y +=
      TICK *
      (Math.min(wind.y, LIFT_USED * wind.y) - ROUGHNESS * air.wind - (airspeed * (drag + gaining * thin)) / GRAVITY);
    speed += gaining * TICK;
  };

  for (const [i, { at: place, climb, isGate, isFaced }] of waypoints.entries()) {
    const radius = handling.turn * (1 + (2 * at.y) / THINNING);
    // A sixth of a turn further round the circle than the craft is.
    const onCircle = (): Vector3 => {
      const { x, z } = toward(place).setLength(-radius);
      return new Vector3(0.5 * x - 0.866 * z, 0, 0.866 * x + 0.5 * z).add(place);
    };
    while (isFaced ? !faces(place) : toward(place).length() > LOOKS.ahead) {
      const isNearLift = climb !== undefined && toward(place).length() < LOOKS.slowing;
      fly(climb && isNearLift ? onCircle() : place, LOOKS.ahead, isNearLift || isFaced ? slowest : cruise);
    }
    if (isGate) plan.gates.push(plan.points.length - 1);
    if (!climb) continue;
    const [top, last] = [at.y + climb, plan.points.length + LONGEST_CLIMB];
    while ((at.y < top && plan.points.length < last) || !faces(waypoints[i + 1].at)) fly(onCircle(), radius, slowest);
  }
  // The line runs on past the finish.
  for (let i = 0; i < 4; i++) fly(at.clone().add(way), LOOKS.ahead, cruise);
  return plan;
}
