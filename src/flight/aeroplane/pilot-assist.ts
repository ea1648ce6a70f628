// Turns the player's stick into a bank and a flight path, and reaches those only by moving the control surfaces.
import { MathUtils, Vector3 } from 'three';
import type { Controls } from '../controls';
import type { Motion } from '../integrator';
import type { Aerodynamics } from './aerodynamics';
import { GRAVITY } from './air';
import type { Airframe } from './airframe';

const { clamp, degToRad, smoothstep } = MathUtils;

/** In 1/s: how fast each error is taken out. */
const GAINS = { bank: 3, path: 0.9, alpha: 6, slip: 2.5, spin: 14 } as const;
/** A share of the stall angle. */
const ALPHA_LIMIT = 0.8;
const FULL_SLIP = degToRad(10);
/** A released path this close to level is taken to mean level. */
const NEARLY_LEVEL = degToRad(1);
/** Hands off, the path is lowered by this angle for each m/s under `margin` times the stall speed. */
const SPEED_GUARD = { margin: 1.2, angle: degToRad(2.5) } as const;
/** A flare, or the climb after take-off, is shallower than this and is left to the pilot. */
const GUARDED_FROM = degToRad(6);
/** What a loop needs, in stall speeds. */
const LOOP_SPEED = { level: 2.25, moreAtIdle: 0.4, lostByVertical: 0.85 } as const;
const LOCKED = { bank: degToRad(30), path: degToRad(15) } as const;
/** On the ground, the nose is raised no higher than this, which keeps the tail clear. */
const ROTATION = degToRad(8);

export interface Situation {
  readonly motion: Motion;
  readonly aero: Aerodynamics;
  readonly stallSpeed: number;
  /** The load factor that each further radian of angle of attack would give. */
  readonly loadPerAlpha: number;
  readonly isOnGround: boolean;
}

export class PilotAssist {
  private heldPath?: number;
  private readonly spin = new Vector3();
  private readonly deflection = new Vector3();

  constructor(private readonly frame: Airframe) {}

  release(): void {
    this.heldPath = undefined;
  }

  /** In radians: elevator (x), rudder (y) and aileron (z). */
  surfacesFor(situation: Situation, controls: Controls, isLocked: boolean): Vector3 {
    const { motion, aero, isOnGround } = situation;
    const { inertia, travel } = this.frame;
    const { pose, spin } = motion;
    if (isOnGround) {
      // So that a bounce, with the stick left alone, comes down again.
      this.heldPath = -NEARLY_LEVEL;
      const pull = controls.pitch - 9 * Math.max(0, pose.pitch - ROTATION) - 1.5 * spin.x;
      const steering = clamp(controls.yaw + controls.roll, -1, 1);
      const rudder = steering + 1.5 * spin.y * (1 - Math.abs(steering));
      return this.deflection.set(
        pull * travel.elevatorUp,
        rudder * travel.rudder,
        (0.5 * spin.z - 5 * pose.bank) * travel.aileron,
      );
    }
    const speed = Math.max(aero.speed, 10);
    const rolling = this.rollRate(situation, controls, isLocked);
    // A turn is coordinated when the nose swings as fast as gravity pulls the path sideways.
    const yawing =
      (-GRAVITY * pose.u.y) / speed -
      spin.z * Math.sin(aero.alpha) +
      GAINS.slip * (aero.slip + controls.yaw * FULL_SLIP);
    const wanted = this.spin.set(this.pitchRate(situation, controls, isLocked, speed), -yawing, -rolling);

    // The deflection that leaves just the moment needed, once the airframe's own is allowed for.
    const needed = wanted
      .sub(spin)
      .multiply(this.deflection.set(inertia.pitch, inertia.yaw, inertia.roll))
      .multiplyScalar(GAINS.spin);
    needed.sub(aero.moment).add(this.deflection.copy(aero.damping).multiply(spin));
    const solve = (moment: number, authority: number): number => (moment * authority) / (authority * authority + 1);
    return this.deflection.set(
      solve(needed.x, aero.authority.x),
      solve(needed.y, aero.authority.y),
      solve(needed.z, aero.authority.z),
    );
  }

  private rollRate(
    { motion: { pose }, aero, stallSpeed }: Situation,
    { roll, pitch }: Controls,
    isLocked: boolean,
  ): number {
    const { assist } = this.frame;
    // No steeper than the wing can hold level at this speed.
    const holdable = Math.acos(Math.min(0.94, 1.25 * (stallSpeed / aero.speed) ** 2));
    const bank = roll * Math.min(isLocked ? LOCKED.bank : assist.bank, holdable);
    // Near the vertical, and over the top of a loop, the wings are left alone.
    const isLooping = pose.v.y < 0 && Math.abs(pitch) > 0.1;
    const upright = isLooping ? 0 : 1 - smoothstep(Math.abs(pose.n.y), 0.85, 0.95);
    return upright * clamp(GAINS.bank * (bank - pose.bank), -assist.rollRate, assist.rollRate);
  }

  private pitchRate(
    { motion, aero, stallSpeed, loadPerAlpha }: Situation,
    { pitch, thrust }: Controls,
    isLocked: boolean,
    speed: number,
  ): number {
    const { pose, velocity } = motion;
    const { assist, lift, mass } = this.frame;
    const path = Math.atan2(velocity.y, Math.hypot(velocity.x, velocity.z));
    // The load square to the path, and how much of that direction is upward.
    const [cos, sin] = [Math.cos(aero.alpha), Math.sin(aero.alpha)];
    const load = (aero.force.y * cos - aero.force.z * sin) / (mass * GRAVITY);
    const upward = pose.v.y * cos - pose.n.y * sin;
    const pathRate = (GRAVITY * (load * upward - Math.cos(path) ** 2)) / speed;
    if (pitch !== 0 || upward < 0) this.release();
    // The path that it is about to reach, so that letting go does not spring back.
    else this.heldPath ??= Math.abs(path + 0.3 * pathRate) < NEARLY_LEVEL ? 0 : path + 0.3 * pathRate;
    const steepest = Math.max(-0.12, (aero.speed - SPEED_GUARD.margin * stallSpeed) * SPEED_GUARD.angle);
    if (this.heldPath !== undefined) this.heldPath = Math.min(this.heldPath, steepest);

    const towards = (angle: number): number => (GAINS.path * (angle - path) * speed) / GRAVITY / Math.max(upward, 0.25);
    // Slow, a full pull asks only for what the wing has, so that the stick stays gentle for landing.
    const reach = Math.min(assist.load, 0.9 * (speed / stallSpeed) ** 2 + 0.2) - 1;
    let extra = this.heldPath === undefined ? pitch * Math.max(0.4, reach) : towards(this.heldPath);
    if (isLocked) extra = clamp(extra, towards(-LOCKED.path), towards(LOCKED.path));
    // Banked, it takes more lift to carry the weight. Past the assist's own banks, that is given up.
    const level = Math.max(Math.cos(path), 0.05);
    const carrying = (level * level * upward) / Math.max(upward ** 2, (0.2 * level) ** 2);
    // In a loop gravity is left to help, so a pull is never less than its own g.
    const straight = Math.max(upward > 0 ? carrying : upward, pitch > 0 ? Math.min(1, 2 * pitch) : -1);
    // Too slow to get over the top, a climb is kept to what the speed can bear, so that it never ends in a tail slide.
    const needed =
      LOOP_SPEED.level + LOOP_SPEED.moreAtIdle * (1 - thrust) ** 2 - LOOP_SPEED.lostByVertical * Math.sin(path);
    const canLoop = upward < 0.1 || speed > stallSpeed * needed;
    const most = canLoop || path < GUARDED_FROM ? Infinity : carrying + towards(Math.max(GUARDED_FROM, steepest));
    const wantedLoad = clamp(Math.min(straight + extra, most), 1 - assist.load / 1.5, assist.load);
    const limit = ALPHA_LIMIT * lift.stallAngle;
    const alpha = clamp(aero.alpha + (wantedLoad - load) / Math.max(loadPerAlpha, 0.1), -limit, limit);
    return (GRAVITY * (load - upward)) / speed + GAINS.alpha * (alpha - aero.alpha);
  }
}
