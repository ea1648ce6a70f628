// The fields that lands are shaped from. They are read for every cell to the horizon, so they hash cheaply.
import { ease } from '../random';

function slopeAt(seed: number, column: number, row: number, x: number, z: number): number {
  let bits = seed ^ Math.imul(column, 0x27d4eb2d) ^ Math.imul(row, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return (bits >> 24) * x + ((bits << 8) >> 24) * z;
}

/** Gradient noise, mostly within ±0.7, with features about one unit across. */
export function swell(seed: number, x: number, z = 0.37): number {
  const column = Math.floor(x);
  const row = Math.floor(z);
  const u = x - column;
  const v = z - row;
  const across = u * u * (3 - 2 * u);
  const north = mix(slopeAt(seed, column, row, u, v), slopeAt(seed, column + 1, row, u - 1, v), across);
  const south = mix(slopeAt(seed, column, row + 1, u, v - 1), slopeAt(seed, column + 1, row + 1, u - 1, v - 1), across);
  return mix(north, south, v * v * (3 - 2 * v)) / 64;
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Eases from 0 at `from` to 1 at `to`, either way round. */
export function ramp(value: number, from: number, to: number): number {
  return ease((value - from) / (to - from));
}

export function length(x: number, z: number): number {
  return Math.sqrt(x * x + z * z);
}

/** Swells from `longest` down to `shortest` metres across, each half the last and turned, so that no grid shows. */
export function rolling(seed: number, x: number, z: number, longest: number, shortest: number): number {
  let sum = 0;
  let u = x / longest + 0.31;
  let v = z / longest + 0.57;
  for (let weight = 1, octave = 0; octave === 0 || weight * longest >= shortest; weight /= 2, octave++) {
    sum += weight * swell(seed + octave, u, v);
    const turned = 1.6 * u + 1.2 * v;
    v = 1.6 * v - 1.2 * u;
    u = turned;
  }
  return sum;
}

/** 0..1, in sharp crests. Spurs grow from the crests and leave the hollows smooth, as scree does. */
export function ridged(seed: number, x: number, z: number, longest: number, shortest: number): number {
  let sum = 0;
  let held = 1;
  let u = x / longest + 0.31;
  let v = z / longest + 0.57;
  for (let weight = 1, octave = 0; octave === 0 || weight * longest >= shortest; weight /= 2, octave++) {
    const crest = Math.max(0, 1 - 1.25 * Math.abs(swell(seed + octave, u, v)));
    sum += weight * held * crest * crest;
    held = Math.min(1, 0.15 + 1.1 * held * crest * crest);
    const turned = 1.6 * u + 1.2 * v;
    v = 1.6 * v - 1.2 * u;
    u = turned;
  }
  return sum / 1.75;
}

/** Reads a table of rising `[at, value]` rows, with straight lines between them. */
export function profile(rows: readonly (readonly [number, number])[], at: number): number {
  let i = 1;
  while (i < rows.length - 1 && rows[i][0] < at) i++;
  const low = rows[i - 1];
  const high = rows[i];
  return mix(low[1], high[1], Math.min(1, Math.max(0, (at - low[0]) / (high[0] - low[0]))));
}
