// Height above the ground, as the HUD gives it.
import { MathUtils } from 'three';
import type { Point } from '../../world/bounds';
import type { Geography } from '../../world/geography';
import { UNITS, wholeText } from './readouts';

/** In metres. It is shown under the first, and stays until over the second, so that it does not blink. */
const LOW = { from: 300, until: 360 } as const;
/** In 1/s: how fast the ground that it measures from follows the steps that pass below. */
const FOLLOW_RATE = 4;
/** In seconds, and metres: after a gap or a jump this long, it starts afresh. */
const BREAK = { time: 0.5, distance: 200 } as const;
/** From so many metres or feet, it counts in fives, and from the second in tens, never more than there is. */
const COARSE = { fives: 30, tens: 150 } as const;

export class GroundHeight {
  private last?: { readonly time: number; readonly x: number; readonly z: number; readonly ground: number };
  private isLow = false;

  /** In metres. Nothing when high, in a tunnel, or on flat land, where the altitude says the same. */
  read(geography: Pick<Geography, 'isFlat' | 'groundAt'>, { x, y, z }: Point, time: number): number | undefined {
    if (geography.isFlat) return undefined;
    const { last } = this;
    const actual = geography.groundAt(x, z);
    const isNext =
      last && time >= last.time && time - last.time < BREAK.time && Math.hypot(x - last.x, z - last.z) < BREAK.distance;
    const ground = isNext ? MathUtils.damp(last.ground, actual, FOLLOW_RATE, time - last.time) : actual;
    this.last = { time, x, z, ground };
    this.isLow = y - ground < (this.isLow ? LOW.until : LOW.from);
    return this.isLow && y >= actual ? Math.max(0, y - ground) : undefined;
  }
}

export function groundHeightText(metres: number, units: keyof typeof UNITS): string {
  const value = metres * UNITS[units].height.factor;
  const step = value < COARSE.fives ? 1 : 5 * (value < COARSE.tens ? 1 : 2);
  return wholeText(step === 1 ? value : step * Math.floor(value / step));
}
