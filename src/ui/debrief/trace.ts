// An approach, measured along the runway that it was flown to.
import { Vector3 } from 'three';
import type { Attempt } from '../../challenges/attempt';
import type { Moment } from '../../sim/approach-log';
import { alongRunway, finalOf, GLIDE_SLOPE } from '../../sim/final';
import { gradeArrival, NEAR_AIRFIELD, type Touchdown } from '../../sim/touchdown';
import { GLIDE } from '../../world/airfields';
import { distanceToRect } from '../../world/bounds';

/** In metres before the aiming point, or before an end that fell short of it. */
const LONGEST = 1000;
/** In metres. */
const LEAST_AHEAD = 300;

export interface Point extends Moment {
  /** In metres: past the aiming point, right of the centreline, and of the wheels above the runway. */
  readonly long: number;
  readonly right: number;
  readonly up: number;
  /** In metres above the 3° path. */
  readonly high: number;
  /** In m/s. */
  readonly sink: number;
}

export interface Trace {
  readonly points: readonly Point[];
  /** The index of the first touch, or else of the last point. */
  readonly end: number;
  readonly ending: 'touchdown' | 'crash' | 'none';
  readonly isCrash: boolean;
  readonly touchdown?: Touchdown;
  /** Its ends, as `long`. Away from an airfield there is none, and the touchdown stands for the aiming point. */
  readonly runway?: { readonly from: number; readonly to: number };
}

export function traceOf({ city, player, aids, status }: Readonly<Attempt>, flown = aids.log.flown): Trace | undefined {
  const land = city.geography;
  const standing = player.physics.standingHeight;
  const { moments, arrival, isCrash = false } = flown;
  const touch = arrival ? moments.findIndex(({ time, isOnGround }) => isOnGround && time >= arrival.began) : -1;
  const last = moments.at(touch);
  if (!last || moments.length < 2) return undefined;
  const { position, velocity } = last;
  const { grounds, runway } = land.airfieldNear(position.x, position.z);
  const out = distanceToRect(grounds, position.x, position.z);
  const isAtAirfield = status.isApproach || out <= NEAR_AIRFIELD || (!arrival && finalOf(land, position, velocity));
  const { aim } = isAtAirfield
    ? alongRunway(land, position, velocity)
    : { aim: position.clone().setY(position.y - standing) };
  const way = isAtAirfield ? new Vector3(Math.sign(velocity.x) || 1, 0, 0) : velocity.clone().setY(0).normalize();
  const all = moments.map((moment): Point => {
    const { x, y, z } = moment.position.clone().sub(aim);
    const [long, up] = [x * way.x + z * way.z, y - standing];
    const high = up - GLIDE_SLOPE * Math.max(0, -long);
    return { ...moment, long, right: z * way.x - x * way.z, up, high, sink: -moment.velocity.y };
  });
  const end = moments.lastIndexOf(last);
  // Only the last straight run: a circuit's earlier legs go the other way.
  const from = Math.min(-LONGEST, all[end].long - LEAST_AHEAD);
  const before = all.findLastIndex((point, i) => i < end && (point.long < from || point.velocity.dot(way) <= 0));
  const first = Math.max(0, Math.min(before + 1, end - 1));
  const unlanded = isCrash ? 'crash' : 'none';
  return {
    points: all.slice(first),
    end: end - first,
    ending: arrival ? 'touchdown' : unlanded,
    isCrash,
    touchdown: arrival && gradeArrival(land, arrival),
    runway: isAtAirfield ? { from: -GLIDE.aimingPoint, to: runway.maxX - runway.minX - GLIDE.aimingPoint } : undefined,
  };
}
