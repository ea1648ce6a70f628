import type { Airfield } from '../airfields';
import { distanceToRect, grown, holds, mapSquares, type Rect } from '../bounds';
import type { Character } from '../character';
import { CHUNK_SIZE } from '../chunk';
import type { Core, Geography, Place, Viewpoint } from '../geography';
import { hashText, Random } from '../random';
import { middleOfCell } from '../scenery';
import { CELLS } from '../streets';
import { BLOCK } from './blocks';
import { generateChunk } from './build/chunk';
import { coverOf } from './cover';
import { Ground } from './ground';
import { type Country, type LandPlan, REGION, regionIndex } from './land-plan';
import { startViewOf } from './start-view';
import { Survey } from './survey';
import { centralityIn, type Town, towerHeight } from './towns';

/** Of a city's radius: the part that has towers. */
const DOWNTOWN = 0.52;
/** In metres. No place lies this near its region's edge, so a region that an area barely touches need not be planned. */
const EMPTY_BORDER = 500;

function countryOf(named: Character, land: string, plan: LandPlan): Country {
  const seed = hashText(land, named.seeds.river) >>> 1;
  const random = new Random(seed);
  const scheme = random.pick(plan.schemes);
  const { stature, glassShare } = plan.towers;
  const character = {
    ...named,
    palette: scheme.palette,
    stature: named.stature * stature,
    glassShare: named.glassShare * glassShare,
  };
  return { plan, scheme, character, seed, relief: plan.shape(seed, random) };
}

/** What lies in `area`, of all that the regions there list. */
function gathered<T extends { x: number; z: number }>(area: Rect, listOf: (column: number, row: number) => T[]): T[] {
  return mapSquares(grown(area, -EMPTY_BORDER), regionIndex, listOf)
    .flat()
    .filter(({ x, z }) => holds(area, x, z));
}

/** A land with relief, in which cities have edges. */
export function terrainGeography(named: Character, land: string, plan: LandPlan): Geography {
  const country = countryOf(named, land, plan);
  const survey = new Survey(country);
  const ground = new Ground(survey);
  // Every region on the waterway has a city and an airfield, so those stand in where a region has none.
  const cityNear = (x: number, z: number): Town =>
    survey.cityIn(regionIndex(x), regionIndex(z)) ?? (survey.cityIn(regionIndex(x), 0) as Town);
  let start: Viewpoint | undefined;

  const coreOf = ({ x, z, radius }: Town): Core => ({ x, z, radius: DOWNTOWN * radius });
  const downtownsOf = (column: number, row: number): Core[] => {
    const city = survey.cityIn(column, row);
    return city ? [coreOf(city)] : [];
  };
  const placesOf = (column: number, row: number): Place[] => [
    ...survey.towns(column, row).all.map(({ kind, x, level, z }) => ({ kind, x, y: level, z })),
    ...ground.sights.near(column * REGION, row * REGION).map(({ landmark }) => landmark),
  ];

  return {
    character: country.character,
    look: country.scheme.look,
    isFlat: false,
    highest: plan.highest,
    cloudBase: plan.cloudBase,
    downtownSpacing: REGION,
    get start(): Viewpoint {
      start ??= startViewOf(ground, cityNear(0, 0));
      return start;
    },
    chunk: (column, row, isDistant = false) => generateChunk(ground, column, row, isDistant),
    cellHeight: (x, z, size) => ground.cellHeight(x, z, size),
    cellCover: (x, z, size, height, slope) => coverOf(ground, x, z, size, height, slope),
    placesIn: (area) => gathered(area, placesOf),
    fixturesNear(x, z): ReturnType<Geography['fixturesNear']> {
      const sights = ground.sights.near(x, z);
      return {
        ways: survey.waysAt(x, z),
        hubs: sights.flatMap(({ hubs = [] }) => hubs),
        ropes: sights.flatMap(({ rope }) => (rope ? [rope] : [])),
      };
    },
    groundIn: (area) => ground.solidsIn(area),
    groundAt: (x, z) => Math.max(0, ground.heightAt(x, z)),
    isWater(x, z): boolean {
      const height = ground.heightAt(x, z);
      return height < 0 || survey.isPool(middleOfCell(x), middleOfCell(z), height);
    },
    airfieldNear(x, z): Airfield {
      const distance = ({ grounds }: Airfield): number => distanceToRect(grounds, x, z);
      const fields = survey.airfieldsAt(x, z);
      return fields.length === 0
        ? survey.airfields(regionIndex(x), 0)[0]
        : fields.reduce((a, b) => (distance(b) < distance(a) ? b : a));
    },
    airfield: (number) => survey.airfields(number, 0)[0],
    strip: (number) => survey.airfields(number, 0)[1],
    downtownNear: (x, z) => coreOf(cityNear(x, z)),
    downtownsIn: (area) => gathered(area, downtownsOf),
    skylineAt(x, z): ReturnType<Geography['skylineAt']> {
      const town = survey.townAt(x, z);
      const level = survey.heightAt(x, z, 4 * BLOCK);
      const isBuilt = town?.kind === 'city' && level > 0 && Math.abs(level - town.level) < 24;
      return { level, height: isBuilt ? towerHeight(country, centralityIn(town, x, z)) : 0 };
    },
    banksAt: (x) => country.relief.banksAt(x),
    roadLines: (_, index) => Array.from({ length: CELLS + 1 }, (_, i) => index * CHUNK_SIZE + i * BLOCK),
  };
}
