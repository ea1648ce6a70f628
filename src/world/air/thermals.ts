// The column of rising air under a cumulus, by Allen's model (NASA, 2005).
import { ease } from '../random';
import { root } from './root';

/** In m/s: Allen's w* under the largest clouds. It is less under smaller ones, and 2.5 on the whole. */
const STRONGEST = 3.1;
const LEAST_RADIUS = 10;
/** Tuned: air sinks out to so many radii, at this share of the mean rise. */
const SINK = { reach: 3, share: 0.16 } as const;

/** Tuned: in metres, the depth of the layer whose thermals are as wide as any here. */
const WIDE_AS = 2700;

/**
 * Where a place lies in Allen's thermal. His is 60 m in radius under a base at 900 m, which is less than a glider's
 * tightest circle, so those of a shallow layer are stretched sideways.
 */
export function narrowed(aside: number, depth: number): number {
  return aside * Math.min(1, depth / WIDE_AS);
}

/** Of the thermal under a cloud of this scale. */
export function strengthUnder(scale: number): number {
  return STRONGEST * (0.4 + 0.6 * scale);
}

/** In m/s, `aside` metres from the core and `height` over the ground, where the cloud's base is `depth` over it. */
export function riseAt(aside: number, height: number, depth: number, strength: number): number {
  const share = height / depth;
  if (share <= 0 || share >= 1 / 1.1 || depth <= 0) return 0;
  const third = root(share, 3);
  const radius = Math.max(LEAST_RADIUS, 0.102 * depth * third * (1 - share / 4));
  const mean = strength * third * (1 - 1.1 * share);
  const out = aside / radius;
  if (out > 1) return -SINK.share * mean * ease(2 * (out - 1)) * ease(SINK.reach - out);
  const core = Math.min(0.8, 0.14 + 0.0011 * radius);
  // The core is as fast as gives the whole that mean.
  return ((3 * mean) / (1 + core + core * core)) * ease((1 - out) / (1 - core));
}
