// Dryden's turbulence, from MIL-F-8785C, as a field that is frozen in the wind: eddies of six sizes, each weighted so
// that together they have his strength and his scale length at every height.
import { Vector3 } from 'three';
import type { Point } from '../bounds';
import { ease } from '../random';
import { root } from './root';

const FOOT = 0.3048;
/** In metres. */
const EDDIES = [8, 24, 72, 216, 648, 1944];
/** Of its size: the width of the bell curve that an eddy's correlation is nearest to. */
const EDDY_WIDTH = 0.76;
/** In feet. The low model holds between the first two, and from the third every scale length is the fourth. */
const HEIGHTS = { lowest: 10, low: 1000, high: 2000, length: 1750 } as const;

const eddy = new Vector3();

/** Three smooth noises, each with a variance of 1 everywhere. */
function eddyAt(out: Vector3, seed: number, x: number, y: number, z: number): Vector3 {
  const column = Math.floor(x);
  const storey = Math.floor(y);
  const row = Math.floor(z);
  const east = ease(x - column);
  const up = ease(y - storey);
  const south = ease(z - row);
  let squares = 0;
  let sumX = 0;
  let sumY = 0;
  let sumZ = 0;
  for (let i = 0; i < 8; i++) {
    const weight = (i & 1 ? east : 1 - east) * (i & 2 ? up : 1 - up) * (i & 4 ? south : 1 - south);
    let bits = seed ^ Math.imul(column + (i & 1), 0x27d4eb2d) ^ Math.imul(row + (i >> 2), 0x165667b1);
    bits = Math.imul(bits ^ (bits >>> 15) ^ Math.imul(storey + ((i >> 1) & 1), 0x1b873593), 0x2c1b3c6d);
    bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
    bits ^= bits >>> 16;
    sumX += weight * ((bits & 1023) - 511.5);
    sumY += weight * (((bits >> 10) & 1023) - 511.5);
    sumZ += weight * (((bits >> 20) & 1023) - 511.5);
    squares += weight * weight;
  }
  return out.set(sumX, sumY, sumZ).multiplyScalar(Math.sqrt(3 / squares) / 512);
}

/** An exponential correlation is a sum of bell curves, and this is one's share of the variance, before scaling. */
function shareOf(size: number, scaleLength: number): number {
  const width = (EDDY_WIDTH * size) / (2 * scaleLength);
  let falling = 1 + (width * width) / 16;
  for (let i = 0; i < 4; i++) falling *= falling;
  return width / falling;
}

/** In m/s, for a vertical RMS of 1. `at` is a place in the moving air, `height` metres over the ground. */
export function turbulenceAt(out: Vector3, at: Point, height: number): Vector3 {
  const feet = Math.min(HEIGHTS.low, Math.max(HEIGHTS.lowest, height / FOOT));
  const fifth = root(0.177 + 0.000823 * feet, 5);
  const lengthened =
    (HEIGHTS.length - HEIGHTS.low) * ease((height / FOOT - HEIGHTS.low) / (HEIGHTS.high - HEIGHTS.low));
  const cube = fifth * fifth * fifth;
  const level = FOOT * (feet / (cube * cube) + lengthened);
  // Across the path, his correlation falls twice as fast.
  const upright = (FOOT * (feet + lengthened)) / 2;
  let levelSum = 0;
  let uprightSum = 0;
  out.set(0, 0, 0);
  for (const size of EDDIES) {
    const levelShare = shareOf(size, level);
    const uprightShare = shareOf(size, upright);
    const aside = Math.sqrt(levelShare);
    const upward = Math.sqrt(uprightShare);
    eddyAt(eddy, size, at.x / size, at.y / size, at.z / size);
    out.set(out.x + aside * eddy.x, out.y + upward * eddy.y, out.z + aside * eddy.z);
    levelSum += levelShare;
    uprightSum += uprightShare;
  }
  const aside = 1 / (fifth * fifth * Math.sqrt(levelSum));
  return out.set(out.x * aside, out.y / Math.sqrt(uprightSum), out.z * aside);
}
