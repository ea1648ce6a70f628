import type { Vector3 } from 'three';
import type { AxisCamera } from '../camera/axis-camera';
import type { Air } from '../world/air/air';
import type { Assist, Controls } from './controls';
import type { Drive, Motion } from './integrator';
import type { Surfaces } from './surfaces';

export interface HullSphere {
  /** Along the craft's (u, v, n). */
  readonly place: Vector3;
  readonly radius: number;
}

/** Where the pilot's levers must lie for the craft to carry on as it was placed. */
export interface Levers {
  readonly throttle: number;
  readonly flaps: number;
}

/** How a craft is set going. */
export interface Launch {
  /** An aeroplane is at its approach speed, and not at its cruise. */
  readonly isLanding?: boolean;
  /** In m/s, for a craft that would otherwise be at rest. */
  readonly speed?: number;
}

/** What a winged craft's panel shows. SI units, and radians. */
export interface Instruments {
  /** Indicated. */
  readonly airspeed: number;
  /** Indicated: where the wing would stall at one g, with the flaps as they are. */
  readonly stallSpeed: number;
  /** As a share of the approach speed. */
  readonly pace: number;
  /** Nearer to its approach speed than to its cruise. */
  readonly isSlow: boolean;
  readonly angleOfAttack: number;
  /** The angle of attack as a share of the stalling one; 0 on the ground. */
  readonly nearnessToStall: number;
  /** In g. */
  readonly load: number;
  readonly isOverloaded: boolean;
  /** Positive with the air coming from the right. */
  readonly slip: number;
  /** Where they are, 0..1. Undefined for a craft that has none. */
  readonly flaps?: number;
  /** How far open they are, 0..1. Undefined for a craft that has none. */
  readonly airbrakes?: number;
  /** Undefined unless it is on a winch's cable. */
  readonly cable?: { readonly drum: Vector3; readonly isTaut: boolean };
  /** Of the engine, 0..1. */
  readonly power: number;
  /** In revolutions a minute. */
  readonly rpm: number;
  readonly isOnGround: boolean;
}

/** The horn sounds from this share of the stalling angle: a few knots above the stall, and past the assist's limit. */
export const HORN_FROM = 0.84;

/** In metres: how far back from a crash flight resumes, and the room that it needs there. */
export interface ResumeRoom {
  readonly back: number;
  readonly around: number;
  readonly ahead: number;
}

/** Whatever turns controls into accelerations, damping and caps. Each actor has its own. */
export interface Physics {
  /** What collides. */
  readonly hull: readonly HullSphere[];
  /** Of a sphere that holds the whole hull, in metres. */
  readonly radius: number;
  /** Of its centre, when it rests on the ground. */
  readonly standingHeight: number;
  /** Of the pilot, above its centre. */
  readonly eyeHeight: number;
  /** Closing on a solid faster than this, in m/s, is a crash. */
  readonly crashSpeed: number;
  /** The share of its closing speed that it comes off a solid with, where that is more than a thud. */
  readonly bounce?: number;
  /** Touching water is a crash. */
  readonly ditches: boolean;
  readonly resumeRoom: ResumeRoom;
  /** About (u, v, n), in m². Without it, no contact turns the craft. */
  readonly inertiaPerMass?: Vector3;
  /** It was wrecked in the last step, by something other than its hull. */
  readonly isBroken: boolean;
  readonly surfaces: Surfaces;
  /** About the spin that fully deflected surfaces give, in rad/s. A replay moves them by it. */
  readonly fullSpin: Vector3;
  readonly instruments?: Instruments;
  /** How deep its rotors are in their own wash, 0..1. */
  readonly wash?: number;

  /** Sets the craft going from `pose`, in whatever way suits it. */
  place(motion: Motion, pose: AxisCamera, air: Air, launch: Launch): Levers;
  /** The result is valid until the next call. */
  drive(motion: Motion, controls: Controls, assist: Assist, air: Air, dt: number): Drive;
}
