import { Vector3 } from 'three';
import { SEA_LEVEL_DENSITY } from '../density';

/** How a craft meets the air, along its own (right, up, back). */
export class Airflow {
  /** Of the craft through the air. */
  readonly velocity = new Vector3();
  readonly spin = new Vector3();
  /** How fast the upward part of `velocity` is growing, in m/s². */
  heave = 0;
  density = SEA_LEVEL_DENSITY;
  /** Of the wing, above whatever is under it. */
  height = 1e4;
  /** 0..1. */
  power = 0;
  flaps = 0;
}
