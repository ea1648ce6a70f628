// Where people live: a city, a few towns and some villages in each region.
import { CHUNK_SIZE, chunkIndex } from '../chunk';
import type { Core } from '../geography';
import { hash, Random } from '../random';
import { type Country, REGION } from './land-plan';
import { length, mix, ramp } from './noise';

export interface Town extends Core {
  readonly kind: 'city' | 'town' | 'village';
  /** Of its heart. */
  readonly level: number;
}

/** Terraces lie this far apart in height, so that many blocks share one and roads can join them. */
const TERRACE = { lowest: 4, rise: 16 } as const;
const SMALLER = [
  { kind: 'town', count: 3, radius: [480, 720] },
  { kind: 'village', count: 14, radius: [170, 300] },
] as const;
const TRIES = 4;
/** In metres. Smaller bumps do not decide where a place is founded. */
const ROUGHLY = 250;

export function terraceLevel(height: number): number {
  return TERRACE.lowest + TERRACE.rise * Math.max(0, Math.round((height - TERRACE.lowest) / TERRACE.rise));
}

/** A city's heart is the middle of a chunk, where its chief landmark stands. */
function middleOfChunk(coordinate: number): number {
  return (chunkIndex(coordinate) + 0.5) * CHUNK_SIZE;
}

function onWaterway({ plan, relief }: Country, column: number): Town {
  const { x, z } = relief.cityOf(column);
  const inland = Math.sign(z - relief.banksAt(x).north);
  return {
    kind: 'city',
    x: middleOfChunk(x),
    z: middleOfChunk(z + 110 * inland),
    radius: plan.cityRadius,
    level: relief.level,
  };
}

export function townsIn(country: Country, column: number, row: number): Town[] {
  const { plan, relief, scheme, seed } = country;
  const random = new Random(hash(seed + 1, column, row));
  const towns = row === 0 ? [onWaterway(country, column)] : [];

  const found = (kind: Town['kind'], radius: number): void => {
    const reach = REGION / 2 - radius - CHUNK_SIZE;
    let best: { town: Town; cost: number } | undefined;
    for (let i = 0; i < TRIES; i++) {
      const near = [column, row].map((index) => index * REGION + random.between(-reach, reach));
      const [x, z] = kind === 'city' ? near.map(middleOfChunk) : near;
      const height = relief.heightAt(x, z, ROUGHLY);
      const isCrowded = towns.some((other) => length(other.x - x, other.z - z) < other.radius + radius + 300);
      if (height < 2 || height > scheme.growth.treeLine || isCrowded) continue;
      const cost = length(relief.heightAt(x + 200, z, ROUGHLY) - height, relief.heightAt(x, z + 200, ROUGHLY) - height);
      if (cost < (best?.cost ?? 130)) best = { town: { kind, x, z, radius, level: terraceLevel(height) }, cost };
    }
    if (best) towns.push(best.town);
  };
  if (row !== 0) found('city', plan.cityRadius * random.between(0.65, 0.9));
  for (const { kind, count, radius } of SMALLER) {
    for (let i = 0; i < count; i++) found(kind, random.between(radius[0], radius[1]));
  }
  return towns;
}

/** 1 at its heart, and 0 at its edge. */
export function centralityIn(town: Town, x: number, z: number): number {
  // A city spreads along its waterway.
  return 1 - length(x - town.x, (town.kind === 'city' ? 1.3 : 1) * (z - town.z)) / town.radius;
}

const CORE_HEIGHT = 400;

/** What a tall building reaches at this centrality. */
export function towerHeight({ plan: { districts }, character }: Country, centrality: number): number {
  const core = Math.max(0, (centrality - districts.midrise) / (1 - districts.midrise));
  return 24 + character.stature * CORE_HEIGHT * core * (0.35 + 0.75 * core);
}

/** Towns never overlap. */
export function townAt(towns: readonly Town[], x: number, z: number): Town | undefined {
  for (const town of towns) if (Math.abs(x - town.x) < town.radius && centralityIn(town, x, z) > 0) return town;
  return undefined;
}

/** The heart of a town is dug down to one level, and nothing is filled in. */
export function levelled(town: Town | undefined, x: number, z: number, height: number): number {
  if (!town || town.kind === 'village' || height <= town.level) return height;
  return mix(height, town.level, ramp(centralityIn(town, x, z), 0.42, 0.76));
}
