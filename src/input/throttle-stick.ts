// The throttle of a craft with rotors. A radio's lies where it is left, and any other springs back to a hover.
import { MathUtils } from 'three';
import type { Controls } from '../flight/controls';

/** Of a lever's travel: idle is under the first, and past the second, which is near a hover, the pilot has taken over. */
const ARMING = { idle: 0.05, open: 0.4 } as const;
/** A lever holds the height within this of its middle, since no hand can find the very middle. */
const HOLDING = 0.1;
/** A lever that has moved this far takes the throttle back from the keys. */
const MOVED = 0.05;

export class ThrottleStick {
  /** What a lever must do before the craft answers it. */
  awaits?: 'idle' | 'opening';
  private state: 'idle' | 'opening' | 'armed' = 'idle';
  /** Where the lever lay when something sprung was last used. */
  private leftAt?: number;
  private flight?: object;

  /** Each new flight waits for idle again. */
  follow(flight: object): void {
    if (flight !== this.flight) this.state = 'idle';
    this.flight = flight;
  }

  /** `sprung` is −1..1, and `lever` 0..1. Once the lever has been at idle, steering takes over too. */
  read(
    sprung: number,
    lever: number | undefined,
    hover: number,
    isSteering: boolean,
  ): Pick<Controls, 'thrust' | 'lift' | 'waits'> {
    if (sprung !== 0) this.leftAt = lever;
    else if (Math.abs((lever ?? 0) - (this.leftAt ?? 0)) > MOVED) this.leftAt = undefined;
    this.awaits = undefined;
    if (lever === undefined || this.leftAt !== undefined)
      return { thrust: hover + sprung * (sprung > 0 ? 1 - hover : hover), lift: sprung };

    if (this.state === 'idle' && lever < ARMING.idle) this.state = 'opening';
    if (this.state === 'opening' && (lever > ARMING.open || isSteering)) this.state = 'armed';
    if (this.state !== 'armed') this.awaits = this.state;
    const off = lever - 0.5;
    const lift = Math.sign(off) * MathUtils.clamp((Math.abs(off) - HOLDING) / (0.5 - HOLDING), 0, 1);
    return { thrust: lever, lift, waits: this.awaits !== undefined };
  }
}
