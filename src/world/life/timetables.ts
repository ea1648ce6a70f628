// What runs along straight lines without end, at even intervals: trains, and aircraft on their airways.
import type { Point } from '../bounds';
import type { Geography } from '../geography';
import { hash, unitHash } from '../random';
import type { Way } from '../scenery';

/** Its front, and the way that it heads as a unit vector. `paint` picks its colours. */
export interface Service extends Point {
  readonly east: number;
  readonly south: number;
  readonly paint: number;
}

/** In metres and m/s. `track` is from the deck's middle to each of its two tracks. */
const TRAINS = { apart: 1900, speed: 38, track: 2.4, rails: 0.25 } as const;
/** `apart` is along one airway, and `beside` from one to the next. */
const AIRWAYS = { apart: 26_000, beside: 15_000, speed: 210, lowest: 3000, overPeaks: 900, stacked: 350 } as const;
// biome-ignore format: a table
const BEARINGS = [[0.96, 0.28], [-0.6, 0.8], [-0.28, -0.96]] as const;

/** The whole numbers `n` for which `first + n × apart` lies within `reach` of `middle`. */
function within(middle: number, reach: number, first: number, apart: number): number[] {
  const found: number[] = [];
  for (let n = Math.ceil((middle - reach - first) / apart); first + n * apart <= middle + reach; n++) found.push(n);
  return found;
}

/** Those whose fronts are within `reach` of `x`. They keep to the right. */
export function trainsNear(geography: Geography, railway: Way, x: number, reach: number, time: number): Service[] {
  const seed = geography.character.seeds.streets + 1;
  const trains: Service[] = [];
  for (const east of [-1, 1]) {
    const first = TRAINS.apart * unitHash(seed, east) + east * TRAINS.speed * time;
    const [y, z] = [railway.level + TRAINS.rails, railway.line + east * TRAINS.track];
    for (const n of within(x, reach, first, TRAINS.apart))
      trains.push({ x: first + n * TRAINS.apart, y, z, east, south: 0, paint: hash(seed, n, east) & 255 });
  }
  return trains;
}

/** At least those within `reach` of a place, measured over the ground. Each bearing has its own height. */
export function aircraftNear(geography: Geography, { x, z }: Point, reach: number, time: number): Service[] {
  const seed = geography.character.seeds.airfields + 1;
  const lowest = Math.max(AIRWAYS.lowest, geography.highest + AIRWAYS.overPeaks);
  const aircraft: Service[] = [];
  for (const [i, [east, south]] of BEARINGS.entries()) {
    const firstWay = AIRWAYS.beside * unitHash(seed, i);
    for (const way of within(z * east - x * south, reach, firstWay, AIRWAYS.beside)) {
      const across = firstWay + way * AIRWAYS.beside;
      const first = AIRWAYS.apart * unitHash(seed + 1, i, way) + AIRWAYS.speed * time;
      for (const n of within(x * east + z * south, reach, first, AIRWAYS.apart)) {
        const along = first + n * AIRWAYS.apart;
        aircraft.push({
          x: along * east - across * south,
          y: lowest + i * AIRWAYS.stacked,
          z: along * south + across * east,
          east,
          south,
          paint: hash(seed + i, way, n) & 255,
        });
      }
    }
  }
  return aircraft;
}
