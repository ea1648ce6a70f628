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
const CLEARED = { length: 2500, margin: 6 } as const;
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

/** In metres from the grounds' edges: where their height is sampled. */
const SAMPLE_INSET = 40;
/** In metres beyond each end of a runway: where the ground under the approach is sampled. */
const APPROACH_SAMPLES = [400, 1100, 2000, 2900];

function samplesOf(grounds: Rect, heightAt: HeightAt): number[] {
  const { minX, minZ, maxX, maxZ } = grown(grounds, -SAMPLE_INSET);
  const samples: number[] = [];
  for (const x of [minX, middleX(grounds), maxX]) samples.push(heightAt(x, minZ), heightAt(x, maxZ));
  return samples;
}

/** Keeps the first of the cheapest fields that it is offered. */
class Search {
  best?: Airfield;
  leastCost = Infinity;

  constructor(private readonly heightAt: HeightAt) {}

  /** To `penalty` it adds the earth that is moved, for the grounds and for the approaches. */
  offer(field: Airfield, samples: readonly number[], penalty: number): void {
    const { runway } = field;
    const levelling = samples.reduce((sum, height) => sum + Math.abs(Math.max(0, height) - runway.level), 0);
    if (penalty + levelling >= this.leastCost) return;
    const cutAt = (x: number): number =>
      Math.max(0, this.heightAt(x, middleZ(runway)) - runway.level - Math.abs(x - middleX(runway)) / 25);
    const cut = APPROACH_SAMPLES.reduce((sum, out) => sum + cutAt(runway.minX - out) + cutAt(runway.maxX + out), 0);
    const cost = penalty + (0.35 * cut + levelling);
    if (cost >= this.leastCost) return;
    this.best = field;
    this.leastCost = cost;
  }
}

const meanOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const airspaceOf = (grounds: Rect): Rect => grown(grounds, CLEARED.length, 0);

/** What an airfield must keep clear of. */
interface Surroundings {
  readonly column: number;
  readonly row: number;
  readonly city?: Town;
  readonly ways: readonly Way[];
  readonly heightAt: HeightAt;
}

function conflicts({ relief }: Country, grounds: Rect, { column, row, city, ways }: Surroundings): number {
  const airspace = airspaceOf(grounds);
  const dam = row === 0 ? relief.damOf?.(column) : undefined;
  const blocksWater = [0, 0.25, 0.5, 0.75, 1].some((share) => {
    const middle = middleOf(relief.banksAt(grounds.minX + share * AIRFIELD_LENGTH));
    return grounds.maxZ > middle - 130 && grounds.minZ < middle + 130;
  });
  return [
    blocksWater,
    city && distanceToRect(grounds, city.x, city.z) < 0.72 * city.radius,
    city && distanceToRect(airspace, city.x, city.z) < 0.3 * city.radius,
    dam && rectsOverlap(airspace, around(dam.x, dam.z + 1000 * dam.upstream, 800, 1400)),
    ...ways.map((way) => rectsOverlap(airspace, corridorOf(way, 40))),
  ].filter(Boolean).length;
}

function mainAirfield(country: Country, surroundings: Surroundings): Airfield | undefined {
  const { column, row, city, heightAt } = surroundings;
  const search = new Search(heightAt);
  for (let down = -SEARCH.down; down < SEARCH.down; down++) {
    for (let across = -SEARCH.across - 1; across < SEARCH.across - 1; across++) {
      const minX = column * REGION + across * CHUNK_SIZE;
      const minZ = row * REGION + down * CHUNK_SIZE;
      const { grounds } = airfieldAt(minX, minZ, 0);
      const far = city ? distanceToRect(grounds, city.x, city.z) / 25 : 0;
      if (far >= search.leastCost) continue;
      const penalty = FORBIDDEN * conflicts(country, grounds, surroundings) + far;
      if (penalty >= search.leastCost) continue;
      const samples = samplesOf(grounds, heightAt);
      const wet = samples.filter((height) => height < 0).length;
      // Only the waterway's cities are sure of an airfield, even if it must be built in the sea.
      if (row !== 0 && wet > 4) continue;
      const field = airfieldAt(minX, minZ, terraceLevel(meanOf(samples)));
      search.offer(field, samples, penalty + 45 * Math.max(0, wet - 2));
    }
  }
  return search.best;
}

function shortStrip(
  main: Airfield,
  [lowest, highest]: readonly number[],
  { column, row, city, heightAt }: Surroundings,
): Airfield | undefined {
  const search = new Search(heightAt);
  const keptClear = grown(airspaceOf(main.grounds), 2000, 900);
  for (let down = -10; down < 10; down++) {
    for (let across = -6; across < 6; across++) {
      const minX = column * REGION + across * CHUNK_SIZE;
      const minZ = row * REGION + down * 256;
      const grounds = { minX, minZ, maxX: minX + STRIP.length, maxZ: minZ + STRIP.width };
      const far = city ? length(minX - city.x, minZ - city.z) / 12 : 0;
      if (far >= search.leastCost || rectsOverlap(keptClear, grounds)) continue;
      const middle = heightAt(middleX(grounds), middleZ(grounds));
      if (middle < lowest || middle > highest) continue;
      const samples = samplesOf(grounds, heightAt);
      const runway = grown(grounds, -STRIP.overrun, -(STRIP.width - RUNWAY_WIDTH) / 2);
      search.offer({ grounds, runway: { ...runway, level: terraceLevel(meanOf(samples)) } }, samples, far);
    }
  }
  return search.best;
}

/** The main one comes first. Open sea has none. */
export function airfieldsIn(country: Country, surroundings: Surroundings): Airfield[] {
  const main = mainAirfield(country, surroundings);
  const heights = country.plan.strip;
  const strip = main && heights && shortStrip(main, heights, surroundings);
  return [main, strip].filter((field) => field !== undefined);
}
