// Finds the place for a region's airfields that moves least earth, and then moves it.
import { AIRFIELD_LENGTH, type Airfield, APPROACH, airfieldAt, RUNWAY_WIDTH } from '../airfields';
import { around, distanceToRect, grown, middleX, middleZ, type Rect, rectsOverlap } from '../bounds';
import { CHUNK_SIZE } from '../chunk';
import { middleOf } from '../geography';
import type { Way } from '../scenery';
import { type Country, REGION } from './land-plan';
import { length } from './noise';
import { type Town, terraceLevel } from './towns';
import { corridorOf } from './ways';

/** The ground keeps under the approach's slope, by this margin, for this far from each end of a runway. */
export const CLEARED = { length: 2500, margin: 6 } as const;
/** Beyond that, and to the sides, a cutting may rise at 1:1. From this far off a region's middle, one may be the next region's. */
export const SHARED_FROM = 2400;
const EMBANKMENT = { slope: 1.5, widest: 300 } as const;
/** In chunks from the region's middle. Further out, a cutting in the highest land would reach past what is consulted. */
const SEARCH = { across: 6, down: 5 } as const;
const STRIP = { length: 768, width: 128, overrun: 64 } as const;
const FORBIDDEN = 1e6;

type HeightAt = (x: number, z: number) => number;

function ceilingOf({ grounds, runway }: Airfield, x: number, z: number): number {
  const beyond = Math.max(0, runway.minX - x, x - runway.maxX);
  const aside = Math.max(0, grounds.minZ - z, z - grounds.maxZ);
  const approach = Math.max(0, Math.min(beyond, CLEARED.length) * APPROACH.slope - CLEARED.margin);
  const splay = Math.min(beyond, APPROACH.splayLength) * APPROACH.splay + Math.min(beyond, APPROACH.halfWidth);
  return runway.level + approach + Math.max(0, beyond - CLEARED.length) + Math.max(0, aside - splay);
}

/** `height`, once it is cut and filled for an airfield. */
export function graded(field: Airfield, x: number, z: number, height: number): number {
  const { level } = field.runway;
  if (height >= level) return Math.min(height, ceilingOf(field, x, z));
  const out = distanceToRect(field.grounds, x, z);
  return out > EMBANKMENT.widest ? height : Math.max(height, level - EMBANKMENT.slope * out);
}

function samplesOf(grounds: Rect, heightAt: HeightAt): number[] {
  const xs = [grounds.minX + 40, middleX(grounds), grounds.maxX - 40];
  return xs.flatMap((x) => [grounds.minZ + 40, grounds.maxZ - 40].map((z) => heightAt(x, z)));
}

function earthMoved(field: Airfield, samples: readonly number[], heightAt: HeightAt): number {
  const { runway } = field;
  const z = middleZ(runway);
  const inLine = [400, 1100, 2000, 2900].flatMap((out) => [runway.minX - out, runway.maxX + out]);
  const cut = inLine.reduce(
    (sum, x) => sum + Math.max(0, heightAt(x, z) - runway.level - Math.abs(x - middleX(runway)) / 25),
    0,
  );
  return 0.35 * cut + samples.reduce((sum, height) => sum + Math.abs(Math.max(0, height) - runway.level), 0);
}

const meanOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const airspaceOf = ({ grounds }: Airfield): Rect => grown(grounds, CLEARED.length, 0);

function cheapest(candidates: Iterable<{ field: Airfield; cost: number }>): Airfield | undefined {
  let best: { field: Airfield; cost: number } | undefined;
  for (const candidate of candidates) if (candidate.cost < (best?.cost ?? Infinity)) best = candidate;
  return best?.field;
}

/** What an airfield must keep clear of. */
export interface Surroundings {
  readonly column: number;
  readonly row: number;
  readonly city?: Town;
  readonly ways: readonly Way[];
  readonly heightAt: HeightAt;
}

function conflicts({ relief }: Country, field: Airfield, { column, row, city, ways }: Surroundings): number {
  const { grounds } = field;
  const dam = row === 0 ? relief.damOf?.(column) : undefined;
  const blocksWater = [0, 0.25, 0.5, 0.75, 1].some((share) => {
    const middle = middleOf(relief.banksAt(grounds.minX + share * AIRFIELD_LENGTH));
    return grounds.maxZ > middle - 130 && grounds.minZ < middle + 130;
  });
  return [
    blocksWater,
    city && distanceToRect(grounds, city.x, city.z) < 0.72 * city.radius,
    city && distanceToRect(airspaceOf(field), city.x, city.z) < 0.3 * city.radius,
    dam && rectsOverlap(airspaceOf(field), around(dam.x, dam.z + 1000 * dam.upstream, 800, 1400)),
    ...ways.map((way) => rectsOverlap(airspaceOf(field), corridorOf(way, 40))),
  ].filter(Boolean).length;
}

function* airfields(country: Country, surroundings: Surroundings): Generator<{ field: Airfield; cost: number }> {
  const { column, row, city, heightAt } = surroundings;
  for (let down = -SEARCH.down; down < SEARCH.down; down++) {
    for (let across = -SEARCH.across - 1; across < SEARCH.across - 1; across++) {
      const [minX, minZ] = [column * REGION + across * CHUNK_SIZE, row * REGION + down * CHUNK_SIZE];
      const { grounds } = airfieldAt(minX, minZ, 0);
      const samples = samplesOf(grounds, heightAt);
      const wet = samples.filter((height) => height < 0).length;
      // Only the waterway's cities are sure of an airfield, even if it must be built in the sea.
      if (row !== 0 && wet > 4) continue;
      const field = airfieldAt(minX, minZ, terraceLevel(meanOf(samples)));
      const far = city ? distanceToRect(grounds, city.x, city.z) / 25 : 0;
      const cost = FORBIDDEN * conflicts(country, field, surroundings) + far + 45 * Math.max(0, wet - 2);
      yield { field, cost: cost + earthMoved(field, samples, heightAt) };
    }
  }
}

function* strips(
  main: Airfield,
  [lowest, highest]: readonly number[],
  { column, row, city, heightAt }: Surroundings,
): Generator<{ field: Airfield; cost: number }> {
  for (let down = -10; down < 10; down++) {
    for (let across = -6; across < 6; across++) {
      const [minX, minZ] = [column * REGION + across * CHUNK_SIZE, row * REGION + down * 256];
      const grounds = { minX, minZ, maxX: minX + STRIP.length, maxZ: minZ + STRIP.width };
      const middle = heightAt(middleX(grounds), middleZ(grounds));
      if (middle < lowest || middle > highest || rectsOverlap(grown(airspaceOf(main), 2000, 900), grounds)) continue;
      const samples = samplesOf(grounds, heightAt);
      const runway = grown(grounds, -STRIP.overrun, -(STRIP.width - RUNWAY_WIDTH) / 2);
      const field = { grounds, runway: { ...runway, level: terraceLevel(meanOf(samples)) } };
      yield {
        field,
        cost: earthMoved(field, samples, heightAt) + (city ? length(minX - city.x, minZ - city.z) / 12 : 0),
      };
    }
  }
}

/** The main one comes first. Open sea has none. */
export function airfieldsIn(country: Country, surroundings: Surroundings): Airfield[] {
  const main = cheapest(airfields(country, surroundings));
  const heights = country.plan.strip;
  const strip = main && heights && cheapest(strips(main, heights, surroundings));
  return [main, strip].filter((field) => field !== undefined);
}
