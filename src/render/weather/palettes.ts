// What the weather does to the hour's light. Each has colours of its own, and none is the clear picture made grey.
import { Vector3 } from 'three';
import type { Climate } from '../../world/weather/weathers';
import type { Daylight } from '../daylight';

type Colour = readonly [number, number, number];
/** Each is a multiple of the light that the hour sends through cloud. */
type Palette = Record<'zenith' | 'horizon' | 'sunward' | 'skylight' | 'bounce' | 'cloudLit' | 'cloudShade', Colour>;

// biome-ignore format: a table
const PALETTES = {
  /** Pearl, with a pale gold gap along the horizon. */
  overcast: { zenith: [0.5, 0.54, 0.62], horizon: [0.95, 0.97, 1], sunward: [1.7, 1.42, 1.05], skylight: [0.68, 0.72, 0.8], bounce: [0.36, 0.34, 0.31], cloudLit: [0.95, 0.95, 0.97], cloudShade: [0.33, 0.37, 0.46] },
  /** Slate and teal, which warm windows stand out from. */
  rain: { zenith: [0.17, 0.25, 0.33], horizon: [0.36, 0.49, 0.57], sunward: [0.56, 0.62, 0.64], skylight: [0.27, 0.38, 0.47], bounce: [0.12, 0.15, 0.17], cloudLit: [0.36, 0.46, 0.54], cloudShade: [0.11, 0.17, 0.24] },
  /** Indigo over brass. */
  storm: { zenith: [0.045, 0.06, 0.13], horizon: [0.2, 0.25, 0.33], sunward: [1.35, 0.98, 0.42], skylight: [0.15, 0.21, 0.33], bounce: [0.13, 0.11, 0.08], cloudLit: [0.85, 0.68, 0.5], cloudShade: [0.05, 0.065, 0.125] },
  /** Lilac, and as bright from below as from above. */
  snow: { zenith: [0.36, 0.42, 0.62], horizon: [0.6, 0.63, 0.82], sunward: [1.05, 0.85, 0.88], skylight: [0.95, 0.96, 1.05], bounce: [0.55, 0.57, 0.7], cloudLit: [0.62, 0.62, 0.8], cloudShade: [0.27, 0.31, 0.5] },
} as const satisfies Record<string, Palette>;

const NAMES = Object.keys(PALETTES.rain) as (keyof Palette)[];
/** Of the hour's own colour, the share that comes through cloud by day. */
const TINGE = 0.22;
/** By night a low cloud holds the city's light. */
const CITY_LIGHT = new Vector3(0.085, 0.05, 0.055);
/** How far the lamps come on by day, as `night` has it, in rain and in a storm. */
const LAMPS_ON = 0.42;
const LIGHTNING = new Vector3(0.75, 0.8, 1.15);

function diffusedIn({ light, skylight, toLight, night }: Daylight): Vector3 {
  const own = skylight
    .clone()
    .multiplyScalar(1.6)
    .addScaledVector(light, 0.42 * Math.min(0.45, toLight.y));
  const grey = new Vector3().setScalar(own.dot({ x: 0.3, y: 0.5, z: 0.2 }));
  return grey.lerp(own, TINGE + 0.3 * night).addScaledVector(CITY_LIGHT, night);
}

/** `under` is 0 in the sunshine on top of the weather, and `flash` is lightning's, 0..1. */
export function weathered(day: Daylight, climate: Climate, under: number, flash: number): Daylight {
  const { deck, storm, snow, gloom } = climate;
  if (deck + storm === 0) return day;
  const rain = Math.min(deck - snow, climate.rain / 0.75);
  const shares = [
    [PALETTES.overcast, deck - snow - rain],
    [PALETTES.rain, rain],
    [PALETTES.storm, storm],
    [PALETTES.snow, snow],
  ] as const;
  const diffused = diffusedIn(day);
  const colours = NAMES.map((name) => {
    const tint = new Vector3();
    for (const [palette, share] of shares) tint.addScaledVector(new Vector3(...palette[name]), share * under);
    const colour = tint.multiply(diffused).addScaledVector(day[name], 1 - (deck + storm) * under);
    return [name, colour.addScaledVector(LIGHTNING, flash * (name === 'bounce' ? 0.1 : 0.3))];
  });
  const sun = 1 - gloom * under;
  return {
    ...day,
    ...Object.fromEntries(colours),
    light: day.light.clone().multiplyScalar(sun),
    glow: day.glow.clone().multiplyScalar(sun),
    night: Math.max(day.night, LAMPS_ON * (rain + storm) * under),
  };
}
