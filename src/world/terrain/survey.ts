// The regions' plans, each made when it is first asked for, and the land as their earthworks leave it.
import { type Airfield, approachCeiling } from '../airfields';
import { middleX, middleZ, type Rect } from '../bounds';
import { memo } from '../memo';
import type { Way } from '../scenery';
import { airfieldsIn, graded, SHARED_FROM } from './airstrips';
import { type Country, REGION, regionIndex } from './land-plan';
import { TERRACE, type Town, Towns } from './towns';
import { highwayOf, railwayOf } from './ways';

/** In metres: the finest feature of any land. */
const FINEST = 32;
/** Earthworks are too small to see where features under this are left out. */
const EARTHWORKS_TO = 512;
/** Enough for all that can be seen from the greatest height. */
const REGIONS_KEPT = 512;

export class Survey {
  readonly railway: Way;
  readonly towns = memo(REGIONS_KEPT, (column, row) => new Towns(this.country, column, row));
  readonly ways = memo(REGIONS_KEPT, (column, row): Way[] => {
    const heightAt = (x: number, z: number): number => this.levelledAt(x, z, FINEST);
    return row === 0 ? [this.railway, highwayOf(this.country, column, this.railway, heightAt)] : [];
  });
  readonly airfields = memo(REGIONS_KEPT, (column, row) => {
    const heightAt = (x: number, z: number): number => this.levelledAt(x, z, 400);
    const city = this.cityIn(column, row);
    // An approach may reach the next region's highway.
    const ways = [-1, 0, 1].flatMap((step) => this.ways(column + step, row));
    return airfieldsIn(this.country, { column, row, city, ways, heightAt });
  });
  /** The airfields that bear on one third of a region: its own, and at either end its neighbour's. */
  private readonly airfieldsOfThird = memo(REGIONS_KEPT, (third, row) => {
    const column = Math.round(third / 3);
    return [...new Set([third - 2 * column, column])].flatMap((each) => this.airfields(each, row));
  });

  constructor(readonly country: Country) {
    this.railway = railwayOf(country);
  }

  cityIn(column: number, row: number): Town | undefined {
    return this.towns(column, row).city;
  }

  townAt(x: number, z: number): Town | undefined {
    return this.towns(regionIndex(x), regionIndex(z)).at(x, z);
  }

  waysAt(x: number, z: number): Way[] {
    return this.ways(regionIndex(x), regionIndex(z));
  }

  airfieldsAt(x: number, z: number): Airfield[] {
    const column = regionIndex(x);
    const off = x - column * REGION;
    return this.airfieldsOfThird(3 * column + (Math.abs(off) > SHARED_FROM ? Math.sign(off) : 0), regionIndex(z));
  }

  /** The greatest height that anything on `area` may reach. */
  ceilingOver(area: Rect): number {
    let ceiling = this.country.plan.highest;
    for (const { runway } of this.airfieldsAt(middleX(area), middleZ(area)))
      ceiling = Math.min(ceiling, approachCeiling(runway, area));
    return ceiling;
  }

  /** Before it is cut into steps and terraces. */
  heightAt(x: number, z: number, finest = FINEST): number {
    let height = this.levelledAt(x, z, finest);
    if (finest < EARTHWORKS_TO) for (const field of this.airfieldsAt(x, z)) height = graded(field, x, z, height);
    return height;
  }

  /** Whether land of this height here is the surface of a reservoir. */
  isPool(x: number, z: number, height: number): boolean {
    const { relief } = this.country;
    const dam = relief.damOf?.(regionIndex(x));
    return height === dam?.level && relief.heightAt(x, z, FINEST) === dam.level;
  }

  private levelledAt(x: number, z: number, finest: number): number {
    const height = this.country.relief.heightAt(x, z, finest);
    return height > TERRACE.lowest ? this.towns(regionIndex(x), regionIndex(z)).levelled(x, z, height) : height;
  }
}

/** The height of a cell `size` across. Every step lies on the terraces' own lattice, so those are exact from afar. */
export function stepped(height: number, size: number): number {
  if (height < 0) return Math.min(height, -0.25);
  const step = Math.min(16, Math.max(4, size / 8));
  return height < 3 ? 2 : Math.max(4, 4 + step * Math.round((height - 4) / step));
}
