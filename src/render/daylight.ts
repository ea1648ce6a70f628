// The hour becomes a sun and a set of linear colours.
import { MathUtils, Vector3 } from 'three';

export const GOLDEN_HOUR = 17.5;

const DAY = { sunrise: 6, length: 12.5, highestSun: 58, swingPerHour: 11 } as const;
/** Shadows from a lower light would be longer than their maps. */
const LOWEST_LIGHT = 4;
const MOON = { azimuth: 140, elevation: 34 } as const;
/** The sun's elevation, in degrees, at which the moon takes over. Neither gives light there. */
const HANDOVER = -3;

type Colour = readonly [number, number, number];
const COLOURS = [
  'light',
  'zenith',
  'horizon',
  'sunward',
  'glow',
  'skylight',
  'bounce',
  'cloudLit',
  'cloudShade',
] as const;
type ColourName = (typeof COLOURS)[number];
type Key = Record<ColourName, Colour> & { readonly elevation: number };

// biome-ignore format: a table
const KEYS: readonly Key[] = [
  { elevation: -14, light: [0.035, 0.05, 0.095], zenith: [0.004, 0.006, 0.022], horizon: [0.05, 0.036, 0.1], sunward: [0.022, 0.05, 0.125], glow: [0, 0, 0],
    skylight: [0.02, 0.028, 0.065], bounce: [0.03, 0.018, 0.022], cloudLit: [0.05, 0.04, 0.085], cloudShade: [0.022, 0.018, 0.045] },
  { elevation: HANDOVER, light: [0, 0, 0], zenith: [0.018, 0.04, 0.14], horizon: [0.14, 0.12, 0.27], sunward: [0.95, 0.3, 0.13], glow: [0.5, 0.16, 0.03],
    skylight: [0.09, 0.115, 0.24], bounce: [0.07, 0.045, 0.055], cloudLit: [0.62, 0.2, 0.2], cloudShade: [0.07, 0.06, 0.15] },
  { elevation: 3, light: [1.9, 0.66, 0.2], zenith: [0.045, 0.11, 0.33], horizon: [0.5, 0.36, 0.44], sunward: [1.5, 0.6, 0.22], glow: [1.5, 0.55, 0.1],
    skylight: [0.15, 0.2, 0.38], bounce: [0.14, 0.09, 0.08], cloudLit: [1.5, 0.62, 0.36], cloudShade: [0.22, 0.18, 0.3] },
  { elevation: 14, light: [2.7, 1.6, 0.74], zenith: [0.06, 0.19, 0.52], horizon: [0.74, 0.64, 0.62], sunward: [1.55, 0.98, 0.5], glow: [1.3, 0.72, 0.24],
    skylight: [0.19, 0.28, 0.48], bounce: [0.2, 0.145, 0.11], cloudLit: [1.6, 1.15, 0.82], cloudShade: [0.42, 0.42, 0.56] },
  { elevation: 40, light: [1.9, 1.74, 1.48], zenith: [0.065, 0.22, 0.68], horizon: [0.56, 0.72, 0.95], sunward: [0.85, 0.92, 1.02], glow: [0.55, 0.5, 0.4],
    skylight: [0.25, 0.35, 0.54], bounce: [0.2, 0.19, 0.17], cloudLit: [1.6, 1.58, 1.52], cloudShade: [0.58, 0.68, 0.86] },
];

export interface Daylight extends Record<ColourName, Vector3> {
  /** Toward the sun, even when it has set. */
  readonly sun: Vector3;
  /** Toward whatever casts the shadows: the sun or the moon. */
  readonly toLight: Vector3;
  /** 0 by day, 1 once every lamp is on. */
  readonly night: number;
}

function direction(azimuth: number, elevation: number): Vector3 {
  return new Vector3().setFromSphericalCoords(1, MathUtils.degToRad(90 - elevation), MathUtils.degToRad(180 - azimuth));
}

export function daylightAt(hour: number): Daylight {
  const sinceNoon = hour - DAY.sunrise - DAY.length / 2;
  const elevation = DAY.highestSun * Math.cos((Math.PI * sinceNoon) / DAY.length);
  const azimuth = 180 + sinceNoon * DAY.swingPerHour;

  const above = KEYS.findIndex((key, i) => i > 0 && key.elevation > elevation);
  const [low, high] = above < 0 ? KEYS.slice(-2) : KEYS.slice(above - 1);
  const share = MathUtils.clamp(MathUtils.inverseLerp(low.elevation, high.elevation, elevation), 0, 1);
  const colours = COLOURS.map((name) => [name, new Vector3(...low[name]).lerp(new Vector3(...high[name]), share)]);
  return {
    ...(Object.fromEntries(colours) as Record<ColourName, Vector3>),
    sun: direction(azimuth, elevation),
    toLight:
      elevation > HANDOVER
        ? direction(azimuth, Math.max(elevation, LOWEST_LIGHT))
        : direction(MOON.azimuth, MOON.elevation),
    night: 1 - MathUtils.smoothstep(elevation, -7, 7),
  };
}
