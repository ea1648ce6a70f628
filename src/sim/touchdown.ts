import { GLIDE } from '../world/airfields';
import { distanceToRect, middleZ } from '../world/bounds';
import type { Geography } from '../world/geography';
import type { Arrival } from './arrival';
import { alongRunway } from './final';
import { graded } from './grading';

export type Flaw = keyof typeof STANDARDS;

export interface Touchdown {
  /** In m/s, at the hardest touch. */
  readonly sinkRate: number;
  readonly bounces: number;
  /** In metres, at the first touch: right of the centreline, and past the aiming point. Absent off a runway. */
  readonly runway?: { readonly offCentre: number; readonly long: number };
  /** What cost the most, where it is worth a word. */
  readonly flaw?: Flaw;
  /** 0..100. */
  readonly score: number;
}

const STANDARDS = {
  hard: { good: 0.85, bad: 2.1, cost: 0.9 },
  bounced: { good: 0, bad: 4, cost: 0.7 },
  fast: { good: 1.1, bad: 1.6, cost: 0.6 },
  // An approach that is left to itself arrives under power, and may by luck arrive softly.
  powered: { good: 0.15, bad: 0.28, cost: 0.42 },
  drifting: { good: 4, bad: 10, cost: 0.5 },
  wide: { good: 3, bad: 24, cost: 0.55 },
  short: { good: 80, bad: GLIDE.aimingPoint, cost: 0.45 },
  long: { good: 80, bad: 700, cost: 0.9 },
  missed: { good: 0, bad: 1, cost: 0.7 },
  ranOff: { good: 0, bad: 1, cost: 0.7 },
} as const;
/** In metres. A landing this near to an airfield was meant for its runway. */
export const NEAR_AIRFIELD = 300;

/** From the first touch until now. */
export function isOnRunway(land: Geography, { position, reach }: Arrival): boolean {
  const { runway } = land.airfieldNear(position.x, position.z);
  return distanceToRect(runway, reach.minX, reach.minZ) + distanceToRect(runway, reach.maxX, reach.maxZ) === 0;
}

/** Nothing away from an airfield, where any street or roof will do. */
function placingOf(land: Geography, arrival: Arrival): Partial<Record<Flaw, number>> {
  const { position, velocity, reach } = arrival;
  const { grounds, runway } = land.airfieldNear(position.x, position.z);
  if (distanceToRect(grounds, position.x, position.z) > NEAR_AIRFIELD) return {};
  const { isOver, long } = alongRunway(land, position, velocity);
  return {
    wide: Math.max(middleZ(runway) - reach.minZ, reach.maxZ - middleZ(runway)),
    short: -long,
    long,
    missed: Number(!isOver),
    ranOff: Number(isOver && !isOnRunway(land, arrival)),
  };
}

export function gradeArrival(land: Geography, arrival: Arrival): Touchdown {
  const { sinkRate, bounces, pace, power, drift, position, velocity } = arrival;
  const measures = {
    hard: sinkRate,
    bounced: bounces,
    fast: pace,
    powered: power,
    drifting: drift,
    ...placingOf(land, arrival),
  };
  const { isOver, offCentre, long } = alongRunway(land, position, velocity);
  return {
    sinkRate,
    bounces,
    runway: isOver ? { offCentre, long } : undefined,
    ...graded(STANDARDS, measures),
  };
}
