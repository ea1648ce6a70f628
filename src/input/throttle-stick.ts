// The throttle of a craft with rotors. A radio's lies where it is left, and any other springs back to a hover.
import { MathUtils } from 'three';
import type { Controls } from '../flight/controls';

/** Of a lever's travel: idle is under the first, and past the second, which is near a hover, the pilot has taken over. */
const ARMING = { idle: 0.05, open: 0.4 } as const;
/** Under this, it would drop a craft that has been put back, or paused. */
const DROPPING = 0.2;
/** A lever holds the height within this of its middle, since no hand can find the very middle. */
const HOLDING = 0.1;
/** A lever that has moved this far takes the throttle back from the keys. */
const MOVED = 0.05;

/** The throttle, 0..1, for a control that runs from −1 to 1 and springs back to `hover`. */
export function sprungThrottle(sprung: number, hover: number): number {
  return hover + sprung * (sprung > 0 ? 1 - hover : hover);
}

export class ThrottleStick {
  /** What a lever must do before the craft answers it. */
  awaits?: 'idle' | 'opening';
  private state: 'idle' | 'opening' | 'armed' = 'idle';
  /** Where the lever lay when the keys, a pad or a thumb last flew. */
  private leftAt?: number;
  private flight?: object;
  /** The flight was broken off since the lever was last read. */
  private isResuming = false;

  /** Each new flight waits for idle. A pilot closes the throttle after a crash, so one that is put back waits for it to open. */
  follow(flight: object, wasPlaced: boolean): void {
    if (flight !== this.flight) this.state = 'idle';
    this.flight = flight;
    this.isResuming ||= wasPlaced;
  }

  /** `sprung` is −1..1 and rests at `hover`. `lever` is 0..1, and there is none under a menu. */
  read(
    sprung: number,
    lever: number | undefined,
    hover: number,
    isFlownElsewhere: boolean,
  ): Pick<Controls, 'thrust' | 'lift' | 'waits'> {
    const byHand = { thrust: sprungThrottle(sprung, hover), lift: sprung };
    this.awaits = undefined;
    if (lever === undefined) {
      this.isResuming = true;
      return byHand;
    }
    if (isFlownElsewhere) this.leftAt = lever;
    else if (Math.abs(lever - (this.leftAt ?? lever)) > MOVED) this.leftAt = undefined;
    if (this.leftAt !== undefined) return byHand;

    const wouldDrop = this.isResuming && this.state === 'armed' && lever < DROPPING;
    this.isResuming = false;
    if (wouldDrop || (this.state === 'idle' && lever < ARMING.idle)) this.state = 'opening';
    if (this.state === 'opening' && lever > ARMING.open) this.state = 'armed';
    if (this.state !== 'armed') this.awaits = this.state;
    const off = lever - 0.5;
    const lift = Math.sign(off) * MathUtils.clamp((Math.abs(off) - HOLDING) / (0.5 - HOLDING), 0, 1);
    return { thrust: lever, lift, waits: this.awaits !== undefined };
  }
}
