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
export const TERRACE = { lowest: 4, rise: 16 } as const;
const SMALLER = [
  { kind: 'town', count: 3, radius: [480, 720] },
  { kind: 'village', count: 14, radius: [170, 300] },
] as const;
/** The city and the towns. */
const LEVELLED_COUNT = 1 + SMALLER[0].count;
const CANDIDATES = 4;
/** In metres: the flattest candidate wins, if its ground rises by less than the second within the first. */
const SLOPE_SPAN = 200;
const MOST_RISE = 130;
/** In metres, from one town's edge to the next. */
const APART = 300;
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

/** Where a town might stand. */
type Candidate = Omit<Town, 'level'>;

/** One town of a region. Until it is founded it has several candidates, and then only itself, or none. */
interface Proposal {
  candidates: readonly Candidate[];
  isFounded: boolean;
  town?: Town;
}

/**
 * The towns of one region, the largest first. Founding one reads the land at each of its candidates, and most regions
 * are seen only from afar, in a few cells. So a town is founded only once something asks about a place that it might cover.
 */
export class Towns {
  private readonly proposals: Proposal[] = [];

  constructor(
    private readonly country: Country,
    column: number,
    row: number,
  ) {
    const random = new Random(hash(country.seed + 1, column, row));
    const propose = (kind: Town['kind'], radius: number): void => {
      const reach = REGION / 2 - radius - CHUNK_SIZE;
      const draw = (index: number): number => {
        const coordinate = index * REGION + random.between(-reach, reach);
        return kind === 'city' ? middleOfChunk(coordinate) : coordinate;
      };
      const candidates: Candidate[] = [];
      while (candidates.length < CANDIDATES) candidates.push({ kind, x: draw(column), z: draw(row), radius });
      this.proposals.push({ candidates, isFounded: false, town: undefined });
    };
    if (row === 0) {
      const town = onWaterway(country, column);
      this.proposals.push({ candidates: [town], isFounded: true, town });
    } else {
      propose('city', country.plan.cityRadius * random.between(0.65, 0.9));
    }
    for (const { kind, count, radius } of SMALLER) {
      for (let i = 0; i < count; i++) propose(kind, random.between(radius[0], radius[1]));
    }
  }

  get city(): Town | undefined {
    return this.found(0);
  }

  get all(): Town[] {
    return this.proposals.flatMap((_, i) => this.found(i) ?? []);
  }

  /** Towns never overlap. Only the first `count` are looked at. */
  at(x: number, z: number, count = this.proposals.length): Town | undefined {
    for (let i = 0; i < count; i++) {
      const town = covers(this.proposals[i].candidates, x, z) ? this.found(i) : undefined;
      if (town && centralityIn(town, x, z) > 0) return town;
    }
    return undefined;
  }

  /** The heart of a town is dug down to one level, and nothing is filled in. A village keeps its ground. */
  levelled(x: number, z: number, height: number): number {
    const town = this.at(x, z, LEVELLED_COUNT);
    if (!town || height <= town.level) return height;
    return mix(height, town.level, ramp(centralityIn(town, x, z), 0.42, 0.76));
  }

  private found(index: number): Town | undefined {
    const proposal = this.proposals[index];
    if (proposal.isFounded) return proposal.town;
    const { relief, scheme } = this.country;
    let leastRise = MOST_RISE;
    for (const candidate of proposal.candidates) {
      const { kind, x, z, radius } = candidate;
      const height = relief.heightAt(x, z, ROUGHLY);
      if (height < 2 || height > scheme.growth.treeLine) continue;
      const east = relief.heightAt(x + SLOPE_SPAN, z, ROUGHLY) - height;
      if (Math.abs(east) >= leastRise) continue;
      const rise = length(east, relief.heightAt(x, z + SLOPE_SPAN, ROUGHLY) - height);
      if (rise >= leastRise || this.isCrowded(candidate, index)) continue;
      leastRise = rise;
      proposal.town = { kind, x, z, radius, level: terraceLevel(height) };
    }
    proposal.isFounded = true;
    proposal.candidates = proposal.town ? [proposal.town] : [];
    return proposal.town;
  }

  /** By one of the first `count` towns. */
  private isCrowded({ x, z, radius }: Candidate, count: number): boolean {
    const isNear = (other: Candidate): boolean => length(other.x - x, other.z - z) < other.radius + radius + APART;
    for (let i = 0; i < count; i++) {
      const town = this.proposals[i].candidates.some(isNear) ? this.found(i) : undefined;
      if (town && isNear(town)) return true;
    }
    return false;
  }
}

function covers(candidates: readonly Candidate[], x: number, z: number): boolean {
  for (const each of candidates) if (Math.abs(x - each.x) < each.radius && centralityIn(each, x, z) > 0) return true;
  return false;
}

/** 1 at its heart, and 0 at its edge. */
export function centralityIn(town: Candidate, x: number, z: number): number {
  // A city spreads along its waterway.
  return 1 - length(x - town.x, (town.kind === 'city' ? 1.3 : 1) * (z - town.z)) / town.radius;
}

const CORE_HEIGHT = 400;

/** What a tall building reaches at this centrality. */
export function towerHeight({ plan: { districts }, character }: Country, centrality: number): number {
  const core = Math.max(0, (centrality - districts.midrise) / (1 - districts.midrise));
  return 24 + character.stature * CORE_HEIGHT * core * (0.35 + 0.75 * core);
}
