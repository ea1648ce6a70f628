import { Vector3 } from 'three';
import { middleX, middleZ } from '../../world/bounds';
import type { City } from '../../world/city';
import { type Cube, hideCube } from './cubes';
import { lotsOf } from './lots';
import { GATE_COUNT, gateAnchor, type RaceGate, standGate } from './race-gates';

/** Something whose exact place takes a few frames to work out. */
export class Pending<T> {
  value?: T;

  constructor(
    readonly near: Vector3,
    private readonly work: Generator<void, T>,
  ) {}

  step(): void {
    if (!this.value) this.value = this.work.next().value ?? undefined;
  }

  /** On the plan, from about where it is. */
  distanceTo({ x, z }: Vector3): number {
    return Math.hypot(this.near.x - x, this.near.z - z);
  }
}

/** A city's cubes, by their numbers, and its race gates. The order in which they are worked out changes none. */
export interface Hoard {
  readonly cubes: readonly Pending<Cube>[];
  readonly gates: readonly Pending<RaceGate>[];
}

const hoards = new WeakMap<City, Hoard>();

export function hoardOf(city: City): Hoard {
  const { geography } = city;
  const hoard = hoards.get(city) ?? {
    cubes: lotsOf(geography).map((lot) => new Pending(new Vector3(middleX(lot), 0, middleZ(lot)), hideCube(city, lot))),
    gates: Array.from(
      { length: GATE_COUNT },
      (_, i) => new Pending(gateAnchor(geography, i + 1), standGate(city, i + 1)),
    ),
  };
  hoards.set(city, hoard);
  return hoard;
}
