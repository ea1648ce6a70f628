import { MathUtils, Vector3 } from 'three';
import type { AxisCamera } from '../../camera/axis-camera';
import { GRAVITY } from '../../core/constants';
import { type Air, windAt } from '../../world/air/air';
import type { Solids } from '../../world/city';
import type { Assist, Controls } from '../controls';
import { densityAt, SEA_LEVEL_DENSITY } from '../density';
import type { Drive, Motion } from '../integrator';
import type { HullSphere, Instruments, Launch, Levers, Physics } from '../physics';
import { centredSurfaces } from '../surfaces';
import { Aerodynamics } from './aerodynamics';
import { Airflow } from './airflow';
import type { Airframe } from './airframe';
import { Gear, SAG } from './gear';
import { GroundAssist } from './ground-assist';
import { type Holder, PilotAssist } from './pilot-assist';
import { rpmOf } from './propeller';
import { trimFor } from './trim';

const { clamp } = MathUtils;

/** Full travels a second. */
const RATES = { surfaces: 8, flaps: 0.25, engine: 1.6 } as const;
/** The trim's reach, as a share of the elevator's. */
const TRIM_REACH = 0.6;
/** Of the elevator's travel. The stick always has the rest. */
const MOST_TRIMMED = 0.9;
/** Far past anything that the air allows: they only keep a fault finite. */
const CAPS = { linear: 400, angular: 20 } as const;
const FUSELAGE_RADIUS = 0.6;
const WING_RADIUS = 0.3;
/** Placed less than this above its wheels' height, it is meant to be standing. */
const PARKING_BAND = 2.5;
const APPROACH_FLAPS = 2 / 3;
/** In m/s. In slower air the angles of attack and slip mean nothing. */
const LEAST_AIRSPEED = 8;
/** In rad/s. */
const FULL_SPIN = { pitch: 0.6, yaw: 0.6 } as const;

/** Of the span: how far out each wing feels the air. */
const WING_STATION = 0.375;

const [scratch, left, right] = [new Vector3(), new Vector3(), new Vector3()];

export function moveToward(value: number, target: number, most: number): number {
  return value + clamp(target - value, -most, most);
}

/** Spheres that overlap along the fuselage and the wing, so that even a lamp post cannot slip between them. */
function hullOf({ body, span }: Airframe): HullSphere[] {
  const row = (from: Vector3, to: Vector3, radius: number): HullSphere[] => {
    const gaps = Math.ceil(from.distanceTo(to) / (2 * radius));
    return Array.from({ length: gaps + 1 }, (_, i) => ({ place: from.clone().lerp(to, i / gaps), radius }));
  };
  const tip = span / 2 - WING_RADIUS;
  return [
    ...row(new Vector3(0, 0, FUSELAGE_RADIUS - body.nose), new Vector3(0, 0, 0.6), FUSELAGE_RADIUS),
    ...row(new Vector3(0, 0.1, 1.4), new Vector3(0, 0.25, body.tail - 0.35), 0.35),
    ...row(new Vector3(-tip, body.wingHeight, 0), new Vector3(tip, body.wingHeight, 0), WING_RADIUS),
  ];
}

export class Aeroplane implements Physics {
  readonly hull: readonly HullSphere[];
  readonly radius: number;
  readonly crashSpeed = 4;
  readonly ditches = true;
  /** It resumes at speed. */
  readonly resumeRoom = { back: 250, around: 8, ahead: 450 };
  readonly eyeHeight = 0.68;
  readonly inertiaPerMass: Vector3;
  readonly surfaces = centredSurfaces();
  readonly fullSpin: Vector3;
  readonly aero: Aerodynamics;
  readonly gear: Gear;
  readonly standingHeight: number;

  private readonly inertia: Vector3;
  private readonly assist: PilotAssist;
  private readonly groundAssist: GroundAssist;
  private readonly flow = new Airflow();
  private readonly output: Drive = {
    linear: { acceleration: new Vector3(), damping: new Vector3(), cap: CAPS.linear },
    angular: { acceleration: new Vector3(), damping: new Vector3(), cap: CAPS.angular },
  };
  /** Where the elevator lies with the stick and the trim centred, −1..1. */
  private rigging = 0;

  constructor(
    readonly frame: Airframe,
    private readonly solids: Solids,
    holder?: Holder,
  ) {
    this.fullSpin = new Vector3(FULL_SPIN.pitch, FULL_SPIN.yaw, frame.assist.rollRate);
    this.hull = hullOf(frame);
    this.radius = Math.max(frame.span / 2, frame.body.tail);
    this.inertia = new Vector3(frame.inertia.pitch, frame.inertia.yaw, frame.inertia.roll);
    this.inertiaPerMass = this.inertia.clone().divideScalar(frame.mass);
    this.standingHeight = -frame.wheels.main[1] - SAG;
    this.aero = new Aerodynamics(frame);
    this.gear = new Gear(frame, solids);
    this.assist = new PilotAssist(frame, holder);
    this.groundAssist = new GroundAssist(frame, this.aero, this.gear);
    // Like a real one, it is rigged to fly straight at cruise, and pulls to one side at any other speed or power.
    const { rudder, aileron } = trimFor(frame, frame.speeds.cruise, 0, SEA_LEVEL_DENSITY, 0);
    Object.assign(this.aero.tabs, { rudder, aileron });
  }

  get isBroken(): boolean {
    return this.gear.isBroken;
  }

  /** What the airspeed indicator reads: the speed that would give this pressure at sea level. */
  get indicatedSpeed(): number {
    return this.aero.speed * Math.sqrt(this.flow.density / SEA_LEVEL_DENSITY);
  }

  /** What the pilot feels, in g. */
  get load(): number {
    return (this.aero.force.y + this.gear.force.y) / (this.frame.mass * GRAVITY);
  }

  get instruments(): Instruments {
    const { aero, frame, gear, load, indicatedSpeed: airspeed } = this;
    const { approach, cruise } = frame.speeds;
    const isMoving = aero.speed > LEAST_AIRSPEED;
    return {
      airspeed,
      stallSpeed: this.stallSpeedIn(SEA_LEVEL_DENSITY),
      pace: airspeed / approach,
      isSlow: airspeed < (approach + cruise) / 2,
      angleOfAttack: isMoving ? aero.alpha : 0,
      nearnessToStall: gear.isDown ? 0 : Math.abs(aero.alpha) / frame.lift.stallAngle,
      load,
      isOverloaded: Math.abs(load) > frame.loadLimit,
      slip: isMoving ? aero.slip : 0,
      flaps: frame.flaps.lift > 0 ? this.surfaces.flaps : undefined,
      power: this.surfaces.power,
      rpm: rpmOf(frame, this.surfaces.power, aero.speed),
      isOnGround: gear.isDown,
    };
  }

  /** On its wheels it is parked. In the air it is trimmed along the pose's nose: at cruise, or for landing. */
  place(motion: Motion, pose: AxisCamera, air: Air, { isLanding }: Launch): Levers {
    const { frame, gear } = this;
    motion.restAt(pose);
    this.assist.release();
    gear.update(motion, 0, 0, air.grip, 0);
    const { isParked } = this;
    const flaps = this.flapsFor(isLanding);
    const speed = isLanding || isParked ? frame.speeds.approach : frame.speeds.cruise;
    const density = densityAt(pose.position.y);
    // The pose gives the track over the ground, so in a wind the nose points off it.
    const wind = isParked ? new Vector3() : windAt(new Vector3(), this.solids, air, pose.position);
    const [trueSpeed, along] = [speed * Math.sqrt(SEA_LEVEL_DENSITY / density), -wind.dot(pose.n)];
    const groundSpeed = along + Math.sqrt(trueSpeed ** 2 - wind.lengthSq() + along ** 2);
    const throughAir = pose.n.clone().multiplyScalar(-groundSpeed).sub(wind).normalize();
    const trim = trimFor(frame, speed, isParked ? 0 : Math.asin(clamp(throughAir.y, -1, 1)), density, flaps);
    if (isParked) {
      motion.pose.face(pose.heading, 0).position.y += this.standingHeight - gear.height;
    } else {
      motion.velocity.copy(pose.n).multiplyScalar(-groundSpeed);
      motion.pose.lookAt(pose.position, throughAir.add(pose.position), pose.v).tilt(trim.alpha);
    }
    this.rigging = trim.elevator / (trim.elevator > 0 ? frame.travel.elevatorUp : frame.travel.elevatorDown);
    Object.assign(this.surfaces, {
      elevator: this.rigging,
      aileron: 0,
      rudder: 0,
      flaps,
      power: isParked ? 0 : trim.power,
    });
    gear.update(motion, 0, 0, air.grip, 0);
    this.meetAir(motion, air, 0);
    return { throttle: this.surfaces.power, flaps };
  }

  drive(motion: Motion, controls: Controls, assist: Assist, air: Air, dt: number): Drive {
    const { frame, aero, gear, surfaces, inertia } = this;
    const { linear, angular } = this.output;
    this.moveLevers(controls, dt);
    // The nose wheel is linked to the rudder.
    gear.update(motion, surfaces.rudder, controls.brake, air.grip, dt);
    this.meetAir(motion, air, dt);
    this.moveSurfaces(motion, controls, assist, dt);

    motion.pose
      .toLocal(linear.acceleration.set(0, -GRAVITY, 0))
      .addScaledVector(scratch.addVectors(aero.force, gear.force), 1 / frame.mass);
    const { elevatorUp, elevatorDown, rudder, aileron } = frame.travel;
    const elevator = surfaces.elevator * (surfaces.elevator > 0 ? elevatorUp : elevatorDown);
    const moment = angular.acceleration
      .set(elevator, surfaces.rudder * rudder, surfaces.aileron * aileron)
      .multiply(aero.authority);
    // The last term is Euler's: a body that spins about two axes at once is turned about the third.
    moment
      .add(aero.moment)
      .add(gear.moment)
      .add(scratch.multiplyVectors(inertia, motion.spin).cross(motion.spin))
      .divide(inertia);
    angular.damping.copy(aero.damping).divide(inertia);
    return this.output;
  }

  /** For a craft that is being placed. */
  protected get isParked(): boolean {
    return this.gear.height < this.standingHeight + PARKING_BAND;
  }

  protected flapsFor(isLanding?: boolean): number {
    return isLanding && this.frame.flaps.lift > 0 ? APPROACH_FLAPS : 0;
  }

  protected moveLevers(controls: Controls, dt: number): void {
    const { frame, surfaces } = this;
    surfaces.power = moveToward(surfaces.power, Math.max(0, controls.thrust), RATES.engine * dt);
    surfaces.flaps = moveToward(surfaces.flaps, frame.flaps.lift > 0 ? controls.flaps : 0, RATES.flaps * dt);
  }

  private stallSpeedIn(density: number): number {
    const { mass, area, lift, flaps } = this.frame;
    return Math.sqrt((2 * mass * GRAVITY) / (density * area * (lift.most + this.surfaces.flaps * flaps.lift)));
  }

  /** `dt` is the time since the air was last met, or 0 for a fresh start. */
  protected meetAir({ pose, velocity, spin }: Motion, air: Air, dt: number): void {
    const { flow, surfaces, solids } = this;
    const arm = WING_STATION * this.frame.span;
    windAt(left, solids, air, scratch.copy(pose.position).addScaledVector(pose.u, -arm));
    windAt(right, solids, air, scratch.copy(pose.position).addScaledVector(pose.u, arm));
    const rising = flow.velocity.y;
    pose.toLocal(flow.velocity.subVectors(velocity, scratch.lerpVectors(left, right, 0.5)));
    flow.heave = dt > 0 ? (flow.velocity.y - rising) / dt : 0;
    // Air that rises faster under one wing is, to the wings, a roll toward that side.
    flow.spin.copy(spin).z -= scratch.subVectors(right, left).dot(pose.v) / (2 * arm);
    flow.density = densityAt(pose.position.y);
    flow.height = Math.max(0, this.gear.height + this.frame.body.wingHeight);
    flow.power = surfaces.power;
    flow.flaps = surfaces.flaps;
    this.aero.update(flow);
  }

  private moveSurfaces(motion: Motion, controls: Controls, assist: Assist, dt: number): void {
    const { frame, surfaces } = this;
    const wanted = scratch;
    if (assist === 'off') {
      const neutral = clamp(this.rigging + TRIM_REACH * controls.trim, -MOST_TRIMMED, MOST_TRIMMED);
      wanted.set(
        MathUtils.lerp(neutral, Math.sign(controls.pitch), Math.abs(controls.pitch)),
        controls.yaw,
        controls.roll,
      );
      this.assist.release();
    } else {
      const { x, y, z } = this.assistedSurfaces(motion, controls, assist === 'locked');
      wanted.set(
        x / (x > 0 ? frame.travel.elevatorUp : frame.travel.elevatorDown),
        y / frame.travel.rudder,
        z / frame.travel.aileron,
      );
    }
    wanted.clampScalar(-1, 1);
    surfaces.elevator = moveToward(surfaces.elevator, wanted.x, RATES.surfaces * dt);
    surfaces.rudder = moveToward(surfaces.rudder, wanted.y, RATES.surfaces * dt);
    surfaces.aileron = moveToward(surfaces.aileron, wanted.z, RATES.surfaces * dt);
  }

  private assistedSurfaces(motion: Motion, controls: Controls, isLocked: boolean): Vector3 {
    const { frame, aero, flow } = this;
    if (this.gear.isDown) {
      this.assist.settle();
      return this.groundAssist.surfacesFor(motion, controls);
    }
    const loadPerLift = (0.5 * flow.density * frame.area) / (frame.mass * GRAVITY);
    const loadPerAlpha = loadPerLift * aero.speed ** 2 * frame.lift.slope;
    const stallSpeed = this.stallSpeedIn(flow.density);
    return this.assist.surfacesFor(
      { motion, aero, stallSpeed, loadPerAlpha, height: this.gear.height },
      controls,
      isLocked,
    );
  }
}
