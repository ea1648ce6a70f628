import { Vector3 } from 'three';
import { around, raised } from '../world/bounds';
import { CHUNK_SIZE, chunkIndex, type Pad } from '../world/chunk';
import type { City } from '../world/city';
import { hash, Random } from '../world/random';
import { CELL } from '../world/scenery';
import { sweep } from '../world/sweep';
import { downtownOf } from './course';
import { type Gate, gateAt } from './gates';
import { type Medals, timesToBeat } from './medals';
import { STYLE_COUNT } from './styles';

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

/** A small city may have too few roofs within so many chunks, and then open ground will do. */
const ROOFS_WITHIN = 2;

/** The first dry cell on a chunk's diagonal that has nothing on it or close by. */
function clearingIn(city: City, column: number, row: number): Pad[] {
  for (let along = CELL / 2; along < CHUNK_SIZE; along += CELL) {
    const [x, z] = [column * CHUNK_SIZE + along, row * CHUNK_SIZE + along];
    const y = city.groundAt(x, z);
    if (!city.isWater(x, z) && city.boxesIn(raised(around(x, z, CELL), y, y + 60)).length === 0)
      return [{ x, y, z, size: CELL }];
  }
  return [];
}

function padsAround(city: City, x: number, z: number, chunks: number): Pad[] {
  const span = Array.from({ length: 2 * chunks + 1 }, (_, i) => i - chunks);
  const padsIn = (column: number, row: number): Pad[] => {
    const { pads } = city.chunk(column, row);
    return pads.length > 0 || chunks <= ROOFS_WITHIN || city.geography.isFlat ? pads : clearingIn(city, column, row);
  };
  return span
    .flatMap((row) => span.flatMap((column) => padsIn(chunkIndex(x) + column, chunkIndex(z) + row)))
    .filter((pad) => !sweep(city, new Vector3().copy(pad).addScaledVector(UP, 5), UP.clone().multiplyScalar(60), 4));
}

/** Rooftop pads to land on in turn. Later courses have more of them. */
export function planRound(city: City, number: number): Round {
  const random = new Random(hash(city.character.seeds.rise, number));
  const count = FEWEST_PADS + ((number - 1) % STYLE_COUNT);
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
