import { MathUtils } from 'three';
import { STEP } from '../core/constants';

/** A longer frame drops its backlog, so that a stall never becomes a leap. */
const LONGEST_FRAME = 0.25;
/** Keeps rounding from putting off a step that is due exactly now. */
const ROUNDING = 1e-7;

/** The seconds of a frame that count. */
export function frameTime(elapsed: number): number {
  return elapsed > 0 ? Math.min(elapsed, LONGEST_FRAME) : 0;
}

/** Turns frames of any length into fixed steps. */
export class FixedClock {
  private backlog = 0;

  /** 0..1: how far the next step has come. */
  get share(): number {
    return MathUtils.clamp(this.backlog / STEP, 0, 1);
  }

  /** Calls `step` as often as is due, or until it returns false. */
  run(seconds: number, step: () => boolean): void {
    this.backlog += seconds;
    while (this.backlog > STEP - ROUNDING && step()) this.backlog -= STEP;
  }
}
