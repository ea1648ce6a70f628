import { Vector3 } from 'three';
import { densityAt, SEA_LEVEL_DENSITY } from '../flight/density';
import { type Air, windAt } from '../world/air/air';
import type { Solids } from '../world/city';
import type { Actor } from './actor';

/** What the dials of a panel show. SI units and radians, but loads are in g. */
export interface Readings {
  /** Indicated. */
  readonly airspeed: number;
  readonly altitude: number;
  readonly climb: number;
  /** By total energy, and its average. Both are 0 in a craft with no variometer. */
  readonly netClimb: number;
  readonly meanClimb: number;
  /** Positive with the air coming from the right. */
  readonly slip: number;
  readonly pitch: number;
  readonly bank: number;
  readonly heading: number;
  readonly turnRate: number;
  /** How far from straight down the ball hangs, to the right. */
  readonly ball: number;
  readonly load: number;
  readonly mostLoad: number;
  readonly leastLoad: number;
  readonly rpm: number;
  /** 0..1. */
  readonly flaps: number;
  /** In seconds. */
  readonly time: number;
}

export type Instrumented = Pick<Actor, 'figure' | 'physics' | 'senses' | 'instruments' | 'variometer'>;

/** For a craft that has no tachometer. Only the look of its propellers follows it. */
const MOST_RPM = 22_000;

const wind = new Vector3();

/** A recorded flight has no instruments, so its speed through the air is worked out. */
function airspeedOf({ figure: { pose, velocity } }: Instrumented, solids: Solids, air: Air): number {
  const speed = windAt(wind, solids, air, pose.position).distanceTo(velocity);
  return speed * Math.sqrt(densityAt(pose.position.y) / SEA_LEVEL_DENSITY);
}

export function readingsOf(actor: Instrumented, solids: Solids, air: Air): Readings {
  const { pose, velocity, surfaces, time } = actor.figure;
  const { felt, mostLoad, leastLoad, turnRate } = actor.senses;
  return {
    ...{ mostLoad, leastLoad, turnRate, time },
    airspeed: actor.instruments?.airspeed ?? airspeedOf(actor, solids, air),
    altitude: pose.position.y,
    climb: velocity.y,
    netClimb: actor.variometer?.climb ?? 0,
    meanClimb: actor.variometer?.average ?? 0,
    slip: actor.instruments?.slip ?? 0,
    pitch: pose.pitch,
    bank: pose.bank,
    heading: pose.heading,
    ball: Math.atan2(-felt.x, felt.y),
    load: felt.y,
    rpm: actor.physics.instruments?.rpm ?? MOST_RPM * surfaces.power,
    flaps: surfaces.flaps,
  };
}
