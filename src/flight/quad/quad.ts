import { MathUtils, Vector3 } from 'three';
import type { AxisCamera } from '../../camera/axis-camera';
import { GRAVITY } from '../../core/constants';
import { type Air, windAt } from '../../world/air/air';
import type { Solids } from '../../world/city';
import { sweep } from '../../world/sweep';
import { type Assist, type Controls, NEUTRAL } from '../controls';
import { densityAt, SEA_LEVEL_DENSITY } from '../density';
import type { Drive, Motion } from '../integrator';
import type { HullSphere, Launch, Levers, Physics } from '../physics';
import { centredSurfaces } from '../surfaces';
import { MOTORS, type QuadFrame } from './frame';
import { RateController } from './rate-controller';
import { MOST } from './rates';
import { type RotorAir, Rotors } from './rotors';
import { type Situation, Stabiliser } from './stabiliser';
import { Turtle } from './turtle';

const { clamp, degToRad } = MathUtils;

/** What a full control asks for in acro, in rad/s. The player's rates take a share of it. */
const FULL_RATE = degToRad(MOST.rate);
/** No motor reaches these. The second is about all that a gyro can read, and a knock spins it no faster. */
const CAPS = { linear: 120, angular: 36 } as const;
/** In metres: the sphere round each propeller and round the body, and how far down it senses the ground. */
const SPHERE = 0.065;
const RANGE_FINDER = 9;
/**
 * It has come to rest within these, in metres, m/s and newton metres, lying this near to flat. It is then held by this
 * damping, in 1/s, since contacts alone would leave so light a craft trembling.
 */
const RESTING = { height: 0.015, speed: 0.7, moment: 0.15, flat: 0.98, damping: 60 } as const;
/** A knock that changes its spin by this much, in rad/s, stalls the propellers for so many seconds, and it tumbles against their drag. */
const STRIKE = { jolt: 9, seconds: 0.3, damping: 3 } as const;
/** The share of their speed at which two motors run backward, to lever it over. */
const LEVERING = 0.62;
/** In seconds. */
const DRAG_LAG = 0.15;

const [scratch, wind] = [new Vector3(), new Vector3()];
const DOWN = new Vector3(0, -RANGE_FINDER, 0);
const STOPPED = MOTORS.map(() => 0);

/** Sticks become a wanted spin, that becomes four motor speeds, and those the accelerations. */
export class Quad implements Physics {
  readonly hull: readonly HullSphere[];
  readonly radius: number;
  readonly standingHeight = SPHERE;
  readonly eyeHeight = 0;
  readonly crashSpeed = 16;
  readonly bounce = 0.38;
  readonly ditches = true;
  readonly resumeRoom = { back: 20, around: 2, ahead: 40 };
  readonly inertiaPerMass: Vector3;
  readonly isBroken = false;
  readonly surfaces = { ...centredSurfaces(), motors: MOTORS.map(() => 0) };
  readonly fullSpin = new Vector3().setScalar(degToRad(670));
  readonly rotors: Rotors;

  private readonly inertia: Vector3;
  private readonly controller: RateController;
  private readonly stabiliser = new Stabiliser();
  private readonly air: RotorAir = {
    velocity: new Vector3(),
    density: SEA_LEVEL_DENSITY,
    height: RANGE_FINDER,
    time: 0,
  };
  private readonly drag = new Vector3();
  private readonly lastSpin = new Vector3();
  private readonly turtle = new Turtle();
  private readonly levering: readonly number[];
  private readonly output: Drive = {
    linear: { acceleration: new Vector3(), damping: new Vector3(), cap: CAPS.linear },
    angular: { acceleration: new Vector3(), damping: new Vector3(), cap: CAPS.angular },
  };
  private secondsStalled = 0;
  /** It stands on something, and has not been asked to rise. */
  private isParked = false;

  constructor(
    readonly frame: QuadFrame,
    private readonly solids: Solids,
  ) {
    const { arms, inertia, mass, motor } = frame;
    const corners = MOTORS.map(({ side, end }) => new Vector3(side * arms.across, 0, end * arms.along));
    this.hull = [...corners, new Vector3()].map((place) => ({ place, radius: SPHERE }));
    this.radius = corners[0].length() + SPHERE;
    this.inertia = new Vector3(inertia.pitch, inertia.yaw, inertia.roll);
    this.inertiaPerMass = this.inertia.clone().divideScalar(mass);
    this.rotors = new Rotors(frame);
    this.controller = new RateController(frame);
    this.levering = MOTORS.map(({ side }) => (side > 0 ? -LEVERING * motor.most : 0));
  }

  get wash(): number {
    return this.rotors.wash;
  }

  /** It is level, with its motors at a hover. */
  place(motion: Motion, pose: AxisCamera, air: Air, { speed = 0 }: Launch): Levers {
    motion.restAt(pose);
    motion.pose.face(pose.heading, 0);
    motion.velocity.addScaledVector(pose.n, -speed);
    this.stabiliser.release();
    this.meetAir(motion, air);
    this.drag.set(0, 0, 0);
    this.lastSpin.set(0, 0, 0);
    this.secondsStalled = 0;
    this.turtle.reset();
    this.isParked = false;
    this.rotors.speeds.fill(this.rotors.speedFor(this.frame.mass * GRAVITY, 0, this.air.density));
    this.show();
    const { idle, most } = this.frame.motor;
    return { throttle: MathUtils.inverseLerp(idle, most, this.rotors.speeds[0]), flaps: 0 };
  }

  drive(motion: Motion, controls: Controls, assist: Assist, air: Air, dt: number): Drive {
    const { frame, rotors, inertia } = this;
    const { linear, angular } = this.output;
    this.meetAir(motion, air);
    rotors.run(this.motorsFor(motion, controls, assist, dt), this.air, dt);
    this.show();

    const { sideways, forward, edge, plan } = frame.drag;
    const { velocity, density } = this.air;
    const body = 0.5 * density * velocity.length();
    linear.damping.set(sideways + body * edge, body * plan, forward + body * edge).divideScalar(frame.mass);
    this.drag.lerp(motion.pose.toWorld(scratch.multiplyVectors(linear.damping, velocity).negate()), dt / DRAG_LAG);
    // The integrator damps the velocity over the ground, so the wind's share is added back.
    motion.pose
      .toLocal(linear.acceleration.set(0, -GRAVITY, 0))
      .add(motion.pose.toLocal(wind).multiply(linear.damping));
    linear.acceleration.y += rotors.thrust / frame.mass;
    angular.damping.setScalar(this.secondsStalled > 0 ? STRIKE.damping : 0);
    angular.acceleration.multiplyVectors(inertia, motion.spin).cross(motion.spin).add(rotors.moment).divide(inertia);
    if (this.isResting(motion)) this.rest();
    this.lastSpin.copy(motion.spin).addScaledVector(angular.acceleration, dt);
    return this.output;
  }

  private isResting({ pose, velocity }: Motion): boolean {
    const { thrust, moment } = this.rotors;
    const isDown = this.air.height < SPHERE + RESTING.height && velocity.length() < RESTING.speed;
    return (
      isDown &&
      Math.abs(pose.v.y) > RESTING.flat &&
      Math.abs(thrust) < this.frame.mass * GRAVITY &&
      moment.length() < RESTING.moment
    );
  }

  private rest(): void {
    for (const { acceleration, damping } of Object.values(this.output)) {
      acceleration.setScalar(0);
      damping.setScalar(RESTING.damping);
    }
  }

  private meetAir({ pose, velocity }: Motion, air: Air): void {
    pose.toLocal(this.air.velocity.subVectors(velocity, windAt(wind, this.solids, air, pose.position)));
    this.air.density = densityAt(pose.position.y);
    this.air.height = RANGE_FINDER * (sweep(this.solids, pose.position, DOWN, 0.001)?.share ?? 1);
    this.air.time = air.time;
  }

  private motorsFor(motion: Motion, controls: Controls, assist: Assist, dt: number): readonly number[] {
    const { pose, velocity, spin } = motion;
    const { frame, rotors, controller, stabiliser } = this;
    const isDown = this.air.height < this.radius && velocity.length() < RESTING.speed;
    const righting = this.turtle.step(isDown, pose.v.y, dt);
    if (righting === 'lying') return STOPPED;
    if (righting === 'levering') return this.levering;
    this.secondsStalled = spin.distanceTo(this.lastSpin) > STRIKE.jolt ? STRIKE.seconds : this.secondsStalled - dt;
    if (this.secondsStalled > 0) return STOPPED;

    if (assist === 'off' && !controls.waits && !righting) {
      stabiliser.release();
      const wanted = scratch.set(controls.pitch, -controls.yaw, -controls.roll).multiplyScalar(FULL_RATE);
      const throttle = MathUtils.lerp(frame.motor.idle, frame.motor.most, clamp(controls.thrust, 0, 1));
      return controller.speedsFor(wanted, spin, rotors.expected, throttle);
    }
    const asked = controls.waits || righting ? NEUTRAL : controls;
    const height = this.air.height - SPHERE;
    this.isParked =
      height < RESTING.height &&
      isDown &&
      pose.v.y > RESTING.flat &&
      (asked.lift < 0 || (this.isParked && asked.lift === 0));
    if (this.isParked) {
      stabiliser.release();
      return controller.speedsFor(spin, spin, rotors.expected, frame.motor.idle);
    }
    const situation: Situation = {
      motion,
      drag: this.drag,
      height: this.air.height < RANGE_FINDER ? height : Infinity,
    };
    stabiliser.update(situation, asked, assist === 'locked' || controls.waits === true);
    const throttle = rotors.speedFor(
      righting ? 0 : frame.mass * stabiliser.push,
      this.air.velocity.y,
      this.air.density,
    );
    return controller.speedsFor(stabiliser.spin, spin, rotors.expected, throttle);
  }

  private show(): void {
    const { surfaces, rotors, frame } = this;
    surfaces.power = 0;
    for (const [i, speed] of rotors.speeds.entries()) {
      surfaces.motors[i] = Math.abs(speed) / frame.motor.most;
      surfaces.power += surfaces.motors[i] / MOTORS.length;
    }
  }
}
