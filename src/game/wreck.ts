import type { Vector3 } from 'three';
import type { Solids } from '../city/city';
import { Debris } from '../flight/debris';

/** With its age, this is all that a wreck follows from. */
export interface Impact {
  readonly position: Vector3;
  /** The craft's velocity as it hit. */
  readonly travelling: Vector3;
  /** Points out of the solid. */
  readonly normal: Vector3;
  readonly seed: number;
}

export class Wreck {
  readonly debris: Debris;
  /** In seconds. */
  age = 0;

  constructor(
    solids: Solids,
    readonly impact: Impact,
  ) {
    this.debris = new Debris(solids, impact.position, impact.travelling, impact.normal, impact.seed);
  }

  step(dt: number): void {
    this.age += dt;
    this.debris.step(dt);
  }
}
