import { MathUtils, Vector3 } from 'three';
import type { AxisCamera } from '../../camera/axis-camera';
import type { Motion } from '../integrator';

/** In metres. Estimated. */
const CABLE = 1100;
/** Estimated: the most pull in weights, the seconds to reach it, and the speeds of the drum, in m/s, over which it fades. */
const PULL = { most: 1, seconds: 2.5, fadesFrom: 27, goneBy: 36 } as const;
/** The hook lets go by itself once the cable hangs this steeply, as a sine: 70°. Estimated. */
const BACK_RELEASE = 0.94;

/** A drum that stands straight ahead of a parked glider, and the cable to it. */
export class Winch {
  /** For how long it has pulled. */
  seconds = 0;
  readonly drum: Vector3;
  private readonly pull = new Vector3();

  constructor({ position, n }: AxisCamera) {
    this.drum = position.clone().addScaledVector(n, -CABLE);
  }

  /** In weights, along the craft's axes. Nothing once the hook has let go, as it does if pulled from behind. */
  pullOn({ pose, velocity }: Motion, dt: number): Vector3 | undefined {
    const way = this.pull.subVectors(this.drum, pose.position).normalize();
    if (-way.y > BACK_RELEASE || way.dot(pose.n) > BACK_RELEASE / 2) return undefined;
    this.seconds += dt;
    const fading = MathUtils.smoothstep(velocity.dot(way), PULL.fadesFrom, PULL.goneBy);
    return pose.toLocal(way).multiplyScalar(PULL.most * Math.min(1, this.seconds / PULL.seconds) * (1 - fading));
  }
}
