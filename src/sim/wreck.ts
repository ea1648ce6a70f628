import type { Vector3 } from 'three';
import { STEP } from '../core/constants';
import { type Cube, Debris } from '../flight/debris';
import type { Solids } from '../world/city';

/** From a crash until flight resumes, in seconds. */
export const CRASH_TIME = { inTheOpen: 1.5, onCourse: 0.9 } as const;

/** In seconds: the moment of impact is held this long. */
const STILLNESS = 0.12;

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
  /** In seconds. */
  age = 0;
  private debris?: Debris;
  private debrisAge = 0;

  constructor(
    private readonly solids: Solids,
    readonly impact: Impact,
  ) {}

  /** The seconds since it began to fly apart. */
  get burst(): number {
    return Math.max(0, this.age - STILLNESS);
  }

  /** They are thrown only when they are asked for, so a ghost's crash or a trial's costs nothing. */
  get cubes(): readonly Cube[] {
    const { position, travelling, normal, seed } = this.impact;
    this.debris ??= new Debris(this.solids, position, travelling, normal, seed);
    for (; this.debrisAge < this.burst; this.debrisAge += STEP) this.debris.step(STEP);
    return this.debris.cubes;
  }

  step(): void {
    this.age += STEP;
  }
}
