// An airfield's shape, and the airspace that is kept clear for it.
import { grown, middleZ, type Rect } from './bounds';
import { CHUNK_SIZE, type Runway } from './chunk';

export const AIRFIELD_LENGTH = 3 * CHUNK_SIZE;
export const RUNWAY_WIDTH = 48;
const OVERRUN = 128;
/** In metres. The parallel one lies `offset` north of the centreline, and joins the runway at both ends and the middle. */
export const TAXIWAY = { width: 24, offset: 94 } as const;
/** In metres: between two, and outside the runway's edge. */
export const EDGE_LIGHTS = { spacing: 40, aside: 1.5 } as const;

/** Nothing rises through a 1:30 slope, well under a 3° (1:19) glide path. */
export const APPROACH = { slope: 1 / 30, halfWidth: 70, splay: 0.06, splayLength: 2000 } as const;

/**
 * The glide path's angle, how far past each end of the runway it meets the ground, and the angle above which each of
 * its four lights shows white: two white and two red is on the path.
 */
export const GLIDE = { degrees: 3, aimingPoint: 200, lights: [2.5, 2.83, 3.17, 3.5] } as const;

export interface Airfield {
  readonly grounds: Rect;
  readonly runway: Runway;
}

/** Three chunks in a row, from their north-west corner. */
export function airfieldAt(minX: number, minZ: number, level: number): Airfield {
  const grounds = { minX, minZ, maxX: minX + AIRFIELD_LENGTH, maxZ: minZ + CHUNK_SIZE };
  return { grounds, runway: { ...grown(grounds, -OVERRUN, -(CHUNK_SIZE - RUNWAY_WIDTH) / 2), level } };
}

/** The greatest height that anything on `area` may reach. */
export function approachCeiling(runway: Runway, area: Rect): number {
  const nearest = Math.max(runway.minX - area.maxX, 0, area.minX - runway.maxX);
  const furthest = nearest + area.maxX - area.minX;
  const aside = Math.max(middleZ(runway) - area.maxZ, area.minZ - middleZ(runway));
  const under = aside < APPROACH.halfWidth + Math.min(furthest, APPROACH.splayLength) * APPROACH.splay;
  return under ? runway.level + nearest * APPROACH.slope : Infinity;
}
