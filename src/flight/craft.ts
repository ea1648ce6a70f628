import type { Assist, Controls } from './controls';
import type { Drive, Motion } from './integrator';

export type CraftName = 'flyer';

/** A craft is whatever turns controls into accelerations, damping and caps. */
export interface Craft {
  readonly name: CraftName;
  /** Of the sphere that collides, in metres. */
  readonly radius: number;
  /** Closing on a solid faster than this, in m/s, is a crash. */
  readonly crashSpeed: number;
  /** The result is valid until the next call. */
  drive(motion: Motion, controls: Controls, assist: Assist): Drive;
}
