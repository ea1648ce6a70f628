import { GLIDE, nearestAirfield } from '../city/airfields';
import { distanceToRect, middleZ, type Point } from '../city/bounds';
import type { Character } from '../city/character';

export interface Touchdown {
  /** In m/s. */
  readonly sinkRate: number;
  /** In metres: right of the centreline, and past the aiming point. Absent away from a runway. */
  readonly runway?: { readonly offCentre: number; readonly long: number };
  /** 0..100. */
  readonly score: number;
}

/** For each measure: up to the first figure it is perfect, and from the second it is worth nothing. */
const STANDARDS = { sinkRate: [0.6, 3.6], offCentre: [1.5, 20], long: [60, 450] } as const;
const SINK_WEIGHT = 0.5;
/** An approach is being flown within this of the runway, in metres, and this share of that to the side. */
const FUNNEL = { length: 3500, nearest: 60, splay: 0.2 } as const;

function mark(value: number, [perfect, worthless]: readonly [number, number]): number {
  return Math.min(1, Math.max(0, (worthless - Math.abs(value)) / (worthless - perfect)));
}

/** A place as the pilot of a craft heading east or west would measure it. */
function alongRunway(
  city: Character,
  { x, z }: Point,
  velocity: Point,
): { isOver: boolean; offCentre: number; long: number } {
  const { runway } = nearestAirfield(city, x, z);
  const isEastward = velocity.x >= 0;
  return {
    isOver: distanceToRect(runway, x, z) === 0,
    offCentre: (z - middleZ(runway)) * (isEastward ? 1 : -1),
    long: (isEastward ? x - runway.minX : runway.maxX - x) - GLIDE.aimingPoint,
  };
}

export function gradeTouchdown(city: Character, position: Point, velocity: Point): Touchdown {
  const sinkRate = Math.max(0, -velocity.y);
  const softness = mark(sinkRate, STANDARDS.sinkRate);
  const { isOver, offCentre, long } = alongRunway(city, position, velocity);
  if (!isOver) return { sinkRate, score: Math.round(100 * softness) };
  const accuracy = (mark(offCentre, STANDARDS.offCentre) + mark(long, STANDARDS.long)) / 2;
  return {
    sinkRate,
    runway: { offCentre, long },
    score: Math.round(100 * (SINK_WEIGHT * softness + (1 - SINK_WEIGHT) * accuracy)),
  };
}

/** The angle, in degrees, at which the aiming point lies below a craft that is approaching it. */
export function glideAngle(city: Character, position: Point, velocity: Point): number | undefined {
  const { offCentre, long } = alongRunway(city, position, velocity);
  const isApproaching =
    -long > FUNNEL.nearest && -long < FUNNEL.length && Math.abs(offCentre) < 30 - long * FUNNEL.splay;
  return isApproaching && Math.abs(velocity.x) > Math.abs(velocity.z)
    ? (Math.atan2(position.y, -long) * 180) / Math.PI
    : undefined;
}
