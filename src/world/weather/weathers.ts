// The seven weathers. Each is a set of numbers, so that one can blend into another.

export const WEATHERS = ['clear', 'fair', 'overcast', 'rain', 'storm', 'fog', 'snow'] as const;
export type Weather = (typeof WEATHERS)[number];
export const DEFAULT_WEATHER: Weather = 'fair';

/** In m/s aloft, or as much as the weather brings. */
export type WindChoice = number | 'weather';

export interface Climate {
  /** In m/s aloft. */
  readonly wind: number;
  /** Times the turbulence that is usual for the wind. */
  readonly gusts: number;
  /** The share of a dry runway's friction. */
  readonly grip: number;
  /** Times the land's own. */
  readonly haze: number;
  /** The rest are 0..1. This is how much of the sun is hidden from under the cloud. */
  readonly gloom: number;
  readonly cumulus: number;
  readonly deck: number;
  readonly fog: number;
  readonly storm: number;
  readonly rain: number;
  readonly snow: number;
}

const NOTHING = { gloom: 0, cumulus: 0, deck: 0, fog: 0, storm: 0, rain: 0, snow: 0 };

/** All tuned, but for the storm's gusts, which with its wind are "moderate" by MIL-F-8785C. */
export const CLIMATES: Readonly<Record<Weather, Climate>> = {
  clear: { ...NOTHING, wind: 0, gusts: 1, grip: 1, haze: 0.6 },
  fair: { ...NOTHING, wind: 0, gusts: 1, grip: 1, haze: 1, cumulus: 1 },
  overcast: { ...NOTHING, wind: 4, gusts: 1, grip: 1, haze: 1.3, gloom: 0.9, deck: 1 },
  rain: { ...NOTHING, wind: 6, gusts: 1.4, grip: 0.62, haze: 4.4, gloom: 0.96, deck: 1, rain: 0.75 },
  storm: { ...NOTHING, wind: 12, gusts: 2.55, grip: 0.55, haze: 1.7, gloom: 0.72, storm: 1, rain: 1 },
  fog: { ...NOTHING, wind: 1, gusts: 0.5, grip: 1, haze: 1.1, fog: 1 },
  snow: { ...NOTHING, wind: 3, gusts: 1, grip: 0.45, haze: 3.8, gloom: 0.88, deck: 1, snow: 1 },
};

export function windIn(weather: Weather, wind: WindChoice): number {
  return wind === 'weather' ? CLIMATES[weather].wind : wind;
}

/** The level way that every wind blows. It comes from 070°, so that the runway's eastward heading is into it, with some across. */
export const DOWNWIND = { x: -0.9396926, z: 0.3420201 } as const;
