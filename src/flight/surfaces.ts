import { MathUtils, type Vector3 } from 'three';

/** Where the moving parts are. Surfaces are −1..1, with the signs of `Controls`; flaps and power are 0..1. */
export interface Surfaces {
  elevator: number;
  aileron: number;
  rudder: number;
  flaps: number;
  power: number;
  /** Each motor's share of its top speed, for a craft that is steered by them. */
  readonly motors?: number[];
}

export type Surface = Exclude<keyof Surfaces, 'motors'>;

export function centredSurfaces(): Surfaces {
  return { elevator: 0, aileron: 0, rudder: 0, flaps: 0, power: 0 };
}

/** For surfaces that are only for show: they follow what the craft is doing. */
export function deflectBySpin(surfaces: Surfaces, spin: Vector3, fullSpin: Vector3): void {
  surfaces.elevator = MathUtils.clamp(spin.x / fullSpin.x, -1, 1);
  surfaces.rudder = MathUtils.clamp(-spin.y / fullSpin.y, -1, 1);
  surfaces.aileron = MathUtils.clamp(-spin.z / fullSpin.z, -1, 1);
}
