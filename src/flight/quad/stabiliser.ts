// The outer loops of a flight controller: angle mode with height hold, and position hold. They ask only for a spin and a thrust.
import { MathUtils, Vector3 } from 'three';
import { WORLD_UP } from '../../camera/axis-camera';
import { GRAVITY, STEP } from '../../core/constants';
import { headingChange } from '../aim';
import type { Controls } from '../controls';
import type { Motion } from '../integrator';
import { MOST } from './rates';

const { clamp, degToRad, smoothstep } = MathUtils;

/** What a full control asks for, in m/s and rad/s. `speed` is for position hold. */
export const FULL = { climb: 9, sink: 7, speed: 13, turn: degToRad(130), tilt: degToRad(MOST.tilt) } as const;
/** In 1/s. */
const GAINS = { tilt: 11, heading: 6, climb: 4.5, height: 1.6, speed: 2.6, place: 0.9, skid: 1.8 } as const;
const FASTEST_TILT = degToRad(600);
/** It tilts so far of its own accord: to hold a place, and to carve a turn. */
const OWN_TILT = { holding: degToRad(38), turning: degToRad(60) } as const;
/** It sinks no faster than this, in m/s, and so much more for each metre that it has under it. */
const TOUCHDOWN = { speed: 0.6, perMetre: 1.1 } as const;
/** In m/s. Slower than this, with the stick let go, where it is becomes where it stays. */
const SETTLED = 0.4;
/** The heading that it holds is never further than this from its nose, so that a knock is not wound back. */
const MOST_LAG = degToRad(35);
/** In g: the least and the most upward push. */
const PUSH = { least: 0.25, most: 2.6 } as const;
/** The cosine of 80° of tilt. */
const LEAST_UPRIGHT = 0.17;

export interface Situation {
  readonly motion: Motion;
  /** In m/s², along the world's axes: what the air does to the body, as an accelerometer senses it. */
  readonly drag: Vector3;
  /** Of its underside. */
  height: number;
}

const [ahead, right, lean, wanted] = Array.from({ length: 4 }, () => new Vector3());

export class Stabiliser {
  /** Along the craft's axes, in rad/s. */
  readonly spin = new Vector3();
  /** Along its upward axis, in m/s². */
  push = 0;
  private heading?: number;
  private heldHeight?: number;
  private heldPlace?: Vector3;

  release(): void {
    this.heading = this.heldHeight = this.heldPlace = undefined;
  }

  update(situation: Situation, controls: Controls, holdsPlace: boolean): void {
    const { pose } = situation.motion;
    const lag = headingChange(pose.heading, this.heading ?? pose.heading);
    const heading = pose.heading + clamp(lag, -MOST_LAG, MOST_LAG) + controls.yaw * FULL.turn * STEP;
    this.heading = pose.v.y > 0 ? heading : undefined;
    ahead.set(Math.sin(heading), 0, -Math.cos(heading));
    right.crossVectors(ahead, WORLD_UP);
    const upward = this.upwardPush(situation, controls.lift);
    if (holdsPlace) this.leanToPlace(situation, controls);
    else this.leanToAngle(situation, controls);

    lean.setY(1).normalize();
    // The nose is wanted square to the thrust, straight over or under the heading.
    const nose = pose.toLocal(wanted.crossVectors(lean, right));
    const swing = Math.max(0, pose.v.y) * GAINS.heading * Math.atan2(-nose.x, -nose.z);
    const up = pose.toLocal(lean);
    const angle = Math.acos(clamp(up.y, -1, 1));
    // Upside down, any way round will do.
    this.spin.set(up.z, 0, -up.x || 1e-9).setLength(Math.min(FASTEST_TILT, GAINS.tilt * angle));
    this.spin.y += swing;
    this.spin.addScaledVector(pose.toLocal(wanted.copy(WORLD_UP)), -controls.yaw * FULL.turn);
    // Thrust that points far from up would only throw it sideways.
    this.push = (upward * smoothstep(pose.v.y, 0, LEAST_UPRIGHT)) / Math.max(pose.v.y, LEAST_UPRIGHT);
  }

  private upwardPush({ motion: { pose, velocity }, drag, height }: Situation, lift: number): number {
    if (lift !== 0) this.heldHeight = undefined;
    else if (Math.abs(velocity.y) < SETTLED) this.heldHeight ??= pose.position.y + velocity.y / GAINS.climb;
    const asked =
      this.heldHeight === undefined
        ? lift * (lift > 0 ? FULL.climb : FULL.sink)
        : GAINS.height * (this.heldHeight - pose.position.y);
    const climb = clamp(
      asked,
      -TOUCHDOWN.speed - TOUCHDOWN.perMetre * Math.max(0, height + velocity.y / GAINS.climb),
      FULL.climb,
    );
    return clamp(GRAVITY + GAINS.climb * (climb - velocity.y) - drag.y, PUSH.least * GRAVITY, PUSH.most * GRAVITY);
  }

  /** `lean` becomes the tangent of the tilt. Flying forward with no roll asked for, it banks into a turn, and does not skid. */
  private leanToAngle({ motion: { velocity } }: Situation, { pitch, roll, yaw }: Controls): void {
    this.heldPlace = undefined;
    const tilt = FULL.tilt * Math.min(1, Math.hypot(pitch, roll));
    lean.copy(right).multiplyScalar(roll).addScaledVector(ahead, -pitch).setLength(Math.tan(tilt));
    const forward = velocity.dot(ahead);
    const share = smoothstep(forward, 1, 5) * smoothstep(-pitch, 0, 0.05) * (1 - smoothstep(Math.abs(roll), 0, 0.03));
    const carving = forward * yaw * FULL.turn - GAINS.skid * velocity.dot(right);
    lean.addScaledVector(right, (share * carving) / GRAVITY).clampLength(0, Math.tan(Math.max(tilt, OWN_TILT.turning)));
  }

  private leanToPlace({ motion: { pose, velocity }, drag }: Situation, { pitch, roll, yaw }: Controls): void {
    if (pitch !== 0 || roll !== 0) this.heldPlace = undefined;
    else if (velocity.length() < SETTLED)
      this.heldPlace ??= pose.position.clone().addScaledVector(velocity, 1 / GAINS.speed);
    if (this.heldPlace) wanted.subVectors(this.heldPlace, pose.position).multiplyScalar(GAINS.place);
    else
      wanted
        .copy(right)
        .multiplyScalar(roll)
        .addScaledVector(ahead, -pitch)
        .clampLength(0, 1)
        .multiplyScalar(FULL.speed);
    lean.subVectors(wanted, velocity).multiplyScalar(GAINS.speed).sub(drag);
    if (!this.heldPlace) lean.addScaledVector(wanted.cross(WORLD_UP), yaw * FULL.turn);
    lean.setY(0).divideScalar(GRAVITY).clampLength(0, Math.tan(OWN_TILT.holding));
  }
}
