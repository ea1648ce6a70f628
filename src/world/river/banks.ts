// Rivers wind east–west, one to each band of the world, and widen into harbour basins.
import { depthOf, middleZ, type Rect, shared } from '../bounds';
import type { Character } from '../character';
import { CHUNK_SIZE } from '../chunk';
import type { Banks } from '../geography';
import { gridMemo, oncePer } from '../memo';
import { ease, hash, noise, unitHash } from '../random';

/** The world's plan (river, cores, airfield) recurs this often from north to south, never twice alike. */
export const BAND = 12 * CHUNK_SIZE;
/** A downtown, then a basin, lie this often along a river. */
export const CORE_SPACING = 8 * CHUNK_SIZE;
/** Banks step sideways once in this distance. */
export const REACH_LENGTH = 32;

const BANK_STEP = 8;
const BASIN_HALF_LENGTH = 900;
const BASIN_EXTRA_WIDTH = 420;

export function bandAt(z: number): number {
  return Math.round(z / BAND);
}

/** 1 in the middle of a harbour basin, falling to 0 at its ends. */
export function basinAt(city: Character, band: number, x: number): number {
  const index = Math.floor(x / CORE_SPACING);
  const centre = (index + 0.42 + 0.16 * unitHash(city.seeds.basins, index, band)) * CORE_SPACING;
  return ease(1.5 * (1 - Math.abs(x - centre) / BASIN_HALF_LENGTH));
}

function banksOfReach(city: Character, reach: number, band: number): Banks {
  const middle = (reach + 0.5) * REACH_LENGTH;
  const basin = basinAt(city, band, middle);
  const sweep = noise(hash(city.seeds.river, band), middle / 1100) * 2 - 1;
  const bend = noise(hash(city.seeds.bends, band), middle / 420) * 2 - 1;
  const centre = band * BAND + sweep * city.meander + bend * 70 * (1 - basin);
  const half = (city.riverWidth + basin * BASIN_EXTRA_WIDTH) / 2;
  const step = BANK_STEP * (basin > 0.9 ? 4 : 1);
  return { north: Math.round((centre - half) / step) * step, south: Math.round((centre + half) / step) * step };
}

const reachesOf = oncePer((city: Character) => gridMemo(1024, 4, (reach, band) => banksOfReach(city, reach, band)));

export function banksAt(city: Character, band: number, x: number): Banks {
  return reachesOf(city)(Math.floor(x / REACH_LENGTH), band);
}

/** The water inside `area`, one rect to each reach. */
export function waterIn(city: Character, area: Rect): Rect[] {
  const band = bandAt(middleZ(area));
  const water: Rect[] = [];
  const first = Math.floor(area.minX / REACH_LENGTH) * REACH_LENGTH;
  for (let minX = first; minX < area.maxX; minX += REACH_LENGTH) {
    const { north, south } = banksAt(city, band, minX);
    if (north >= area.maxZ || south <= area.minZ) continue;
    const piece = shared(area, { minX, minZ: north, maxX: minX + REACH_LENGTH, maxZ: south });
    if (depthOf(piece) > 0) water.push(piece);
  }
  return water;
}

/** The furthest that the nearest river reaches north and south along the width of `area`. */
export function widestBanks(city: Character, area: Rect): Banks {
  const band = bandAt(middleZ(area));
  const reaches = waterIn(city, { ...area, minZ: (band - 0.25) * BAND, maxZ: (band + 0.25) * BAND });
  return {
    north: Math.min(...reaches.map((reach) => reach.minZ)),
    south: Math.max(...reaches.map((reach) => reach.maxZ)),
  };
}

export function isWet(city: Character, area: Rect): boolean {
  return waterIn(city, area).length > 0;
}
