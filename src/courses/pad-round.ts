import { Vector3 } from 'three';
import { chunkIndex, type Pad } from '../world/chunk';
import type { City } from '../world/city';
import { hash, Random } from '../world/random';
import { sweep } from '../world/sweep';
import { downtownOf } from './course';
import { type Gate, gateAt } from './gates';
import { type Medals, timesToBeat } from './medals';
import { STYLES } from './styles';

export interface Round {
  readonly start: Vector3;
  readonly pads: readonly Gate[];
  readonly goldSplits: readonly number[];
  readonly medals: Medals;
}

const FEWEST_PADS = 3;
/** In metres. */
const HOP = { least: 150, wanted: [220, 520] } as const;
const START = { above: 22, aside: 260 } as const;
/** A good pilot's speed, in m/s, and the seconds that it takes to set off and to set down. */
const PAR = { speed: 62, each: 4.5 } as const;
const UP = new Vector3(0, 1, 0);

function padsAround(city: City, x: number, z: number, chunks: number): Pad[] {
  const span = Array.from({ length: 2 * chunks + 1 }, (_, i) => i - chunks);
  return span
    .flatMap((row) => span.flatMap((column) => city.chunk(chunkIndex(x) + column, chunkIndex(z) + row).pads))
    .filter((pad) => !sweep(city, new Vector3().copy(pad).addScaledVector(UP, 5), UP.clone().multiplyScalar(60), 4));
}

/** Rooftop pads to land on in turn. Later courses have more of them. */
export function planRound(city: City, number: number): Round {
  const random = new Random(hash(city.character.seeds.rise, number));
  const count = FEWEST_PADS + ((number - 1) % STYLES.length);
  const { x, z } = downtownOf(city, number);
  for (let chunks = 1; ; chunks++) {
    const free = padsAround(city, x, z, chunks).map((pad) => ({ at: new Vector3().copy(pad), size: pad.size }));
    const chosen = free.length > 0 ? [random.pick(free)] : [];
    while (chosen.length > 0 && chosen.length < count) {
      const [last, wanted] = [chosen[chosen.length - 1].at, random.between(...HOP.wanted)];
      const [next] = free
        .filter(({ at }) => chosen.every((taken) => taken.at.distanceTo(at) > HOP.least))
        .sort((a, b) => Math.abs(a.at.distanceTo(last) - wanted) - Math.abs(b.at.distanceTo(last) - wanted));
      if (!next) break;
      chosen.push(next);
    }
    if (chosen.length < count) continue;

    const above = chosen[0].at.clone().addScaledVector(UP, START.above);
    const ways = [-1, 1].flatMap((sign) => [
      new Vector3(sign * START.aside, 0, 0),
      new Vector3(0, 0, sign * START.aside),
    ]);
    const [way] = ways
      .map((full) => full.multiplyScalar(sweep(city, above, full, 4)?.share ?? 1))
      .sort((a, b) => b.length() - a.length());
    const start = above.addScaledVector(way, 0.9);
    let par = 0;
    const times = chosen.map(({ at }, i) => {
      par += PAR.each + at.distanceTo(chosen[i - 1]?.at ?? start) / PAR.speed;
      return par;
    });
    const pads = chosen.map(({ at, size }) => gateAt(at, UP, size / 2));
    return { start, pads, ...timesToBeat(times) };
  }
}
