import { MathUtils, type Vector3 } from 'three';
import type { Solids } from '../../world/city';
import { sweep } from '../../world/sweep';

/** Less than any hull's own, so a boom always starts in the clear. */
const EYE_RADIUS = { most: 0.5, perCraftRadius: 0.3 } as const;
/** In 1/s. */
const EXTEND_RATE = 2.5;

/** The share of `out` that is free for an eye which sets off from a craft of this radius. */
export function freeShare(from: Vector3, out: Vector3, solids: Solids, radius: number): number {
  return sweep(solids, from, out, Math.min(EYE_RADIUS.most, EYE_RADIUS.perCraftRadius * radius))?.share ?? 1;
}

/** Holds an eye short of whatever lies between it and the craft. It shortens at once, and grows back gently. */
export class Boom {
  private extension = 1;

  /** The share of `out` to use in this frame. */
  reach(from: Vector3, out: Vector3, solids: Solids, dt: number, radius = Infinity): number {
    this.extension = Math.min(freeShare(from, out, solids, radius), MathUtils.damp(this.extension, 1, EXTEND_RATE, dt));
    return this.extension;
  }
}
