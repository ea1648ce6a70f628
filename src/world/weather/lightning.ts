// A storm's strikes, by the city's clock. Each is one flash, and they are far enough apart to be safe in a replay at 4×.
import type { Point } from '../bounds';
import type { Geography } from '../geography';
import { ease, hash, Random } from '../random';
import { length } from '../terrain/noise';
import { fieldOf } from './clouds';
import type { Sky } from './sky';

/** In seconds. Each turn has one strike, no later in it than `latest`. */
export const TURN = { length: 7, latest: 4.2 } as const;
/** In metres. A strike repeats over the land this far apart, and the one that counts is the nearest. */
const APART = 7000;
/** In seconds: how long its light takes to rise and to die away. */
const FLASH = { rise: 0.02, fall: 0.45 } as const;
const GLOW = { rise: 0.9, fall: 1.7, brightness: 0.3 } as const;

/** Its point is where it leaves the cloud's base. */
export interface Strike extends Point {
  readonly time: number;
  readonly seed: number;
}

export function turnAt(time: number): number {
  return Math.floor(time / TURN.length);
}

/** The strike of one turn, as it is seen from `eye`. */
export function strikeIn(geography: Geography, { blown }: Sky, turn: number, eye: Point): Strike {
  const seed = hash(geography.character.seeds.parks, turn, 1);
  const random = new Random(seed);
  const [x, z] = [eye.x, eye.z].map((from) => {
    const first = random.between(0, APART);
    return first + APART * Math.round((from - first) / APART);
  });
  const field = fieldOf(geography, 'storm');
  const cloud = field.cloudOver(x, z, blown) ?? { x, z };
  // It is drawn in under that cloud.
  const share = Math.min(1, 1800 / length(x - cloud.x, z - cloud.z));
  const time = turn * TURN.length + random.between(0, TURN.latest);
  return { x: cloud.x + share * (x - cloud.x), y: field.base, z: cloud.z + share * (z - cloud.z), time, seed };
}

/** 0..1, so many seconds after a strike. A gentle one is a slow glow. */
export function brightnessAfter(age: number, isGentle: boolean): number {
  const { rise, fall } = isGentle ? GLOW : FLASH;
  const left = ease(1 - (age - rise) / fall);
  return ease(age / rise) * (isGentle ? GLOW.brightness * left : left * left);
}
