import { MathUtils, Vector3 } from 'three';
import { AxisCamera } from '../camera/axis-camera';
import type { Motion } from '../flight/integrator';
import { centredSurfaces, type Surfaces } from '../flight/surfaces';

/** Where the craft was a moment ago, for the vapour from its wing tips. */
export interface VapourMark {
  readonly pose: AxisCamera;
  /** By the figure's own clock. */
  time: number;
  /** 0..1. */
  strength: number;
}

/** In seconds. */
export const VAPOUR = { life: 0.9, interval: 0.035 } as const;
const MOST_MARKS = 2 + Math.floor(VAPOUR.life / VAPOUR.interval);
/** Far slower than a real one, at which the eye would see only flicker. In rad/s. */
const PROPELLER_RATE = { idle: 9, full: 17 } as const;

/** In 1/s. */
const BOOST_RATE = { on: 12, off: 5, felt: 2.2 } as const;

/** An actor as a frame shows it, between two steps: its pose, what moves on it, and what trails behind it. */
export class Figure {
  readonly pose = new AxisCamera();
  readonly velocity = new Vector3();
  surfaces: Readonly<Surfaces> = centredSurfaces();
  /** In radians. */
  propeller = 0;
  /** 0..1. */
  boost = 0;
  /** The newest first. Only that one ever changes, so what is worked out from any other may be kept with it. */
  marks: VapourMark[] = [];
  time = 0;
  /** The boost that the pilot has got used to. */
  private boostFelt = 0;

  /** 0..1: the shove as boost comes on, which soon passes. */
  get punch(): number {
    return Math.max(0, this.boost - this.boostFelt);
  }

  /** 0..1: what is left of a mark's vapour. */
  vapourAt({ time, strength }: VapourMark): number {
    return strength * Math.max(0, 1 - (this.marks[0].time - time) / VAPOUR.life);
  }

  cutTo({ pose, velocity }: Motion): void {
    this.pose.copy(pose);
    this.velocity.copy(velocity);
    this.marks = [];
  }

  easeBoost(isOn: boolean, dt: number): void {
    this.boost = MathUtils.damp(this.boost, Number(isOn), isOn ? BOOST_RATE.on : BOOST_RATE.off, dt);
    this.boostFelt = MathUtils.damp(this.boostFelt, this.boost, BOOST_RATE.felt, dt);
  }

  /** `vapour` is 0..1. */
  animate(surfaces: Readonly<Surfaces>, vapour: number, dt: number): void {
    const rate = MathUtils.lerp(PROPELLER_RATE.idle, PROPELLER_RATE.full, surfaces.power);
    this.time += dt;
    this.surfaces = surfaces;
    this.propeller = (this.propeller + dt * rate) % (2 * Math.PI);
    this.leaveMark(vapour);
  }

  private leaveMark(strength: number): void {
    const { marks, time } = this;
    // The newest mark rides on the wing until the one before it is old enough.
    const riding = marks.length > 1 && time - marks[1].time < VAPOUR.interval ? marks.shift() : undefined;
    while (marks.length >= MOST_MARKS || (marks.length > 0 && time - marks[marks.length - 1].time >= VAPOUR.life))
      marks.pop();
    const newest = riding ?? { pose: new AxisCamera(), time, strength };
    newest.pose.copy(this.pose);
    newest.time = time;
    newest.strength = strength;
    marks.unshift(newest);
  }
}
