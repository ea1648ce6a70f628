// What moves on the craft and trails behind it. A photo's link keeps it, so it is the game's and not the renderer's.
import { MathUtils } from 'three';
import type { AxisCamera } from '../camera/axis-camera';
import type { Surfaces } from '../flight/craft';

/** Where the craft was a moment ago, for the vapour from its wing tips. */
export interface VapourMark {
  readonly pose: AxisCamera;
  /** By the scene's clock. */
  readonly time: number;
  /** 0..1. */
  readonly strength: number;
}

/** In seconds. */
const VAPOUR = { life: 0.9, interval: 0.035 } as const;
const MOST_MARKS = 2 + Math.floor(VAPOUR.life / VAPOUR.interval);
/** A longer step than this, in metres, is a restart and not a flight. */
const LONGEST_STEP = 45;
/** Far slower than a real one, at which the eye would see only flicker. In rad/s. */
const PROPELLER_RATE = { idle: 9, full: 17 } as const;

export class Appearance {
  surfaces: Readonly<Surfaces> = { elevator: 0, aileron: 0, rudder: 0, flaps: 0, power: 0 };
  /** In radians. */
  propeller = 0;
  /** The newest first. */
  marks: readonly VapourMark[] = [];
  private time = 0;

  /** 0..1: what is left of a mark's vapour. */
  vapourAt({ time, strength }: VapourMark): number {
    return strength * Math.max(0, 1 - (this.marks[0].time - time) / VAPOUR.life);
  }

  /** `vapour` is 0..1. */
  follow(pose: AxisCamera, surfaces: Readonly<Surfaces>, vapour: number, time: number): void {
    const rate = MathUtils.lerp(PROPELLER_RATE.idle, PROPELLER_RATE.full, surfaces.power);
    this.surfaces = surfaces;
    this.propeller = (this.propeller + (time - this.time) * rate) % (2 * Math.PI);
    this.time = time;

    const [newest, second] = this.marks;
    const isUnbroken = (newest?.pose.position.distanceTo(pose.position) ?? 0) < LONGEST_STEP;
    // The newest mark rides on the wing until the one before it is old enough.
    const kept = time - (second?.time ?? -Infinity) < VAPOUR.interval ? this.marks.slice(1) : this.marks;
    const lasting = kept.filter((mark) => isUnbroken && time - mark.time < VAPOUR.life);
    this.marks = [{ pose: pose.clone(), time, strength: vapour }, ...lasting].slice(0, MOST_MARKS);
  }
}
