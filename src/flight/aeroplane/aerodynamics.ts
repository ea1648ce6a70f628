// The forces and moments of the air and the engine, along the craft's (right, up, back).
import { Vector3 } from 'three';
import { SEA_LEVEL_DENSITY } from '../density';
import type { Airframe } from './airframe';
import { downwashAt, dragCoefficient, liftCoefficient, separation } from './wing';

/** The lift that the ground adds at most, as a share. */
const GROUND_LIFT = 0.12;
/** The share of the propeller's push, per wing area, that reaches the tail as pressure. */
const PROPWASH = 0.55;
/** The nose-down moment coefficient of a stalled wing. */
const STALL_BREAK = 0.03;

export interface Airflow {
  /** Of the craft through the air, along its own axes. */
  readonly velocity: Vector3;
  readonly spin: Vector3;
  density: number;
  /** Of the wing, above whatever is under it. */
  height: number;
  /** 0..1. */
  power: number;
  flaps: number;
}

function thrustOf({ engine }: Airframe, speed: number, density: number): number {
  const breath = Math.max(0, (density / SEA_LEVEL_DENSITY - engine.starvesAt) / (1 - engine.starvesAt));
  return (breath * engine.efficiency * engine.power) / Math.cbrt(Math.max(0, speed) ** 3 + engine.kneeSpeed ** 3);
}

export class Aerodynamics {
  readonly force = new Vector3();
  /** With every control surface centred. */
  readonly moment = new Vector3();
  /** The moment that opposes each rad/s of spin, beyond what the two wings give. */
  readonly damping = new Vector3();
  /** The moment from each radian of elevator (x, nose up), rudder (y, nose right) and aileron (z, right wing down). */
  readonly authority = new Vector3();
  speed = 0;
  alpha = 0;
  /** Positive with the air coming from the right. */
  slip = 0;
  /** How far out each half wing's force acts: the arm that gives the airframe's roll damping. */
  private readonly arm: number;

  constructor(private readonly frame: Airframe) {
    this.arm = frame.span * Math.sqrt(frame.roll.damping / (2 * frame.lift.slope));
  }

  update(flow: Airflow): void {
    const { frame, force, moment } = this;
    const { area, span, chord, pitch, roll, yaw } = frame;
    const { velocity, density, flaps, power } = flow;
    const forward = -velocity.z;
    this.speed = velocity.length();
    this.alpha = Math.atan2(-velocity.y, forward);
    this.slip = Math.atan2(velocity.x, Math.hypot(velocity.y, forward));
    // Times a speed, this is the dynamic pressure on the wing's area, so nothing is ever divided by the speed.
    const air = 0.5 * density * area * this.speed;

    const thrust = power * thrustOf(frame, forward, density);
    force.set(-air * yaw.sideForce * velocity.x, 0, -thrust);
    force.addScaledVector(velocity, -air * frame.drag.windmilling * Math.max(0, 1 - 4 * power));
    const broken = separation(frame, this.alpha);
    moment.set(
      air *
        chord *
        ((pitch.stability + (STALL_BREAK * broken) / Math.sin(frame.lift.stallAngle)) * velocity.y +
          (pitch.atZero + frame.flaps.pitch * flaps) * forward),
      -air * span * yaw.stability * velocity.x,
      air * span * roll.dihedral * velocity.x,
    );
    const downwash = downwashAt(frame, flow.height);
    this.addHalfWing(flow, this.arm, downwash);
    this.addHalfWing(flow, -this.arm, downwash);
    this.damping.set(0.5 * air * chord * chord * pitch.damping, 0.5 * air * span * span * yaw.damping, 0);

    // Past the top level speed the air is stronger than the pilot, and a full stick no longer gives full deflection.
    const most = 0.5 * SEA_LEVEL_DENSITY * area * frame.speeds.top ** 2;
    const overWing = Math.min(air * forward, most);
    const overTail = overWing + PROPWASH * thrust;
    this.authority.set(
      overTail * chord * pitch.elevator,
      -overTail * span * yaw.rudder,
      -overWing * span * roll.aileron * (1 - 0.6 * broken),
    );
  }

  /** Each half meets the air at its own angle. That damps a roll, and past the stall it feeds one: a spin. */
  private addHalfWing({ velocity, spin, density, flaps }: Airflow, x: number, downwash: number): void {
    const { frame } = this;
    const up = velocity.y + spin.z * x;
    const back = velocity.z - spin.y * x;
    const alpha = Math.atan2(-up, -back);
    const lift = liftCoefficient(frame, alpha, flaps) * (1 + GROUND_LIFT * (1 - downwash));
    const drag = dragCoefficient(frame, alpha, lift, flaps, downwash);
    const air = 0.25 * density * frame.area * Math.sqrt(up * up + back * back);
    const [upward, backward] = [air * (-lift * back - drag * up), air * (lift * up - drag * back)];
    this.force.y += upward;
    this.force.z += backward;
    this.moment.y -= x * backward;
    this.moment.z += x * upward;
  }
}
