// A hovering craft. Each acceleration is a wanted speed times that axis's damping, so a held input eases up to it.
import { MathUtils, Vector3 } from 'three';
import { type AxisCamera, WORLD_UP } from '../../camera/axis-camera';
import type { Assist, Controls } from '../../flight/controls';
import type { Drive, Motion } from '../../flight/integrator';
import type { Launch, Levers, Physics } from '../../flight/physics';
import { centredSurfaces, deflectBySpin } from '../../flight/surfaces';
import type { Air } from '../../world/air/air';

const { clamp, degToRad, smoothstep } = MathUtils;

/** Speeds in m/s, rates in rad/s, damping in 1/s. */
export const TUNING = {
  forward: 70,
  boost: 110,
  reverse: 35,
  sideways: 25,
  turnRate: degToRad(90),
  rollRate: degToRad(180),
  /** Coasts for about 2 s. */
  forwardDamping: 1.2,
  /** A full turn drifts atan(turnRate / this) off the nose: 12°. */
  sideDamping: 7.5,
  /** A turn reaches 90% of its rate in ln(10) / this: 0.23 s. */
  turnDamping: 10,
} as const;

const ASSIST = {
  /** The bank of a full turn at `bankSpeed` or more. */
  bank: degToRad(28),
  bankSpeed: 55,
  /** Rate for each radian of error. With the turn damping, this settles without overshoot. */
  gain: 2.8,
  fastestLevelling: degToRad(120),
  lockedPitch: degToRad(60),
} as const;

const EFFORT = { unboosted: 0.7, sideways: 0.5 } as const;

const up = new Vector3();

/** 1 in ordinary flight, falling to 0 near the vertical, where heading and bank lose their meaning. */
function uprightness(pose: AxisCamera): number {
  return 1 - smoothstep(Math.abs(pose.n.y), 0.88, 0.98);
}

export class FlyerPhysics implements Physics {
  readonly radius = 2;
  readonly hull = [{ place: new Vector3(), radius: this.radius }];
  readonly standingHeight = this.radius;
  readonly ditches = false;
  /** Far enough back to see what went wrong. */
  readonly resumeRoom = { back: 70, around: 5, ahead: 180 };
  readonly eyeHeight = 0;
  readonly isBroken = false;
  readonly surfaces = centredSurfaces();
  readonly fullSpin = new Vector3(TUNING.turnRate, TUNING.turnRate, TUNING.rollRate);
  /** Above the sink rate, so that coming straight down on a roof is a landing. */
  readonly crashSpeed = 28;

  private readonly output: Drive = {
    linear: {
      acceleration: new Vector3(),
      damping: new Vector3(TUNING.sideDamping, TUNING.sideDamping, TUNING.forwardDamping),
      cap: 1.1 * TUNING.boost,
    },
    angular: {
      acceleration: new Vector3(),
      damping: new Vector3().setScalar(TUNING.turnDamping),
      cap: 1.5 * TUNING.rollRate,
    },
  };

  place(motion: Motion, pose: AxisCamera, _: Air, { speed = 0 }: Launch): Levers {
    motion.restAt(pose);
    motion.velocity.addScaledVector(pose.n, -speed);
    return { throttle: 0, flaps: 0 };
  }

  drive(motion: Motion, controls: Controls, assist: Assist): Drive {
    deflectBySpin(this.surfaces, motion.spin, this.fullSpin);
    this.surfaces.power = effortOf(controls);
    const { linear, angular } = this.output;
    wantedVelocity(linear.acceleration, motion.pose, controls, assist).multiply(linear.damping);
    wantedSpin(angular.acceleration, motion, controls, assist).multiply(angular.damping);
    if (assist !== 'off') holdTurnAxis(angular.acceleration, motion, controls);
    return this.output;
  }
}

/** 0..1, for the engine's sound. */
function effortOf({ thrust, slide, lift, boost }: Controls): number {
  return boost && thrust >= 0
    ? 1
    : EFFORT.unboosted * Math.min(1, Math.hypot(thrust, EFFORT.sideways * slide, EFFORT.sideways * lift));
}

function wantedVelocity(
  out: Vector3,
  pose: AxisCamera,
  { thrust, slide, lift, boost }: Controls,
  assist: Assist,
): Vector3 {
  const ahead = boost ? TUNING.boost : thrust * TUNING.forward;
  const forward = thrust < 0 ? thrust * TUNING.reverse : ahead;
  // Assisted, sliding stays level and rising stays upward, however the craft banks.
  const bank = assist === 'off' ? 0 : pose.bank * uprightness(pose);
  const [cos, sin] = [Math.cos(bank) * TUNING.sideways, Math.sin(bank) * TUNING.sideways];
  return out.set(slide * cos - lift * sin, slide * sin + lift * cos, -forward);
}

function wantedSpin(out: Vector3, motion: Motion, controls: Controls, assist: Assist): Vector3 {
  const { u, v, n } = motion.pose;
  // Two keys at once turn no faster than the mouse at its limit.
  const scale = TUNING.turnRate / Math.max(1, Math.hypot(controls.pitch, controls.yaw));
  const [pitch, yaw] = [controls.pitch * scale, controls.yaw * scale];
  if (assist === 'off') return out.set(pitch, -yaw, -controls.roll * TUNING.rollRate);

  // The turn is about world up, resolved onto the craft's axes. Upside down it is reversed, so right stays right.
  const upright = uprightness(motion.pose);
  const sense = v.y < -0.2 ? -upright : upright;
  out.set(u.y * sense, v.y * sense + 1 - upright, n.y * sense).multiplyScalar(-yaw);
  if (assist === 'auto') {
    out.x += pitch;
    // Banked, a pull adds to the turn. Together they are held to the one rate.
    out.multiplyScalar(TUNING.turnRate / Math.max(TUNING.turnRate, Math.hypot(out.x, out.y)));
    out.z -= controls.roll * TUNING.rollRate + levellingRate(motion, controls) * upright;
  } else {
    const { pitch: now, bank } = motion.pose;
    out.x += clamp(pitch, ASSIST.gain * (-ASSIST.lockedPitch - now), ASSIST.gain * (ASSIST.lockedPitch - now));
    out.z += ASSIST.gain * bank;
  }
  return out;
}

/** Rolls toward the turn's bank. It gives way to a held roll or a strong pitch, so that rolls and loops stay clean. */
function levellingRate({ pose, velocity }: Motion, { pitch, yaw, roll }: Controls): number {
  const wanted = ASSIST.bank * yaw * clamp(-velocity.dot(pose.n) / ASSIST.bankSpeed, 0, 1);
  const rate = clamp(ASSIST.gain * (wanted - pose.bank), -ASSIST.fastestLevelling, ASSIST.fastestLevelling);
  // Over the top of a loop any pull is meant, and rolling upright there would turn the loop into a climb.
  const [least, full] = pose.v.y < 0 ? [0.03, 0.1] : [0.55, 0.8];
  return rate * (1 - smoothstep(Math.abs(roll), 0, 0.2)) * (1 - smoothstep(Math.abs(pitch), least, full));
}

/**
 * Spin is kept along the craft's axes, so banking or pitching would carry a turn's axis away from world up and dip
 * the nose. This adds the acceleration that keeps that axis upright.
 */
function holdTurnAxis(acceleration: Vector3, { pose, spin }: Motion, { pitch }: Controls): void {
  const upright = uprightness(pose);
  if (upright === 0) return;
  pose.toLocal(up.copy(WORLD_UP));
  const turning = ((spin.x - pitch * TUNING.turnRate) * up.x + spin.y * up.y) / (1 - up.z * up.z);
  acceleration.addScaledVector(up.cross(spin), turning * upright);
}
