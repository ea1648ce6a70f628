// The sky at one moment, and what can be seen in it. No tier changes any of this.
import type { Point } from '../bounds';
import type { Geography } from '../geography';
import { ease } from '../random';
import { CLOUD_KINDS, fieldOf } from './clouds';
import { densityIn, layerOf, shareThrough } from './layer';
import type { Climate, Weather } from './weathers';

export interface Sky {
  readonly hour: number;
  /** The one that was asked for. The climate may still be on its way there, and has the wind that really blows. */
  readonly weather: Weather;
  readonly climate: Climate;
  /** In metres: how far the wind has carried the clouds. */
  readonly blown: number;
  /** In metres from the eye. Nothing nearer is wholly hidden, so that a course can be flown in any weather. */
  readonly clearing: number;
}

/** In metres: the height over which the haze thins by e, and how far the land is drawn from sea level. */
export const HAZE_HEIGHT = 420;
export const HORIZON = 34_000;
/** A thing is lost at this optical depth, where 5% of its contrast is left. */
const LOST = 3;
/** The share of light that a metre of whole cloud takes. */
const CLOUD_DENSITY = 0.06;

/** 0..1: how deep a point is in a cloud that is drawn as boxes. */
export function heapAt(geography: Geography, { climate, blown }: Sky, point: Point): number {
  return Math.max(
    ...CLOUD_KINDS.map((kind) => climate[kind] && fieldOf(geography, kind).densityAt(point, blown, climate[kind])),
  );
}

/** 0..1, with the deck and the fog. */
export function cloudAt(geography: Geography, sky: Sky, point: Point): number {
  const inLayer = densityIn(layerOf(geography, sky.climate), point.y) / CLOUD_DENSITY;
  return Math.max(Math.min(1, inLayer), heapAt(geography, sky, point));
}

/** 1 under the weather, where it is dull and rain falls, easing to 0 in the sunshine on top. */
export function underWeather(geography: Geography, { climate }: Sky, height: number): number {
  const { deck, storm } = climate;
  const overDeck = deck && ease(1.5 * shareThrough(layerOf(geography, climate), height) - 0.2);
  const overStorm = ease((height - geography.cloudBase) / 3500);
  return deck + storm === 0 ? 1 : 1 - (deck * overDeck + storm * overStorm) / (deck + storm);
}

/** The share of light that a metre of haze takes near the ground. */
export function hazeDensity(geography: Geography, sky: Sky, height: number): number {
  return (1 + (sky.climate.haze - 1) * underWeather(geography, sky, height)) / geography.look.visibility;
}

/** In metres, along the level. */
export function visibilityAt(geography: Geography, sky: Sky, eye: Point): number {
  // As `hazeTo` in air.glsl, with a short series for the exponential.
  const rise = Math.max(0, eye.y) / HAZE_HEIGHT;
  const haze = hazeDensity(geography, sky, eye.y) * (0.3 + 0.85 / (1 + rise * (1 + rise * (0.5 + rise / 6))));
  const cloud = Math.max(
    densityIn(layerOf(geography, sky.climate), eye.y),
    CLOUD_DENSITY * heapAt(geography, sky, eye),
  );
  return Math.min(HORIZON, LOST / haze, Math.max(sky.clearing, LOST / (haze + cloud)));
}
