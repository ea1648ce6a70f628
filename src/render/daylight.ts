// The hour becomes a sun and a set of linear colours.
import { MathUtils, Vector3 } from 'three';

const DAY = { sunrise: 6, length: 12.5, highestSun: 58, swingPerHour: 11 } as const;
/** Shadows from a lower light would be longer than their maps. */
const LOWEST_LIGHT = 4;
/** It is highest, in degrees, a little after midnight. */
const MOON = { hour: 0.25, azimuth: 165, highest: 42, night: 14 } as const;
/** The sun's elevation, in degrees, at which the moon takes over. Neither gives light there. */
const HANDOVER = -3;
/** And at which the last of its light leaves the clouds. */
const AFTERGLOW = -14;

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
  { elevation: -14, light: [0.04, 0.06, 0.12], zenith: [0.004, 0.007, 0.028], horizon: [0.11, 0.05, 0.17], sunward: [0.025, 0.085, 0.2], glow: [0, 0, 0],
    skylight: [0.022, 0.034, 0.085], bounce: [0.03, 0.018, 0.035], cloudLit: [0.11, 0.135, 0.25], cloudShade: [0.026, 0.022, 0.062] },
  { elevation: HANDOVER, light: [0, 0, 0], zenith: [0.012, 0.04, 0.15], horizon: [0.13, 0.12, 0.28], sunward: [0.85, 0.25, 0.1], glow: [0.5, 0.16, 0.03],
    skylight: [0.075, 0.105, 0.22], bounce: [0.06, 0.04, 0.05], cloudLit: [0.62, 0.2, 0.18], cloudShade: [0.06, 0.055, 0.14] },
  { elevation: 3, light: [2.3, 0.75, 0.2], zenith: [0.03, 0.11, 0.32], horizon: [0.48, 0.33, 0.38], sunward: [1.4, 0.52, 0.16], glow: [1.5, 0.55, 0.1],
    skylight: [0.13, 0.19, 0.34], bounce: [0.15, 0.09, 0.07], cloudLit: [1.7, 0.62, 0.3], cloudShade: [0.2, 0.17, 0.28] },
  { elevation: 13, light: [3.3, 1.9, 0.85], zenith: [0.03, 0.19, 0.5], horizon: [0.98, 0.82, 0.7], sunward: [1.8, 1.15, 0.55], glow: [1.3, 0.72, 0.22],
    skylight: [0.17, 0.29, 0.47], bounce: [0.27, 0.195, 0.125], cloudLit: [2.6, 1.55, 0.8], cloudShade: [0.33, 0.33, 0.48] },
  { elevation: 40, light: [1.9, 1.72, 1.42], zenith: [0.045, 0.2, 0.66], horizon: [0.56, 0.76, 1], sunward: [0.85, 0.94, 1.04], glow: [0.55, 0.5, 0.4],
    skylight: [0.22, 0.33, 0.52], bounce: [0.24, 0.225, 0.19], cloudLit: [1.9, 1.82, 1.66], cloudShade: [0.4, 0.49, 0.68] },
];

export interface Daylight extends Record<ColourName, Vector3> {
  /** Toward the sun, even when it has set. */
  readonly sun: Vector3;
  readonly moon: Vector3;
  /** Toward whatever casts the shadows: the sun or the moon. */
  readonly toLight: Vector3;
  /** Toward what lights the clouds, which keep the afterglow for a while. */
  readonly toCloudLight: Vector3;
  /** 0 by day, 1 once every lamp is on. */
  readonly night: number;
}

function direction(azimuth: number, elevation: number): Vector3 {
  return new Vector3().setFromSphericalCoords(1, MathUtils.degToRad(90 - elevation), MathUtils.degToRad(180 - azimuth));
}

const hoursFrom = (from: number, to: number): number => MathUtils.euclideanModulo(to - from + 12, 24) - 12;

export function daylightAt(hour: number): Daylight {
  const sinceNoon = hoursFrom(DAY.sunrise + DAY.length / 2, hour);
  const elevation = DAY.highestSun * Math.cos((Math.PI * sinceNoon) / DAY.length);
  // In the dead of night it swings faster, to come full circle.
  const hurry = Math.sign(sinceNoon) * (180 - 12 * DAY.swingPerHour) * MathUtils.smoothstep(Math.abs(sinceNoon), 8, 12);
  const azimuth = 180 + sinceNoon * DAY.swingPerHour + hurry;
  const sinceHighest = hoursFrom(MOON.hour, hour);
  const moon = direction(
    MOON.azimuth + sinceHighest * DAY.swingPerHour,
    MOON.highest * Math.cos((Math.PI * sinceHighest) / MOON.night),
  );

  const above = KEYS.findIndex((key, i) => i > 0 && key.elevation > elevation);
  const [low, high] = above < 0 ? KEYS.slice(-2) : KEYS.slice(above - 1);
  const share = MathUtils.clamp(MathUtils.inverseLerp(low.elevation, high.elevation, elevation), 0, 1);
  const colours = COLOURS.map((name) => [name, new Vector3(...low[name]).lerp(new Vector3(...high[name]), share)]);
  const lowSun = direction(azimuth, Math.max(elevation, LOWEST_LIGHT));
  return {
    ...(Object.fromEntries(colours) as Record<ColourName, Vector3>),
    sun: direction(azimuth, elevation),
    moon,
    toLight: elevation > HANDOVER ? lowSun : moon,
    toCloudLight: moon
      .clone()
      .lerp(lowSun, MathUtils.smoothstep(elevation, AFTERGLOW, HANDOVER))
      .normalize(),
    night: 1 - MathUtils.smoothstep(elevation, -7, 7),
  };
}
