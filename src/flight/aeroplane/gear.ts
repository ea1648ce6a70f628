// Three sprung wheels, whose tyres grip, roll and brake, and any skids. A glider’s two main wheels lie together, as one.
import { MathUtils, Vector3 } from 'three';
import { GRAVITY } from '../../core/constants';
import { around, type Bounds, raised } from '../../world/bounds';
import type { Solids } from '../../world/city';
import type { Motion } from '../integrator';
import { isOnWater } from '../water';
import type { Airframe } from './airframe';

/** How far the springs give under the craft's weight, in metres. */
export const SAG = 0.1;
/** Shares of critical damping. */
const DAMPING = { spring: 0.7, tyre: 0.6 } as const;
/** A tyre is a stiff spring until it slips, so a parked craft cannot creep. In rad/s. */
const TYRE_FREQUENCY = 13;
const FRICTION = { rolling: 0.025, braking: 0.42, sideways: 0.7 } as const;
/** In radians for each g of side load: how far a rolling tyre creeps off its line while it still grips. Tuned. */
const CREEP = 0.02;
const STEERING = { most: MathUtils.degToRad(32), halvedAt: 3.5 } as const;
/** Meeting the ground faster than this, in m/s, breaks the gear. */
const HARDEST_ARRIVAL = 4.5;
/** A wheel stands on what lies less than this above its tyre. A higher step is a wall, which the hull meets. */
const HIGHEST_STEP = 0.45;
/** A skid is as stiff as a wheel that bears this share of the weight. Tuned. */
const SKID_SHARE = 0.08;

interface Wheel {
  readonly place: Vector3;
  /** Of the craft's weight, at rest. */
  readonly share: number;
  /** How far the tyre is stretched, along and across its line. */
  readonly stretch: [number, number];
  isDown: boolean;
}

const [arm, point, speed, along, across, push] = Array.from({ length: 6 }, () => new Vector3());

function floorUnder(boxes: readonly Bounds[], { x, z }: Vector3, below: number): number {
  let floor = 0;
  for (const box of boxes) {
    if (box.maxY > floor && box.maxY < below && x >= box.minX && x <= box.maxX && z >= box.minZ && z <= box.maxZ)
      floor = box.maxY;
  }
  return floor;
}

export class Gear {
  /** Along the craft's axes. */
  readonly force = new Vector3();
  readonly moment = new Vector3();
  /** Of the craft's centre, above whatever is under it within a span, or else the ground. */
  height = 0;
  isDown = false;
  /** A wheel arrived too hard, or in water. */
  isBroken = false;
  /** How far full rudder turns the nose wheel at the present speed, in radians. */
  lock = 0;
  readonly wheelbase: number;
  private readonly wheels: Wheel[];

  constructor(
    private readonly frame: Airframe,
    private readonly solids: Solids,
  ) {
    const { nose, main, skids = [] } = frame.wheels;
    this.wheelbase = main[2] - nose[2];
    const onNose = main[2] / this.wheelbase;
    const wheel = (x: number, y: number, z: number, share: number): Wheel => ({
      place: new Vector3(x, y, z),
      share,
      stretch: [0, 0],
      isDown: false,
    });
    this.wheels = [
      wheel(...nose, onNose),
      wheel(...main, (1 - onNose) / 2),
      wheel(-main[0], main[1], main[2], (1 - onNose) / 2),
      ...skids.map((place) => wheel(...place, SKID_SHARE)),
    ];
  }

  /** The yawing moment from each radian that the nose wheel is turned off the curve being rolled. */
  get steeringStiffness(): number {
    const { share, isDown } = this.wheels[0];
    return isDown ? (this.frame.mass * GRAVITY * share * (1 - share) * this.wheelbase) / CREEP : 0;
  }

  /** `steer` is −1..1 and `brake` 0..1. `grip` is the share of a dry surface's friction that the brakes find. */
  update(motion: Motion, steer: number, brake: number, grip: number, dt: number): void {
    const { position } = motion.pose;
    const boxes = this.solids.boxesIn(
      raised(around(position.x, position.z, 2), position.y - this.frame.span, position.y),
    );
    const ground = this.solids.groundAt(position.x, position.z);
    // In a tunnel the ground is overhead.
    this.height = position.y - Math.max(floorUnder(boxes, position, position.y), ground < position.y ? ground : 0);
    this.force.set(0, 0, 0);
    this.moment.set(0, 0, 0);
    this.isDown = this.isBroken = false;
    // The faster it rolls, the less the nose wheel turns, so that full rudder cannot tip the craft over.
    this.lock = STEERING.most / (1 + motion.velocity.lengthSq() / STEERING.halvedAt ** 2);
    for (const [i, wheel] of this.wheels.entries()) {
      this.press(wheel, motion, boxes, i === 0 ? steer * this.lock : 0, i === 0 ? 0 : brake * grip, dt);
      this.isDown ||= wheel.isDown;
    }
  }

  private press(
    wheel: Wheel,
    { pose, velocity, spin }: Motion,
    boxes: readonly Bounds[],
    turn: number,
    brake: number,
    dt: number,
  ): void {
    pose.toWorld(point.copy(wheel.place)).add(pose.position);
    const floor = floorUnder(boxes, point, point.y + HIGHEST_STEP);
    const wasDown = wheel.isDown;
    wheel.isDown = point.y < floor && pose.v.y > 0;
    if (!wheel.isDown) {
      wheel.stretch.fill(0);
      return;
    }
    pose.toWorld(speed.crossVectors(spin, wheel.place)).add(velocity);
    this.isBroken ||=
      (!wasDown && velocity.y < -HARDEST_ARRIVAL) || isOnWater(this.solids, { x: point.x, y: floor, z: point.z });

    const mass = this.frame.mass * wheel.share;
    const springFrequency = Math.sqrt(GRAVITY / SAG);
    const load = Math.max(
      0,
      mass * springFrequency * (springFrequency * (floor - point.y) - 2 * DAMPING.spring * speed.y),
    );
    pose
      .toWorld(along.set(Math.sin(turn), 0, -Math.cos(turn)))
      .setY(0)
      .normalize();
    across.set(-along.z, 0, along.x);
    const grip = (way: 0 | 1, sliding: number, friction: number): number => {
      const limit = (friction * load) / (mass * TYRE_FREQUENCY ** 2);
      wheel.stretch[way] = MathUtils.clamp(wheel.stretch[way] + sliding * dt, -limit, limit);
      const pull = MathUtils.clamp(wheel.stretch[way] + (2 * DAMPING.tyre * sliding) / TYRE_FREQUENCY, -limit, limit);
      return -mass * TYRE_FREQUENCY ** 2 * pull;
    };
    push.set(0, load, 0);
    const rolling = speed.dot(along);
    const creep = (Math.abs(rolling) * CREEP * wheel.stretch[1] * TYRE_FREQUENCY ** 2) / GRAVITY;
    push.addScaledVector(along, grip(0, rolling, FRICTION.rolling + brake * FRICTION.braking));
    push.addScaledVector(across, grip(1, speed.dot(across) - creep, FRICTION.sideways));
    this.force.add(pose.toLocal(push));
    this.moment.add(arm.crossVectors(wheel.place, push));
  }
}
