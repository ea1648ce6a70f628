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
import { STYLE_COUNT } from './style';
import { ledgesNear } from './tight/ledges';
import { siteNear } from './tight/sites';
import { tightStyle } from './tight/styles';

export interface Round {
  readonly start: Vector3;
  readonly pads: readonly Gate[];
  readonly goldSplits: readonly number[];
  readonly medals: Medals;
}

const FEWEST_PADS = 3;
/**
 * A hop's least and wanted lengths and the start's place are in metres. Par is a good pilot's `speed`, in m/s, and the
 * seconds that it takes at `each` pad to set off and to set down.
 */
const USUAL = { least: 150, wanted: [220, 520], above: 22, aside: 260, speed: 62, each: 4.5 } as const;
const SMALL = { least: 25, wanted: [40, 80], above: 6, aside: 50, speed: 15, each: 3.5 } as const;
/** In metres. A small craft's hop climbs or sinks no more than `rise`, and is clear `over` the higher of its pads. */
const LOW_HOP = { rise: 12, over: 5, room: 2, reach: 160 } as const;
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

function isLowHop(city: City, from: Vector3, to: Vector3): boolean {
  const above = from.clone().setY(Math.max(from.y, to.y) + LOW_HOP.over);
  return Math.abs(from.y - to.y) < LOW_HOP.rise && !sweep(city, above, to.clone().sub(from).setY(0), LOW_HOP.room);
}

/** Rooftop pads to land on in turn. Later courses have more of them. A small craft's are ledges in an old town. */
export function planRound(city: City, number: number, isSmall = false): Round {
  const sizes = isSmall ? SMALL : USUAL;
  const random = new Random(hash(city.character.seeds.rise, number));
  const count = FEWEST_PADS + ((number - 1) % STYLE_COUNT);
  const downtown = downtownOf(city, number);
  const { x, z } = isSmall ? siteNear(city, downtown, tightStyle(1), random).position : downtown;
  for (let chunks = 1; ; chunks++) {
    const found = isSmall ? ledgesNear(city, x, z, chunks * LOW_HOP.reach) : padsAround(city, x, z, chunks);
    const free = found.map((pad) => ({ at: new Vector3().copy(pad), size: pad.size }));
    const chosen = free.length > 0 ? [random.pick(free)] : [];
    while (chosen.length > 0 && chosen.length < count) {
      const [last, wanted] = [chosen[chosen.length - 1].at, random.between(sizes.wanted[0], sizes.wanted[1])];
      const next = free
        .filter(({ at }) => chosen.every((taken) => taken.at.distanceTo(at) > sizes.least))
        .sort((a, b) => Math.abs(a.at.distanceTo(last) - wanted) - Math.abs(b.at.distanceTo(last) - wanted))
        .find(({ at }) => !isSmall || isLowHop(city, last, at));
      if (!next) break;
      chosen.push(next);
    }
    if (chosen.length < count) continue;

    const above = chosen[0].at.clone().addScaledVector(UP, sizes.above);
    const ways = [-1, 1].flatMap((sign) => [
      new Vector3(sign * sizes.aside, 0, 0),
      new Vector3(0, 0, sign * sizes.aside),
    ]);
    const [way] = ways
      .map((full) => full.multiplyScalar(sweep(city, above, full, 4)?.share ?? 1))
      .sort((a, b) => b.length() - a.length());
    const start = above.addScaledVector(way, 0.9);
    let par = 0;
    const times = chosen.map(({ at }, i) => {
      par += sizes.each + at.distanceTo(chosen[i - 1]?.at ?? start) / sizes.speed;
      return par;
    });
    const pads = chosen.map(({ at, size }) => gateAt(at, UP, size / 2));
    return { start, pads, ...timesToBeat(times) };
  }
}
