// The air's motion, as a pure function of a place and a time.
import { Vector3 } from 'three';
import type { Point } from '../bounds';
import type { Solids } from '../city';
import type { Geography } from '../geography';
import { length } from '../terrain/noise';
import { type CloudField, fieldOf } from '../weather/clouds';
import { CLIMATES, type Climate, DOWNWIND, type Weather } from '../weather/weathers';
import { obstaclesOf } from './obstacles';
import { narrowed, riseAt, strengthUnder } from './thermals';
import { turbulenceAt } from './turbulence';

/** The air at one moment. */
export interface Air extends Pick<Climate, 'wind' | 'gusts' | 'grip'> {
  /** In seconds. */
  readonly time: number;
  /** In metres: what earlier winds add to the way that this one has carried things, so that a change moves no cloud. */
  readonly headStart: number;
  /** In m/s: a steady wind from the north, across every runway, that blows with the other. Only a lesson has one. */
  readonly crosswind?: number;
  /** The clouds that have thermals under them. */
  readonly cumulus?: CloudField;
  /** Its thermals are widened, for a craft that soars. */
  readonly isWide?: boolean;
}

export const STILL_AIR: Air = { wind: 0, gusts: 1, grip: 1, time: 0, headStart: 0, cumulus: undefined };

/** Dryden's vertical RMS is a tenth of the wind at 20 ft, which is half of that aloft. */
const USUAL_GUSTS = 0.05;
/** Tuned. In the lee the air sinks at this share of the windward rise, and each unit of slope adds so much turbulence. */
const LEE = { sink: 0.7, roughness: 3.5 } as const;

/** Over an open field it keeps this share at the ground, and gains the rest at one part in so many metres. */
const CROSSWIND = { atGround: 0.8, depth: 150 } as const;

const [gust, carried] = [new Vector3(), new Vector3()];

export function airIn(geography: Geography, weather: Weather, wind: number): Omit<Air, 'time' | 'headStart'> {
  const { gusts, grip, cumulus } = CLIMATES[weather];
  return { wind, gusts, grip, cumulus: cumulus > 0 ? fieldOf(geography, 'cumulus') : undefined };
}

/** In metres: how far the wind has carried the clouds and the eddies. */
export function blownIn({ wind, time, headStart }: Air): number {
  return headStart + wind * time;
}

function thermalAt(solids: Solids, air: Air, { x, y, z }: Point): number {
  const { cumulus } = air;
  const cloud = cumulus?.cloudOver(x, z, blownIn(air));
  if (!cumulus || !cloud) return 0;
  const ground = obstaclesOf(solids).groundAt(cloud.x, cloud.z);
  const aside = length(x - cloud.x, z - cloud.z);
  const depth = cloud.y - ground;
  const rise = riseAt(air.isWide ? narrowed(aside, depth) : aside, y - ground, depth, strengthUnder(cloud.scale));
  return rise && rise * cumulus.roomAt(cloud.x, cloud.z);
}

/** The air's velocity, in m/s. */
export function windAt(out: Vector3, solids: Solids, air: Air, point: Point): Vector3 {
  const { wind, gusts } = air;
  const thermal = thermalAt(solids, air, point);
  if (wind === 0) return out.set(0, thermal, 0);
  const obstacles = obstaclesOf(solids);
  const height = Math.max(0, point.y - obstacles.groundAt(point.x, point.z));
  const exposure = obstacles.exposureAt(point);
  const slope = obstacles.slopeAt(point, height);
  const lee = Math.max(0, -slope);
  // Under 20 ft, the gusts die away with the wind.
  const roughness = USUAL_GUSTS * gusts * wind * Math.min(1, 2 * exposure) * (1 + LEE.roughness * lee);
  carried.set(point.x - DOWNWIND.x * blownIn(air), point.y, point.z - DOWNWIND.z * blownIn(air));
  out.set(DOWNWIND.x, lee > 0 ? LEE.sink * slope : slope, DOWNWIND.z).multiplyScalar(wind * exposure);
  out.y += thermal;
  out.z += (air.crosswind ?? 0) * Math.min(1, CROSSWIND.atGround + height / CROSSWIND.depth);
  return out.addScaledVector(turbulenceAt(gust, carried, height), roughness);
}
