// What is heard now and then: the foghorn and the birds. The city's clock says when.
import { hash, noise, Random } from '../../world/random';
import type { Shot } from '../shots';
import type { Outdoors } from './outdoors';

/** It may call once in each `turn`, in seconds, and no later in it than `latest`. */
interface Caller {
  readonly files: readonly string[];
  readonly loudest: number;
  readonly turn: number;
  readonly latest: number;
  /** Its mood drifts over 0..1, anew every `spell` seconds, and it is silent while that is under `restsUnder`. */
  readonly spell: number;
  readonly restsUnder: number;
  /** The share by which its pitch differs from call to call. */
  readonly bend: number;
}

// biome-ignore format: a table
const CALLERS = {
  foghorn: { files: ['foghorn'], loudest: 0.17, turn: 22, latest: 10, spell: 90, restsUnder: 0, bend: 0 },
  larks: { files: ['lark-trill', 'lark-slur', 'lark-warble'], loudest: 0.03, turn: 0.5, latest: 0.12, spell: 5, restsUnder: 0.62, bend: 0.13 },
  swifts: { files: ['swift'], loudest: 0.022, turn: 0.7, latest: 0.6, spell: 3, restsUnder: 0.72, bend: 0.08 },
} as const satisfies Partial<Record<keyof Outdoors, Caller>>;
const NAMES = Object.keys(CALLERS) as (keyof typeof CALLERS)[];
const WIDEST_PAN = 0.8;

/** The files that could be called for here. */
export function callFiles(outdoors: Outdoors): string[] {
  return NAMES.flatMap((name) => (outdoors[name] > 0 ? CALLERS[name].files : []));
}

/** The calls that begin after `from`, and no later than `to`. No caller has more than one. */
export function callsBetween(outdoors: Outdoors, from: number, to: number): Shot[] {
  return NAMES.flatMap((name, seed) => {
    const { files, loudest, turn, latest, spell, restsUnder, bend }: Caller = CALLERS[name];
    const number = Math.floor(to / turn);
    const random = new Random(hash(seed, number, 1));
    const time = number * turn + random.between(0, latest);
    if (outdoors[name] === 0 || time <= from || time > to || noise(seed, time / spell) < restsUnder) return [];
    return {
      file: files[random.whole(0, files.length - 1)],
      volume: loudest * outdoors[name] * random.between(0.6, 1),
      rate: 1 + random.between(-bend, bend),
      pan: WIDEST_PAN * (2 * noise(NAMES.length + seed, time / (2 * spell)) - 1),
    };
  });
}
