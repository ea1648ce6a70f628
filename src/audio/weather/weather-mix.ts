// How loud and how high each of the weather's loops should be.
import { MathUtils } from 'three';
import { noise } from '../../world/random';
import type { Level } from '../level';
import type { Outdoors } from './outdoors';

/** A loop is played once for each ear. Its volume and rate stray by up to these shares, anew every so many `seconds`. */
interface Bed {
  readonly file: string;
  readonly loudest: number;
  readonly swell: number;
  readonly bend: number;
  readonly seconds: number;
}

const BEDS = {
  rain: { file: 'rain', loudest: 0.13, swell: 0.2, bend: 0.05, seconds: 3.7 },
  canopy: { file: 'canopy', loudest: 0.3, swell: 0.25, bend: 0.12, seconds: 1.3 },
  breeze: { file: 'wind', loudest: 0.2, swell: 0.2, bend: 0.08, seconds: 5.3 },
  howl: { file: 'howl', loudest: 0.14, swell: 0.75, bend: 0.2, seconds: 2.1 },
  chill: { file: 'howl', loudest: 0.035, swell: 0.7, bend: 0.12, seconds: 3.1 },
  crickets: { file: 'crickets', loudest: 0.018, swell: 0.9, bend: 0.02, seconds: 4.3 },
} as const satisfies Record<string, Bed>;

/** The ears run at different rates, so that the two never fall into step. */
const EARS = { Left: { pan: -0.75, rate: 0.94 }, Right: { pan: 0.75, rate: 1.05 } } as const;
/** The share of its straying that an ear has to itself. */
const APART = 0.35;
/** In 1/s. */
const RESPONSE = 5;
/** In m/s: the breeze is full at `full`, and the howl grows between the other two. */
const WIND = { full: 12, howlsFrom: 6, howlsFully: 15 } as const;
/** Each pair runs from no wind to full. */
const RATES = { breeze: [0.48, 0.75], howl: [0.55, 1.05], chill: [2.1, 2.9] } as const;
/** Near a rate of 1 a browser slips a sample now and then, which in a hiss is a faint tick. */
const RAIN_RATE = 0.74;
/** The canopy keeps out a share of the hiss. Its drumming runs from rest to full speed. */
const COCKPIT = { keptOut: 0.55, volume: [0.4, 1], rate: [0.85, 1.45] } as const;
/** Snow takes this share of the breeze. */
const SNOW_HUSH = 0.75;

type WeatherLoop = `${keyof typeof BEDS}${keyof typeof EARS}`;
type WeatherMix = Partial<Record<WeatherLoop, Level>>;

/** `speed` is 0..1 in a cockpit, and is left out anywhere else. A silent loop is left out, so that it is not fetched. */
export function weatherMix({ wind, rain, snow, crickets }: Outdoors, time: number, speed?: number): WeatherMix {
  const { lerp, smoothstep } = MathUtils;
  const force = wind / WIND.full;
  const levels: Record<keyof typeof BEDS, [strength: number, rate: number]> = {
    rain: [rain * (speed === undefined ? 1 : 1 - COCKPIT.keptOut), RAIN_RATE],
    canopy: speed === undefined ? [0, 1] : [rain * lerp(...COCKPIT.volume, speed), lerp(...COCKPIT.rate, speed)],
    breeze: [Math.min(1, force) ** 0.7 * (1 - SNOW_HUSH * snow), lerp(...RATES.breeze, force)],
    howl: [smoothstep(wind, WIND.howlsFrom, WIND.howlsFully), lerp(...RATES.howl, force)],
    chill: [snow, lerp(...RATES.chill, force)],
    crickets: [crickets, 1],
  };
  const mix: WeatherMix = {};
  for (const [i, name] of (Object.keys(BEDS) as (keyof typeof BEDS)[]).entries()) {
    const [strength, rate] = levels[name];
    if (strength === 0) continue;
    const { file, loudest, swell, bend, seconds } = BEDS[name];
    for (const [j, side] of (Object.keys(EARS) as (keyof typeof EARS)[]).entries()) {
      const own = noise(3 * i + j + 1, (1.7 * time) / seconds);
      const stray = 2 * lerp(noise(3 * i, time / seconds), own, APART) - 1;
      mix[`${name}${side}`] = {
        file,
        response: RESPONSE,
        pan: EARS[side].pan,
        volume: loudest * strength * (1 + swell * stray),
        rate: rate * EARS[side].rate * (1 + bend * stray),
      };
    }
  }
  return mix;
}
