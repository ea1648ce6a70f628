// How far off the boxes keep their detail, for one lens and one size of picture.
import type { View } from '../../camera/view';
import { STOREY } from '../../world/chunk';
import type { Coverage } from '../coverage';
import { CLOSE_UP_DISTANCE } from '../quality';
import type { Ranges } from './box-choice';

/** In pixels to a storey: under the first a wall has no depth, and under the second its windows run together. */
const STOREY_PIXELS = { deep: 4.7, windowed: 1.75 } as const;
/** Sharpness is rounded up in steps of this factor, so that a lens that creeps has no tile choose its faces anew. */
const STEP = 1.15;

/** Pixels to a radian, in a picture of this height. */
export function sharpnessOf({ projection, isParallel }: View, height: number): number {
  const exact = (projection.elements[5] * height) / 2;
  return isParallel ? Infinity : STEP ** Math.ceil(Math.log(exact) / Math.log(STEP));
}

/** It gives `last` back if that is still right. */
export function rangesFor({ tier, parallel }: Coverage, sharpness: number, last?: Ranges): Ranges {
  const { reaches } = tier.shadows;
  // Of three shadow maps, only a close box has the finest. Of any number, a far box has only the widest.
  const finest = reaches.at(-3) ?? 0;
  const deep = Math.max(finest, Math.min(CLOSE_UP_DISTANCE, (sharpness * STOREY) / STOREY_PIXELS.deep));
  const far = Math.max(reaches.at(-2) ?? Infinity, (sharpness * STOREY) / STOREY_PIXELS.windowed);
  const isAllClose = tier.isLean || (parallel !== undefined && parallel.away < CLOSE_UP_DISTANCE);
  const close = isAllClose ? Infinity : deep;
  return last?.sharpness === sharpness && last.close === close ? last : { box: tier.boxRange, close, far, sharpness };
}
