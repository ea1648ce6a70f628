// The classic parallel projections. Each is only a way of facing the city, and for the obliques a shear.
import { MathUtils } from 'three';

const { degToRad } = MathUtils;

export interface Parallel {
  readonly heading: number;
  readonly pitch: number;
  /** The length at which a metre of depth is drawn, up and to the right at 45°. */
  readonly depth: number;
}

const facing = (heading: number, pitch: number, depth = 0): Parallel => ({ heading: degToRad(heading), pitch, depth });

export const PARALLELS = {
  plan: facing(0, -Math.PI / 2),
  front: facing(0, 0),
  side: facing(90, 0),
  // Along a cube's diagonal. These look east, so that the default hour's low sun lights the walls in view.
  isometric: facing(45, -Math.atan(Math.SQRT1_2)),
  // The draughtsman's: width and height alike, and depth at half their scale.
  dimetric: facing(MathUtils.radToDeg(Math.atan(Math.sqrt(1 / 7))), -Math.asin(1 / 3)),
  trimetric: facing(30, degToRad(-45)),
  cavalier: facing(0, 0, 1),
  cabinet: facing(0, 0, 0.5),
} as const;

/** Those that a player can choose. */
export const PROJECTIONS = ['perspective', ...(Object.keys(PARALLELS) as (keyof typeof PARALLELS)[])] as const;

/** `orthographic` is what any of the unsheared ones becomes when it is turned by hand. */
export type ProjectionName = 'perspective' | 'orthographic' | keyof typeof PARALLELS;

export function depthScaleOf(name: ProjectionName): number {
  return name === 'perspective' || name === 'orthographic' ? 0 : PARALLELS[name].depth;
}
