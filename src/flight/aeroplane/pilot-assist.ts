// Turns the player's stick into a bank and a flight path, and reaches those only by moving the control surfaces.
import { MathUtils, Vector3 } from 'three';
import { GRAVITY } from '../../core/constants';
import type { Controls } from '../controls';
import type { Motion } from '../integrator';
import type { Aerodynamics } from './aerodynamics';
import type { Airframe } from './airframe';
import { type Path, PathHolder } from './path-holder';

const { clamp, degToRad, smoothstep } = MathUtils;

/** In 1/s: how fast each error is taken out. */
const GAINS = { bank: 3, alpha: 6, slip: 2.5, spin: 14 } as const;
/** A share of the stall angle. */
const ALPHA_LIMIT = 0.8;
const FULL_SLIP = degToRad(10);
const LOCKED_BANK = degToRad(30);

/** In metres. */
const FLARE_HEIGHT = 7;

export interface Situation {
  readonly motion: Motion;
  readonly aero: Aerodynamics;
  readonly stallSpeed: number;
  /** The load factor that each further radian of angle of attack would give. */
  readonly loadPerAlpha: number;
  /** Above whatever is under it. */
  readonly height: number;
}

/** What a pull, a push and a released stick mean, as a load factor. */
export interface Holder {
  release(): void;
  settle(): void;
  loadFor(path: Path, controls: Controls, stallSpeed: number, isLocked: boolean, situation: Situation): number;
}

export class PilotAssist {
  private readonly spin = new Vector3();
  private readonly deflection = new Vector3();

  constructor(
    private readonly frame: Airframe,
    private readonly pathHolder: Holder = new PathHolder(frame.assist.load),
  ) {}

  release(): void {
    this.pathHolder.release();
  }

  /** For as long as a wheel is down. */
  settle(): void {
    this.pathHolder.settle();
  }

  /** In radians: elevator (x), rudder (y) and aileron (z). */
  surfacesFor(situation: Situation, controls: Controls, isLocked: boolean): Vector3 {
    const { motion, aero } = situation;
    const { inertia } = this.frame;
    const { pose, spin } = motion;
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
    const bank = roll * Math.min(isLocked ? LOCKED_BANK : assist.bank, holdable);
    // Near the vertical, and over the top of a loop, the wings are left alone.
    const isLooping = pose.v.y < 0 && Math.abs(pitch) > 0.1;
    const upright = isLooping ? 0 : 1 - smoothstep(Math.abs(pose.n.y), 0.85, 0.95);
    return upright * clamp(GAINS.bank * (bank - pose.bank), -assist.rollRate, assist.rollRate);
  }

  /** Flies the angle of attack that gives the wanted load, and never one near the stall. */
  private pitchRate(situation: Situation, controls: Controls, isLocked: boolean, speed: number): number {
    const { aero, loadPerAlpha, stallSpeed } = situation;
    const { lift, mass } = this.frame;
    const path = pathOf(situation, mass, speed);
    const wanted = this.pathHolder.loadFor(path, controls, stallSpeed, isLocked, situation);
    const limit = ALPHA_LIMIT * lift.stallAngle;
    const alpha = clamp(aero.alpha + (wanted - path.load) / Math.max(loadPerAlpha, 0.1), -limit, limit);
    return (GRAVITY * (path.load - path.upward)) / speed + GAINS.alpha * (alpha - aero.alpha);
  }
}

function pathOf({ motion: { pose, velocity }, aero, height }: Situation, mass: number, speed: number): Path {
  const [cos, sin] = [Math.cos(aero.alpha), Math.sin(aero.alpha)];
  return {
    angle: Math.atan2(velocity.y, Math.hypot(velocity.x, velocity.z)),
    speed,
    load: (aero.force.y * cos - aero.force.z * sin) / (mass * GRAVITY),
    upward: pose.v.y * cos - pose.n.y * sin,
    isFlaring: height < FLARE_HEIGHT,
  };
}
