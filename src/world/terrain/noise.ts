// The fields that lands are shaped from. They are read for every cell to the horizon, so they hash cheaply.
import { ease } from '../random';

const COLUMN_STEP = 0x27d4eb2d;
const ROW_STEP = 0x165667b1;

/** The height at (x, z) of a plane through a corner, whose slope is drawn from the corner's `key`. */
function planeAt(key: number, x: number, z: number): number {
  let bits = Math.imul(key ^ (key >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return (bits >> 24) * x + ((bits << 8) >> 24) * z;
}

/** Mostly within ±0.7 and always within ±2, with features about one unit across. */
export function gradientNoise(seed: number, x: number, z = 0.37): number {
  const column = Math.floor(x);
  const row = Math.floor(z);
  const u = x - column;
  const v = z - row;
  const west = seed ^ Math.imul(column, COLUMN_STEP);
  const east = seed ^ Math.imul(column + 1, COLUMN_STEP);
  const north = Math.imul(row, ROW_STEP);
  const south = Math.imul(row + 1, ROW_STEP);
  const across = u * u * (3 - 2 * u);
  const alongNorth = mix(planeAt(west ^ north, u, v), planeAt(east ^ north, u - 1, v), across);
  const alongSouth = mix(planeAt(west ^ south, u, v - 1), planeAt(east ^ south, u - 1, v - 1), across);
  return mix(alongNorth, alongSouth, v * v * (3 - 2 * v)) / 64;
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

/**
 * Octaves of noise from `longest` down to `shortest` metres across, always within ±4. Each is half the last, and is
 * turned so that no grid shows.
 */
export function rolling(seed: number, x: number, z: number, longest: number, shortest: number): number {
  let sum = 0;
  let u = x / longest + 0.31;
  let v = z / longest + 0.57;
  for (let weight = 1, octave = 0; octave === 0 || weight * longest >= shortest; weight /= 2, octave++) {
    sum += weight * gradientNoise(seed + octave, u, v);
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
    const crest = Math.max(0, 1 - 1.25 * Math.abs(gradientNoise(seed + octave, u, v)));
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
