// The weather where the eye is, as plain numbers.
import { MathUtils, Vector3 } from 'three';
import type { Frame } from '../../app/frame';
import { windAt } from '../../world/air/air';
import { cloudAt, underWeather } from '../../world/weather/sky';
import { coverAt } from '../senses';

export type Moment = Pick<Frame, 'scene' | 'sky' | 'camera' | 'cityTime'>;

/** Each is 0..1, but for the wind. */
export interface Outdoors {
  /** In m/s, with its gusts. */
  readonly wind: number;
  /** What falls here. */
  readonly rain: number;
  readonly snow: number;
  /** How far snow, fog or cloud deadens every sound. */
  readonly muffle: number;
  /** How well each can be heard from here. */
  readonly foghorn: number;
  readonly larks: number;
  readonly swifts: number;
  readonly crickets: number;
}

/** In m/s: under a deck the air is never heard as calmer than this. */
const STIR = 3;
/** A roof keeps off this share of the wind. */
const SHELTER = 0.7;
const MUFFLE = { snow: 0.9, fog: 0.75 } as const;
/** In metres above the ground: each is whole up to the first height, and gone at the second. */
const HEIGHTS = { life: [30, 260], fog: [80, 300], foghorn: [150, 1200] } as const;
/** In hours from the middle of the day: birds sing up to the first pair, and crickets from the second. */
const DAY = { middle: 12.25, birds: [6, 6.8], crickets: [6.4, 7.4] } as const;

const air = new Vector3();
const within = (value: number, [whole, gone]: readonly [number, number]): number =>
  1 - MathUtils.smoothstep(value, whole, gone);

export function outdoorsAt({ scene, sky, camera }: Moment): Outdoors {
  const { city } = scene;
  const { geography } = city;
  const { climate } = sky;
  const eye = camera.view.camera.position;
  const height = eye.y - city.groundAt(eye.x, eye.z);
  const open = 1 - coverAt(city, eye);
  const under = underWeather(geography, sky, eye.y);
  // Thermals make no sound.
  const blowing = windAt(
    air,
    city,
    { ...scene.air, wind: climate.wind, gusts: climate.gusts, cumulus: undefined },
    eye,
  );

  const fine = Math.max(0, 1 - climate.deck - climate.fog - climate.storm);
  const life = geography.isWater(eye.x, eye.z) ? 0 : open * within(height, HEIGHTS.life);
  const fromMidday = Math.abs(sky.hour - DAY.middle);
  const birds = life * within(fromMidday, DAY.birds);
  return {
    wind: Math.max(blowing.length(), STIR * climate.deck * under) * (1 - SHELTER * (1 - open)),
    rain: climate.rain * under * open,
    snow: climate.snow * under * open,
    muffle: Math.max(
      cloudAt(geography, sky, eye),
      MUFFLE.snow * climate.snow * under,
      MUFFLE.fog * climate.fog * within(height, HEIGHTS.fog),
    ),
    foghorn: climate.fog * within(height, HEIGHTS.foghorn),
    larks: birds * climate.cumulus,
    swifts: birds * Math.max(0, fine - climate.cumulus),
    crickets: life * fine * (1 - within(fromMidday, DAY.crickets)),
  };
}
