// Finds a place for each of a city's sights, and builds it there.
import { around, grown, middleX, middleZ, type Rect, rectContains, rectsOverlap } from '../bounds';
import type { SightKind, SitedKind } from '../chunk';
import { middleOf } from '../geography';
import { memo } from '../memo';
import { Plot } from '../plot';
import { hash, Random } from '../random';
import { CELL } from '../scenery';
import { Site } from '../site';
import { REGION, regionIndex } from '../terrain/land-plan';
import { length } from '../terrain/noise';
import { type Survey, stepped } from '../terrain/survey';
import { centralityIn, type Town } from '../terrain/towns';
import { corridorOf, stretchOf } from '../terrain/ways';
import { BRIDGES } from './bridges';
import { CABLE_CAR, dam, WIND_FARM } from './machines';
import { AQUEDUCT, CASTLE, CITADEL, COLOSSUS, LIGHTHOUSE, PAGODA } from './monuments';
import { ROCK_ARCH } from './rock-arch';
import type { Sight, SightPlan, Spot } from './sight';

const PLANS: Record<SitedKind, SightPlan> = {
  lighthouse: LIGHTHOUSE,
  colossus: COLOSSUS,
  citadel: CITADEL,
  castle: CASTLE,
  pagoda: PAGODA,
  cableCar: CABLE_CAR,
  rockArch: ROCK_ARCH,
  aqueduct: AQUEDUCT,
  windFarm: WIND_FARM,
};

/** Every sight is sought among the same so many places, this far around the city. */
const SEARCH = { spots: 420, reach: 3000 } as const;
// biome-ignore format: a table
const RING = { east: [1, 0.7, 0, -0.7, -1, -0.7, 0, 0.7], south: [0, 0.7, 1, 0.7, 0, -0.7, -1, -0.7] } as const;
/** In metres: from a sight's grounds to any other's, and within which another of its kind counts against a place. */
const APART = 160;
const SPREAD = 750;
/** In metres. From afar the ground is drawn coarsely, and may lie this much lower. */
const COARSE_GROUND_DROP = 40;

interface Rated {
  readonly spot: Spot;
  readonly score: number;
}

function ratedSpots(spots: readonly Spot[], plan: SightPlan, city: Town): Rated[] {
  return spots.map((spot) => ({ spot, score: plan.rate(spot, city) })).filter(({ score }) => score > -Infinity);
}

export class Sights {
  private readonly inRegion = memo(64, (column, row) => this.plan(column, row));

  constructor(private readonly survey: Survey) {}

  /** Those of the region. On the waterway, the great bridge comes first. */
  near(x: number, z: number): Sight[] {
    return this.inRegion(regionIndex(x), regionIndex(z));
  }

  private plan(column: number, row: number): Sight[] {
    const { survey } = this;
    const { plan, relief } = survey.country;
    const city = survey.cityIn(column, row);
    if (!city) return [];
    const sights: Sight[] = [];
    const highway = survey.ways(column, row).find(({ span }) => span);
    if (highway?.span) {
      const grounds = stretchOf(highway, ...highway.span, 2 * CELL);
      sights.push(
        this.build(plan.bridge, grounds, 0, city, ({ plot }) => ({ top: BRIDGES[plan.bridge](plot, highway) })),
      );
      const site = relief.damOf?.(column);
      if (site)
        sights.push(
          this.build('dam', around(site.x, site.z - 48 * site.upstream, 208, 64), 0, city, ({ plot }) =>
            dam(plot, site),
          ),
        );
    }
    const spots = this.spotsAround(city, new Random(hash(survey.country.seed + 4, column, row)));
    const region = around(column * REGION, row * REGION, REGION / 2 - 600);
    const ratings = new Map<SightKind, Rated[]>();
    for (const kind of plan.sights) {
      const sightPlan = PLANS[kind];
      const groundsAt = ({ x, z }: Spot): Rect => around(x, z, ...sightPlan.half);
      const rated = ratings.get(kind) ?? ratedSpots(spots, sightPlan, city);
      ratings.set(kind, rated);
      // Several of one kind are spread round the city, so that a course has one to fly to from the last.
      const alike = sights.map(({ landmark }) => landmark).filter((landmark) => landmark.kind === kind);
      const crowding = ({ x, z }: Spot): number =>
        alike.filter((each) => length(each.x - x, each.z - z) < SPREAD).length;
      const best = rated
        .map(({ spot, score }) => ({ spot, score: score - 3 * crowding(spot) }))
        .sort((a, b) => b.score - a.score)
        .find(
          ({ spot }) =>
            rectContains(region, groundsAt(spot)) &&
            this.isFree(groundsAt(spot), city, sights) &&
            (sightPlan.suits?.(spot, survey, city) ?? true),
        );
      if (best) sights.push(this.build(kind, groundsAt(best.spot), Math.max(0, best.spot.y), city, sightPlan.build));
    }
    return sights;
  }

  private spotsAround(city: Town, random: Random): Spot[] {
    const { survey } = this;
    const cellNear = (middle: number, reach: number): number =>
      CELL * (Math.round((middle + random.between(-reach, reach)) / CELL) + 0.5);
    return Array.from({ length: SEARCH.spots }, () => {
      // More of them lie near the city, where they will be seen.
      const reach = SEARCH.reach * random.between(0.4, 1);
      const x = cellNear(city.x, reach);
      const z = cellNear(city.z, reach);
      const ring = (radius: number): number[] =>
        RING.east.map((east, i) => survey.heightAt(x + east * radius, z + RING.south[i] * radius, radius));
      return { x, y: stepped(survey.heightAt(x, z), CELL), z, distance: length(x - city.x, z - city.z), ring };
    });
  }

  private isFree(grounds: Rect, city: Town, others: readonly Sight[]): boolean {
    const { survey } = this;
    const [x, z] = [middleX(grounds), middleZ(grounds)];
    const room = grown(grounds, APART);
    const middle = middleOf(survey.country.relief.banksAt(x));
    return (
      centralityIn(city, x, z) < 0.6 &&
      !(grounds.maxZ > middle - 60 && grounds.minZ < middle + 60) &&
      !survey.isPool(x, z, stepped(survey.heightAt(x, z), CELL)) &&
      survey.ceilingOver(grown(grounds, 60)) === survey.country.plan.highest &&
      ![...others, ...survey.airfieldsAt(x, z)].some((other) => rectsOverlap(other.grounds, room)) &&
      !survey.waysAt(x, z).some((way) => rectsOverlap(corridorOf(way, 60), grounds))
    );
  }

  /** The height from which a footing must rise to stand on the ground all over `area`, and to reach `level`. */
  private footLevel(area: Rect, level: number): number {
    let lowest = level;
    for (let z = Math.floor(area.minZ / CELL); z * CELL < area.maxZ; z++) {
      for (let x = Math.floor(area.minX / CELL); x * CELL < area.maxX; x++)
        lowest = Math.min(lowest, stepped(this.survey.heightAt((x + 0.5) * CELL, (z + 0.5) * CELL), CELL));
    }
    return Math.max(0, lowest - COARSE_GROUND_DROP);
  }

  private build(kind: SightKind, grounds: Rect, level: number, city: Town, builder: SightPlan['build']): Sight {
    const { survey } = this;
    const site = new Site(survey.country.character, grounds.minX, grounds.minZ, () => survey.country.plan.highest);
    const plot = new Plot(site, grounds, false, level);
    const footing = ({ area }: Plot): number => level - this.footLevel(area, level);
    const { top, hubs, rope } = builder({ plot, survey, city, footing });
    const { boxes } = site.chunk;
    const reach = boxes.reduce<Rect>(
      (all, box) => ({
        minX: Math.min(all.minX, box.minX),
        minZ: Math.min(all.minZ, box.minZ),
        maxX: Math.max(all.maxX, box.maxX),
        maxZ: Math.max(all.maxZ, box.maxZ),
      }),
      grounds,
    );
    return {
      landmark: { x: middleX(grounds), y: top, z: middleZ(grounds), kind },
      grounds,
      reach,
      built: site.chunk,
      hubs,
      rope,
    };
  }
}
