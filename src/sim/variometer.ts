import { Vector3 } from 'three';
import { GRAVITY, STEP } from '../core/constants';
import type { Motion } from '../flight/integrator';
import { type Air, windAt } from '../world/air/air';
import type { Solids } from '../world/city';

/** In seconds. Estimated. A recorded flight's speed is grainy, so its needle is damped more. */
const LAGS = { flown: 0.7, recorded: 2.5, average: 10 } as const;
const STEPS_BETWEEN_LOOKS = 6;

const throughAir = new Vector3();

/** Total energy: the climb, plus the height that a change of airspeed is worth, so that a pull-up does not read as lift. */
export class Variometer {
  /** In m/s. */
  climb = 0;
  average = 0;
  private before?: Vector3;
  private steps = 0;

  reset(): void {
    this.climb = this.average = 0;
    this.before = undefined;
  }

  step({ pose, velocity }: Motion, { solids, air }: { solids: Solids; air: Air }, isRecorded: boolean): void {
    if (++this.steps % STEPS_BETWEEN_LOOKS > 0) return;
    const dt = STEP * STEPS_BETWEEN_LOOKS;
    const { before = velocity } = this;
    windAt(throughAir, solids, air, pose.position).negate().add(before.clone().lerp(velocity, 0.5));
    const gain = (velocity.y + before.y) / 2 + throughAir.dot(velocity.clone().sub(before)) / (GRAVITY * dt);
    this.before = velocity.clone();
    this.climb += ((gain - this.climb) * dt) / (isRecorded ? LAGS.recorded : LAGS.flown);
    this.average += ((gain - this.average) * dt) / LAGS.average;
  }
}
