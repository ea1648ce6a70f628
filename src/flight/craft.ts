import type { Vector3 } from 'three';
import type { AxisCamera } from '../camera/axis-camera';
import type { Assist, Controls } from './controls';
import type { Drive, Motion } from './integrator';

export type CraftName = 'flyer' | 'trainer' | 'aerobat';

export interface HullSphere {
  /** Along the craft's (u, v, n). */
  readonly place: Vector3;
  readonly radius: number;
}

/** Where the moving parts are. Surfaces are −1..1, with the signs of `Controls`; flaps and power are 0..1. */
export interface Surfaces {
  elevator: number;
  aileron: number;
  rudder: number;
  flaps: number;
  power: number;
}

/** Where the pilot's levers must lie for the craft to carry on as it was placed. */
export interface Levers {
  readonly throttle: number;
  readonly flaps: number;
}

/** A craft is whatever turns controls into accelerations, damping and caps. */
export interface Craft {
  readonly name: CraftName;
  /** What collides. */
  readonly hull: readonly HullSphere[];
  /** Of a sphere that holds the whole hull, in metres. */
  readonly radius: number;
  /** Closing on a solid faster than this, in m/s, is a crash. */
  readonly crashSpeed: number;
  /** It hovers at rest, over water too. Otherwise it needs speed to fly, and water is a crash. */
  readonly hovers: boolean;
  /** Of the pilot, above its centre. */
  readonly eyeHeight: number;
  /** About (u, v, n), in m². Without it, no contact turns the craft. */
  readonly inertiaPerMass?: Vector3;
  /** It came to grief in the last step, by something other than its hull. */
  readonly isBroken: boolean;
  readonly surfaces: Readonly<Surfaces>;

  /** Another of the same, in the same air at the same moment, to try a flight with. */
  twin(): Craft;
  /** Sets the craft going from `pose`, in whatever way suits it. */
  place(motion: Motion, pose: AxisCamera, isLanding?: boolean): Levers;
  /** The result is valid until the next call. */
  drive(motion: Motion, controls: Controls, assist: Assist, dt: number): Drive;
}
