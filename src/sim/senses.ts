import { Vector3 } from 'three';
import { GRAVITY, STEP } from '../core/constants';
import type { Motion } from '../flight/integrator';

/** In seconds: how far each lags, like the damped weight or gyro of a real instrument. */
const LAGS = { felt: 0.12, turn: 0.3 } as const;
/** In m/s². No wing or wheel gives more, so it is a craft that has just been set going. */
const JOLT = 400;

const change = new Vector3();

/** What a pilot's body and the gyros sense. It follows from the motion alone, so a replay has it too. */
export class Senses {
  /** In g, along the craft's axes. At rest it is 1 upward. */
  readonly felt = new Vector3(0, 1, 0);
  /** The extremes of the upward load since the craft was placed. */
  mostLoad = 1;
  leastLoad = 1;
  /** In rad/s, to the right, about the craft's own upward axis. */
  turnRate = 0;
  private readonly velocity = new Vector3();

  reset({ velocity }: Motion): void {
    this.velocity.copy(velocity);
    this.felt.set(0, 1, 0);
    this.mostLoad = this.leastLoad = 1;
    this.turnRate = 0;
  }

  step({ pose, velocity, spin }: Motion): void {
    change.subVectors(velocity, this.velocity).divideScalar(STEP);
    this.velocity.copy(velocity);
    if (change.lengthSq() > JOLT * JOLT) return;
    change.y += GRAVITY;
    this.felt.lerp(pose.toLocal(change).divideScalar(GRAVITY), STEP / LAGS.felt);
    this.mostLoad = Math.max(this.mostLoad, this.felt.y);
    this.leastLoad = Math.min(this.leastLoad, this.felt.y);
    this.turnRate += ((-spin.y - this.turnRate) * STEP) / LAGS.turn;
  }
}
