import { Vector3 } from 'three';
import { scaleFor } from '../../core/scale';
import type { Solids } from '../../world/city';
import type { AxisCamera } from '../axis-camera';
import { Boom } from './boom';
import { turnHead } from './cockpit';
import type { Rig, Subject } from './rig';

/** In craft radii, with a fixed part so that a small craft is not crowded. */
const BOOM = { metres: 4.5, radii: 1.75, rise: 0.24, aimAbove: 0.19 } as const;
/** In 1/s: how fast the boom swings after the craft. */
const SWING_RATE = 6;

/** A damped look-at from behind. Its up is the craft's, smoothed, so it follows through a loop without a flip. */
export class ChaseRig implements Rig {
  private readonly boom = new Boom();
  private follower?: AxisCamera;

  frame(camera: AxisCamera, { pose, radius, look }: Subject, solids: Solids, dt: number): undefined {
    this.follower ??= pose.clone();
    this.follower.between(this.follower, pose, 1 - Math.exp(-SWING_RATE * dt));
    const length = BOOM.metres * scaleFor(radius) ** 1.3 + BOOM.radii * radius;
    const orbit = turnHead(this.follower.clone(), look);
    const out = orbit.toWorld(new Vector3(0, BOOM.rise, 1).multiplyScalar(length));
    const extension = this.boom.reach(pose.position, out, solids, dt, radius);
    const eye = pose.position.clone().addScaledVector(out, extension);
    const centre = pose.position.clone().addScaledVector(orbit.v, BOOM.aimAbove * length * extension);
    camera.copy(orbit).lookAt(eye, centre, orbit.v);
  }
}
