import { MathUtils, Vector3 } from 'three';
import type { Solids } from '../../city/city';
import { sweep } from '../../city/sweep';
import { AxisCamera } from '../axis-camera';
import { type Look, turnHead } from './cockpit';

/** In craft radii, with a fixed part so that a small craft is not crowded. */
const BOOM = { metres: 4.5, radii: 1.75, rise: 0.24, aimAbove: 0.19 } as const;
/** In 1/s. The boom swings after the craft, and grows back after a wall has shortened it. */
const RATES = { swing: 6, extend: 2.5 } as const;
/** Less than any hull's own, so the boom always starts in the clear. */
const EYE_RADIUS = 0.5;

/** A damped look-at from behind. Its up is the craft's, smoothed, so it follows through a loop without a flip. */
export class ChaseRig {
  private readonly follower = new AxisCamera();
  private extension = 1;
  private isFollowing = false;

  /** The next frame starts afresh, straight behind the craft. */
  cut(): void {
    this.isFollowing = false;
  }

  frame(camera: AxisCamera, craft: AxisCamera, radius: number, look: Look, solids: Solids, dt: number): void {
    const { follower } = this;
    follower
      .between(follower, craft, this.isFollowing ? 1 - Math.exp(-RATES.swing * dt) : 1)
      .position.copy(craft.position);
    const length = BOOM.metres + BOOM.radii * radius;
    const orbit = turnHead(follower.clone(), look);
    const boom = orbit.toWorld(new Vector3(0, BOOM.rise, 1).multiplyScalar(length));

    // The eye stops short of whatever lies between it and the craft, so it is never inside or behind a building.
    const free = sweep(solids, craft.position, boom, EYE_RADIUS)?.share ?? 1;
    this.extension = Math.min(free, this.isFollowing ? MathUtils.damp(this.extension, 1, RATES.extend, dt) : 1);
    this.isFollowing = true;
    const eye = craft.position.clone().addScaledVector(boom, this.extension);
    const centre = craft.position.clone().addScaledVector(orbit.v, BOOM.aimAbove * length * this.extension);
    camera.copy(orbit).lookAt(eye, centre, orbit.v);
  }
}
