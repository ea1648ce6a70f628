import type { Vector3 } from 'three';

/** The air at one moment. */
export interface Air {
  /** The mean speed aloft, in m/s. */
  readonly wind: number;
  /** In seconds. The gusts follow it. */
  readonly time: number;
}

export const SEA_LEVEL_DENSITY = 1.225;

/** It comes from a little north of east, so that the runway's eastward heading is into it, with some across. */
const WIND_FROM = (70 * Math.PI) / 180;
const GUSTS = { along: 0.22, across: 0.14, upward: 0.08 } as const;
/** The wind has half its strength this many metres up. */
const SHEAR_HEIGHT = 6;

/** The standard atmosphere's troposphere, carried on upward. */
export function densityAt(height: number): number {
  return SEA_LEVEL_DENSITY * Math.max(0.01, 1 - 2.2558e-5 * height) ** 4.256;
}

/** 0..1: the share of the wind that is lost at this height, to ground that stands above the sea. */
export function shelterAt(height: number, ground: number): number {
  const shareAt = (above: number): number => above / (above + SHEAR_HEIGHT);
  return shareAt(height) - shareAt(Math.max(0, height - ground));
}

/** `height` is above the sea. */
export function windAt(out: Vector3, { wind, time }: Air, height: number, shelter: number): Vector3 {
  if (wind === 0) return out.set(0, 0, 0);
  // Unrelated periods, so that the gusts never seem to repeat.
  const gust = (phase: number): number =>
    0.6 * Math.sin(0.53 * time + phase) + 0.4 * Math.sin(1.37 * time + 2.3 * phase);
  const speed = (wind * height) / (height + SHEAR_HEIGHT) - wind * shelter;
  const [along, across] = [1 + GUSTS.along * gust(0), GUSTS.across * gust(2)];
  const [east, north] = [Math.sin(WIND_FROM), Math.cos(WIND_FROM)];
  return out
    .set(across * north - along * east, GUSTS.upward * gust(4), along * north + across * east)
    .multiplyScalar(speed);
}
