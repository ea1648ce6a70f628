import { MathUtils } from 'three';
import type { Action } from '../core/actions';
import type { Levers } from '../flight/physics';

const { clamp } = MathUtils;

/** Full travels a second, while a key or a trigger is held. */
const RATES = { throttle: 0.7, trim: 0.3 } as const;
const FLAP_NOTCHES = 3;
const LEVER_MOVED = 0.02;

/** An aeroplane's controls that stay where they are put. */
export class CockpitLevers {
  throttle = 0;
  flaps = 0;
  trim = 0;
  private lastLever?: number;

  /** Takes up the positions that a newly placed craft was trimmed for. */
  reset({ throttle, flaps }: Levers): void {
    this.lastLever = undefined;
    Object.assign(this, { throttle, flaps, trim: 0 });
  }

  /** `lever` is where a real throttle lies, if there is one. It rules from the start, and again whenever it is moved. */
  move(
    throttleRate: number,
    lever: number | undefined,
    trimRate: number,
    pressed: readonly Action[],
    dt: number,
  ): void {
    this.throttle = clamp(this.throttle + throttleRate * RATES.throttle * dt, 0, 1);
    const moved = Math.abs((lever ?? 0) - (this.lastLever ?? -1));
    // The last sliver to either end counts too, so that idle and full are exact.
    if (lever !== undefined && moved > (lever === 0 || lever === 1 ? 0 : LEVER_MOVED))
      this.throttle = this.lastLever = lever;
    this.trim = clamp(this.trim + trimRate * RATES.trim * dt, -1, 1);
    const notches = pressed.reduce(
      (sum, action) => sum + Number(action === 'flapsDown') - Number(action === 'flapsUp'),
      0,
    );
    this.flaps = clamp(Math.round(this.flaps * FLAP_NOTCHES) + notches, 0, FLAP_NOTCHES) / FLAP_NOTCHES;
  }
}
