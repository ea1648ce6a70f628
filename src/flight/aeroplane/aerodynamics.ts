// The forces and moments of the air and the engine, along the craft's (right, up, back).
import { MathUtils, Vector3 } from 'three';
import { SEA_LEVEL_DENSITY } from '../density';
import type { Airflow } from './airflow';
import type { Airframe } from './airframe';
import { Propeller } from './propeller';
import { downwashAt, dragCoefficient, liftCoefficient, separation } from './wing';

/** The lift that the ground adds at most, as a share. Estimated. */
const GROUND_LIFT = 0.12;
/** The share of their power that ailerons lose on a stalled wing. Estimated. */
const AILERON_LOSS = 0.6;
/** More slip than this, in radians, stalls the wings no more unevenly. Tuned. */
const MOST_UNEVEN = 0.25;
/** A slow craft's slipstream narrows, and covers less of the elevator: this share at rest, and all from this speed. Tuned. */
const NARROWING = { atRest: 0.45, goneBy: 38 } as const;
const NO_WASH = { elevator: 0, rudder: 0, ailerons: 0 } as const;

export class Aerodynamics {
  readonly force = new Vector3();
  /** With every control surface centred. */
  readonly moment = new Vector3();
  /** The moment that opposes each rad/s of spin, beyond what the two wings give. */
  readonly damping = new Vector3();
  /** The moment from each radian of elevator (x, nose up), rudder (y, nose right) and aileron (z, right wing down). */
  readonly authority = new Vector3();
  /** What fixed tabs add to the rudder and the ailerons, in radians. */
  readonly tabs = { rudder: 0, aileron: 0 };
  speed = 0;
  alpha = 0;
  /** Positive with the air coming from the right. */
  slip = 0;
  private readonly propeller: Propeller;
  /** How far out each half wing's force acts: the arm that gives the airframe's roll damping. */
  private readonly arm: number;

  constructor(private readonly frame: Airframe) {
    this.propeller = new Propeller(frame);
    this.arm = frame.span * Math.sqrt(frame.roll.damping / (2 * frame.lift.slope));
  }

  update(flow: Airflow): void {
    const { frame, propeller } = this;
    const { velocity } = flow;
    this.speed = velocity.length();
    this.alpha = Math.atan2(-velocity.y, -velocity.z);
    this.slip = Math.atan2(velocity.x, Math.hypot(velocity.y, velocity.z));
    propeller.update(flow, this.speed);
    this.force.set(0, 0, -propeller.thrust);
    this.moment.copy(propeller.moment);

    // Times a speed, this is the dynamic pressure on the wing's area, so it stays finite at rest.
    const air = 0.5 * flow.density * frame.area * this.speed;
    const stalled = separation(frame, this.alpha);
    const downwash = downwashAt(frame, flow.height);
    this.addHalfWing(flow, this.arm, downwash);
    this.addHalfWing(flow, -this.arm, downwash);
    this.addBody(flow, air, stalled);
    this.addTail(flow, air, stalled);
    this.addControls(air * -velocity.z, stalled);
  }

  /** Each half meets the air at its own angle. That damps a roll, and past the stall it feeds one: a spin. */
  private addHalfWing({ velocity, spin, density, flaps }: Airflow, x: number, downwash: number): void {
    const { frame, force, moment } = this;
    const up = velocity.y + spin.z * x;
    const back = velocity.z - spin.y * x;
    const alpha = Math.atan2(-up, -back);
    const air = 0.25 * density * frame.area * Math.sqrt(up * up + back * back);
    const cushion = 1 + GROUND_LIFT * (1 - downwash);
    const lift = cushion * liftCoefficient(frame, alpha, flaps);
    const drag = dragCoefficient(frame, alpha, lift, flaps, downwash);
    force.y += air * (-lift * back - drag * up);
    force.z += air * (lift * up - drag * back);

    // The moments come mostly from the tip, which stalls later than the root unless the yaw is holding that wing back.
    const heldBack = Math.max(0, (spin.y * x) / Math.max(this.speed, 1));
    const delay = frame.stall.tipDelay * Math.max(0, 1 - heldBack / frame.stall.spreadsAt);
    const tipLift = cushion * liftCoefficient(frame, alpha, flaps, delay);
    const tipDrag = dragCoefficient(frame, alpha, tipLift, flaps, downwash, delay);
    moment.y -= x * air * (tipLift * up - tipDrag * back);
    moment.z += x * air * (-tipLift * back - tipDrag * up);
  }

  private addBody({ velocity, power }: Airflow, air: number, stalled: number): void {
    const { drag, roll, yaw, stall, span } = this.frame;
    const windmilling = drag.windmilling * Math.max(0, 1 - 4 * power);
    // The side force is a lift, square to the airflow, so its part along the flow is taken back out.
    const slipping = (drag.slip - yaw.sideForce) * Math.sin(this.slip) ** 2;
    this.force.x -= air * yaw.sideForce * velocity.x;
    this.force.addScaledVector(velocity, -air * (windmilling + slipping));
    // In a slip the trailing wing stalls deeper, so a stalled craft rolls with its rudder. Inverted, it rolls against it.
    const rising = (-velocity.y * Math.max(0, -velocity.z)) / Math.max(this.speed, 1);
    const uneven = stall.dihedral * stalled * rising * MathUtils.clamp(this.slip, -MOST_UNEVEN, MOST_UNEVEN);
    this.moment.z += air * span * (roll.dihedral * velocity.x + uneven);
  }

  private addTail({ velocity, spin, heave, density, flaps }: Airflow, air: number, stalled: number): void {
    const { frame, moment } = this;
    const { area, span, chord, pitch, roll, yaw } = frame;
    const stability = pitch.stability * MathUtils.lerp(1, frame.stall.stability, stalled);
    moment.x += air * chord * (stability * velocity.y - (pitch.atZero + frame.flaps.pitch * flaps) * velocity.z);
    // The wing's downwash reaches the tail late, which damps a change in the angle of attack.
    moment.x += 0.25 * density * area * chord * chord * pitch.lagDamping * heave * (1 - stalled);
    moment.y -= air * span * yaw.stability * velocity.x;
    moment.z += 0.5 * air * span * span * roll.fromYaw * spin.y;
    // The slipstream keeps air moving over the tail when the craft has all but stopped.
    const wash = frame.engine?.wash ?? NO_WASH;
    const blast = 0.5 * density * area * this.propeller.thrust;
    this.damping.set(
      0.5 * Math.sqrt(air * air + wash.elevator * blast) * chord * chord * pitch.damping,
      0.5 * Math.sqrt(air * air + wash.rudder * blast) * span * span * yaw.damping,
      0,
    );
  }

  /** `pressure` is on the wing's area, and is negative in a tail slide, where the controls work backward. */
  private addControls(pressure: number, stalled: number): void {
    const { frame, authority, tabs } = this;
    const { area, span, chord, pitch, roll, yaw } = frame;
    const wash = frame.engine?.wash ?? NO_WASH;
    const { thrust } = this.propeller;
    // Past the top level speed the air is stronger than the pilot, and a full stick no longer gives full deflection.
    const most = 0.5 * SEA_LEVEL_DENSITY * area * frame.speeds.top ** 2;
    const covered = MathUtils.lerp(NARROWING.atRest, 1, MathUtils.smoothstep(this.speed, 0, NARROWING.goneBy));
    authority.set(
      Math.min(pressure + covered * wash.elevator * thrust, most) * chord * pitch.elevator,
      -Math.min(pressure + wash.rudder * thrust, most) * span * yaw.rudder,
      -Math.min(pressure + wash.ailerons * thrust, most) * span * roll.aileron * (1 - AILERON_LOSS * stalled),
    );
    this.moment.y += authority.y * tabs.rudder;
    this.moment.z += authority.z * tabs.aileron;
  }
}
