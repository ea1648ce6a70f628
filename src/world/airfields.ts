// Where the airfields lie, and the airspace that the city keeps clear for them.
import { grown, middleX, middleZ, type Rect } from './bounds';
import type { Character } from './character';
import { CHUNK_SIZE, type Runway } from './chunk';
import { hash } from './random';
import { BAND } from './river';

const SPACING = 16 * CHUNK_SIZE;
/** South of each river, clear of its widest swing. */
const DISTANCE_FROM_RIVER = 4 * CHUNK_SIZE;
const LENGTH = 3 * CHUNK_SIZE;
const RUNWAY_WIDTH = 48;
const OVERRUN = 128;

/** Nothing rises through a 1:30 slope, well under a 3° (1:19) glide path. */
const APPROACH = { slope: 1 / 30, halfWidth: 70, splay: 0.06, splayLength: 2000 } as const;

/**
 * The glide path's angle, how far past each end of the runway it meets the ground, and the angle above which each of
 * its four lights shows white: two white and two red is on the path.
 */
export const GLIDE = { degrees: 3, aimingPoint: 200, lights: [2.5, 2.83, 3.17, 3.5] } as const;

export interface Airfield {
  readonly grounds: Rect;
  readonly runway: Runway;
}

export function nearestAirfield(city: Character, x: number, z: number): Airfield {
  const index = Math.round(x / SPACING);
  const band = Math.round((z - DISTANCE_FROM_RIVER) / BAND);
  const minX = index * SPACING - (1 + (hash(city.seeds.airfields, index, band) % 2)) * CHUNK_SIZE;
  const minZ = band * BAND + DISTANCE_FROM_RIVER;
  const grounds = { minX, minZ, maxX: minX + LENGTH, maxZ: minZ + CHUNK_SIZE };
  return { grounds, runway: grown(grounds, -OVERRUN, -(CHUNK_SIZE - RUNWAY_WIDTH) / 2) };
}

/** The greatest height that anything on `area` may reach. */
export function approachCeiling(city: Character, area: Rect): number {
  const { runway } = nearestAirfield(city, middleX(area), middleZ(area));
  const nearest = Math.max(runway.minX - area.maxX, 0, area.minX - runway.maxX);
  const furthest = nearest + area.maxX - area.minX;
  const aside = Math.max(middleZ(runway) - area.maxZ, area.minZ - middleZ(runway));
  const under = aside < APPROACH.halfWidth + Math.min(furthest, APPROACH.splayLength) * APPROACH.splay;
  return under ? nearest * APPROACH.slope : Infinity;
}
