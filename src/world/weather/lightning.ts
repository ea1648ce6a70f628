// A storm's strikes, by the city's clock. Each is one flash, and they are far enough apart to be safe in a replay at 4×.
import type { Point } from '../bounds';
import type { Geography } from '../geography';
import { ease, hash, Random } from '../random';
import { length } from '../terrain/noise';
import { fieldOf, type Placed } from './clouds';
import type { Sky } from './sky';

/** In seconds. Each turn has one strike, no later in it than `latest`. */
const TURN = { length: 7, latest: 4.2 } as const;
/** In metres. A strike repeats over the land this far apart, and the one that counts is the nearest. */
const APART = 7000;
/** A box of this size is drawn at any distance, and a strike keeps to this share of its width. */
const WIDE = 600;
const INSET = 0.7;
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
  const time = turn * TURN.length + random.between(0, TURN.latest);
  // Every cell has a storm cloud, and the strike leaves the nearest of the wide boxes that it stands on.
  const cloud = fieldOf(geography, 'storm').cloudOver(x, z, blown) as Placed;
  const [east, south] = [(x - cloud.x) / cloud.scale, (z - cloud.z) / cloud.scale];
  const within = (value: number, middle: number, half: number): number =>
    Math.min(middle + INSET * half, Math.max(middle - INSET * half, value));
  const [nearest] = cloud.shape.puffs
    .filter((puff) => puff.size > WIDE && puff.y < 1.1 * puff.halfY)
    .map((puff) => [within(east, puff.x, puff.halfX), within(south, puff.z, puff.halfZ)])
    .sort((a, b) => length(a[0] - east, a[1] - south) - length(b[0] - east, b[1] - south));
  return { x: cloud.x + cloud.scale * nearest[0], y: cloud.y + 20, z: cloud.z + cloud.scale * nearest[1], time, seed };
}

/** 0..1, so many seconds after a strike. A gentle one is a slow glow. */
export function brightnessAfter(age: number, isGentle: boolean): number {
  const { rise, fall } = isGentle ? GLOW : FLASH;
  const left = ease(1 - (age - rise) / fall);
  return ease(age / rise) * (isGentle ? GLOW.brightness * left : left * left);
}
