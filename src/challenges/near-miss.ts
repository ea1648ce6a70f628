import { MathUtils } from 'three';
import type { Handling } from '../courses/handling';

/** A gate that was passed on the outside, and counts at a price. */
export interface NearMiss {
  readonly metres: number;
  /** The penalty, in whole tenths. */
  readonly seconds: number;
}

/** In metres outside a gate. A wider miss does not count. */
export const NEAR_MISS = 30;
/** In seconds. It covers the speed that is kept by not slowing for the gate. */
const LEAST_PENALTY = 1;
/** As shares of the course's typical speed: the limits of the speed at which the metres saved are priced. */
const PRICED_AT = { least: 0.1, most: 0.6 } as const;

/** A path that misses by some metres is shorter by at most twice that: out to the ring, and back. */
export function nearMiss(metres: number, speed: number, { typicalSpeed }: Handling): NearMiss {
  const pace = MathUtils.clamp(speed, PRICED_AT.least * typicalSpeed, PRICED_AT.most * typicalSpeed);
  return { metres, seconds: Math.ceil(10 * (LEAST_PENALTY + (2 * metres) / pace)) / 10 };
}
