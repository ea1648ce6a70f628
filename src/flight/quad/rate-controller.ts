// The inner loop of a flight controller: a wanted spin and a throttle become four motor speeds.
import { MathUtils, Vector3 } from 'three';
import { MOTORS, type QuadFrame } from './frame';

/** Tuned. `rate` is in 1/s; `lead` takes off a share of the present acceleration, which makes up for the motors' lag. */
const GAINS = { rate: 100, lead: 2 } as const;
/** Of the motors' range. Yaw is weak, and must not take what roll and pitch need. */
const YAW_SHARE = 0.6;

const [moment, scratch] = [new Vector3(), new Vector3()];

export class RateController {
  /** In rad/s. */
  readonly speeds = MOTORS.map(() => 0);
  private readonly inertia: Vector3;

  constructor(private readonly frame: QuadFrame) {
    this.inertia = new Vector3(frame.inertia.pitch, frame.inertia.yaw, frame.inertia.roll);
  }

  /** `present` is the moment that the motors are giving, and `throttle` the speed that all four would share. */
  speedsFor(wanted: Vector3, spin: Vector3, present: Vector3, throttle: number): readonly number[] {
    // What one axis's spin does to another is known, and is taken out before it shows.
    const coupling = scratch.multiplyVectors(this.inertia, spin).cross(spin);
    moment.subVectors(wanted, spin).multiply(this.inertia).multiplyScalar(GAINS.rate);
    moment.addScaledVector(present, -GAINS.lead).addScaledVector(coupling, -1 - GAINS.lead);
    return this.mix(throttle);
  }

  /** In air mode the differences between the motors come first, and the throttle gives way, so that it answers even at idle. */
  private mix(throttle: number): readonly number[] {
    const { arms, motor } = this.frame;
    const { speeds } = this;
    const [least, most] = [motor.thrust * motor.idle ** 2, motor.thrust * motor.most ** 2];
    const half = (most - least) / 2;
    const [pitch, roll] = [moment.x / (4 * arms.along), moment.z / (4 * arms.across)];
    const yaw = MathUtils.clamp(moment.y / (4 * motor.torque), -YAW_SHARE * half, YAW_SHARE * half);
    for (const [i, { side, end, turn }] of MOTORS.entries()) speeds[i] = side * roll - end * pitch + turn * yaw;
    const [low, high] = [Math.min(...speeds), Math.max(...speeds)];
    const fit = Math.min(1, (most - least) / (high - low || 1));
    const shared = MathUtils.clamp(motor.thrust * throttle ** 2, least - fit * low, most - fit * high);
    for (let i = 0; i < speeds.length; i++) speeds[i] = Math.sqrt((shared + fit * speeds[i]) / motor.thrust);
    return speeds;
  }
}
