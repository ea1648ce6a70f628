// The sky at one moment, and what can be seen in it. No tier changes any of this.
import type { Point } from '../bounds';
import type { Geography } from '../geography';
import { ease } from '../random';
import { mix } from '../terrain/noise';
import { CLOUD_KINDS, fieldOf } from './clouds';
import { densityIn, layerOf, shareThrough } from './layer';
import type { Climate, Weather } from './weathers';

export interface Sky {
  readonly hour: number;
  /** As they were asked for. The climate may still be on its way there. */
  readonly weather: Weather;
  readonly wind: number;
  readonly climate: Climate;
  /** In metres: how far the wind has carried the clouds. */
  readonly blown: number;
  /** 0..1. On a course, cloud and fog thin out near the eye, so that it can be flown in any weather. */
  readonly onCourse: number;
}

/** In metres: the height over which the haze thins by e, and how far the land is drawn from sea level. */
export const HAZE_HEIGHT = 420;
export const HORIZON = 34_000;
/** A thing is lost at this optical depth, where 5% of its contrast is left. */
const LOST = 3;
/** The share of light that a metre of whole cloud takes. */
const CLOUD_DENSITY = 0.06;

/** In metres from the eye: in free flight, which keeps the craft itself clear, and on a course. */
const CLEARING = [40, 560] as const;

/** Nothing nearer than this is wholly hidden. */
export function clearingIn({ onCourse }: Sky): number {
  return mix(...CLEARING, onCourse);
}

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
  const overStorm = storm && ease((height - fieldOf(geography, 'storm').base) / 3500);
  return deck + storm === 0 ? 1 : 1 - (deck * overDeck + storm * overStorm) / (deck + storm);
}

/** The share of light that a metre of haze takes near the ground. */
export function hazeDensity(geography: Geography, sky: Sky, height: number): number {
  const { haze, deck, storm } = sky.climate;
  return mix(haze, 1, (deck + storm) * (1 - underWeather(geography, sky, height))) / geography.look.visibility;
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
  return Math.min(HORIZON, LOST / haze, Math.max(clearingIn(sky), LOST / (haze + cloud)));
}
