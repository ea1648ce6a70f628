// Four motors, and what their propellers do in the air that they meet.
import { MathUtils, Vector3 } from 'three';
import { GRAVITY } from '../../core/constants';
import { SEA_LEVEL_DENSITY } from '../density';
import { MOTORS, type QuadFrame } from './frame';

const { clamp, smoothstep } = MathUtils;

/** Sinking, a propeller bites harder, but only so far before its blades stall. */
const MOST_BITE = 1.12;
/** The four act as one rotor of twice the radius, and gain no more than this near a surface. */
const MOST_GROUND_EFFECT = 1.2;
/** In speeds of its own downwash. It sinks into that between these, unless it moves aside faster than the last. */
const WASH = { from: 0.2, worst: 0.6, to: 1.6, aside: 1.1 } as const;
/** Tuned: the share of the thrust that is lost there, how much each motor's wavers, and how fast, in rad/s. */
const WOBBLE = { loss: 0.1, share: 0.3, rates: [43, 71] } as const;

export interface RotorAir {
  /** Of the craft through the air, along its own axes. */
  readonly velocity: Vector3;
  density: number;
  /** Of the propellers, above whatever is under them. */
  height: number;
  time: number;
}

export class Rotors {
  /** In rad/s. One that is negative runs backward. */
  readonly speeds = MOTORS.map(() => 0);
  /** Upward, in newtons. */
  thrust = 0;
  readonly moment = new Vector3();
  /** What the motors' speeds would give in still air: all that a flight controller can know of the moment. */
  readonly expected = new Vector3();
  /** 0..1: how deep it is in its own wash. */
  wash = 0;
  private readonly downwash: number;

  constructor(private readonly frame: QuadFrame) {
    const discs = MOTORS.length * Math.PI * frame.propeller.radius ** 2;
    this.downwash = Math.sqrt((frame.mass * GRAVITY) / (2 * SEA_LEVEL_DENSITY * discs));
  }

  /** The speed at which all four together give this thrust, with air coming through them from above at `inflow` m/s. */
  speedFor(thrust: number, inflow: number, density: number): number {
    const { motor, propeller } = this.frame;
    const still = (thrust * SEA_LEVEL_DENSITY) / (MOTORS.length * motor.thrust * density);
    const half = inflow / propeller.advance / 2;
    return Math.max(half + Math.sqrt(half * half + still), Math.sqrt(still / MOST_BITE));
  }

  /** Each motor closes on the speed that is wanted of it. */
  run(wanted: readonly number[], air: RotorAir, dt: number): void {
    const { motor, propeller } = this.frame;
    const { velocity, density, height, time } = air;
    const cushion = Math.min(MOST_GROUND_EFFECT, 1 / Math.max(0.1, 1 - (propeller.radius / (2 * height)) ** 2));
    const closing = -Math.expm1(-dt / motor.lag);
    this.wash = this.washIn(velocity);
    this.thrust = 0;
    this.moment.set(0, 0, 0);
    this.expected.set(0, 0, 0);
    for (let i = 0; i < MOTORS.length; i++) {
      this.speeds[i] += closing * (wanted[i] - this.speeds[i]);
      const speed = this.speeds[i];
      const still = motor.thrust * speed * Math.abs(speed);
      const bite = speed > 0 ? clamp(1 - velocity.y / (propeller.advance * speed), 0, MOST_BITE) : 1;
      const wavering = Math.sin(WOBBLE.rates[0] * time + 2.1 * i) * Math.sin(WOBBLE.rates[1] * time + 1.3 * i * i);
      const thrust =
        still *
        bite *
        cushion *
        (density / SEA_LEVEL_DENSITY) *
        (1 + this.wash * (WOBBLE.share * wavering - WOBBLE.loss));
      this.thrust += thrust;
      this.addMoment(this.moment, i, thrust, still);
      this.addMoment(this.expected, i, still, still);
    }
  }

  /** A propeller's drag follows its speed, whatever thrust the air leaves it. */
  private addMoment(moment: Vector3, index: number, thrust: number, still: number): void {
    const { arms, motor } = this.frame;
    const { side, end, turn } = MOTORS[index];
    moment.x -= end * arms.along * thrust;
    moment.y += turn * motor.torque * still;
    moment.z += side * arms.across * thrust;
  }

  private washIn({ x, y, z }: Vector3): number {
    const [sinking, aside] = [-y / this.downwash, Math.sqrt(x * x + z * z) / this.downwash];
    return (
      smoothstep(sinking, WASH.from, WASH.worst) *
      (1 - smoothstep(sinking, 1, WASH.to)) *
      (1 - smoothstep(aside, 0.3, WASH.aside))
    );
  }
}
