// Smooth fields over the plan that say what is built where, and how high.
import { holds, type Rect } from '../bounds';
import type { Character } from '../character';
import type { Zone } from '../chunk';
import type { Core } from '../geography';
import { gridMemo, oncePer } from '../memo';
import { ease, hash, noise, Random } from '../random';
import { length } from '../terrain/noise';
import { BAND, bandAt, banksAt, basinAt, CORE_SPACING } from './banks';

const CORE_SETBACK = 760;
const CORE_HEIGHT = 400;
const DOWNTOWN_FROM = 0.34;
const HARBOUR_DEPTH = 260;

/** The downtown on a river's bank. Number (0, 0) is the one that the start faces. */
function riversideCore(city: Character, index: number, band: number): Core {
  const random = new Random(hash(city.seeds.cores, index, 2 * band));
  const isHome = index === 0 && band === 0;
  const x = index * CORE_SPACING + random.sign() * (isHome ? 200 : random.between(0, 400));
  const { north, south } = banksAt(city, band, x);
  const z = isHome || random.chance(0.7) ? north - CORE_SETBACK : south + CORE_SETBACK;
  return { x, z, radius: city.coreRadius * (isHome ? 1 : random.between(0.8, 1.05)) };
}

function inlandCore(city: Character, index: number, band: number): Core {
  const random = new Random(hash(city.seeds.cores, index, 2 * band + 1));
  return {
    x: (index + random.between(0.35, 0.65)) * CORE_SPACING,
    z: (band + random.between(0.56, 0.64)) * BAND,
    radius: city.coreRadius * random.between(0.65, 0.9),
  };
}

const coresOf = oncePer((city: Character) => ({
  riverside: gridMemo(32, 4, (index, band) => riversideCore(city, index, band)),
  inland: gridMemo(32, 4, (index, band) => inlandCore(city, index, band)),
}));

/** The two downtowns that could reach this point. */
export function coresNear(city: Character, x: number, z: number): Core[] {
  const { riverside, inland } = coresOf(city);
  return [
    riverside(Math.round(x / CORE_SPACING), bandAt(z)),
    inland(Math.floor(x / CORE_SPACING), Math.floor(z / BAND)),
  ];
}

export function coresIn(city: Character, area: Rect): Core[] {
  const cores: Core[] = [];
  for (let band = Math.floor(area.minZ / BAND); band <= Math.ceil(area.maxZ / BAND); band++) {
    for (let index = Math.floor(area.minX / CORE_SPACING); index <= Math.ceil(area.maxX / CORE_SPACING); index++) {
      cores.push(riversideCore(city, index, band), inlandCore(city, index, band));
    }
  }
  return cores.filter(({ x, z }) => holds(area, x, z));
}

function centralityAt(city: Character, x: number, z: number): number {
  let centrality = 0;
  for (const core of coresNear(city, x, z))
    centrality = Math.max(centrality, 1 - length(x - core.x, z - core.z) / core.radius);
  return centrality;
}

/** 1 on the bank that faces the home downtown, which stays low so that the start has a view. */
function foregroundAt(city: Character, x: number, z: number): number {
  const inland = z - banksAt(city, 0, 0).north;
  return inland < 0 ? 0 : ease(2 - Math.max(Math.abs(x), inland) / 600);
}

function districtAt(city: Character, x: number, z: number, centrality: number, dither: number): Zone['district'] {
  const band = bandAt(z);
  const { north, south } = banksAt(city, band, x);
  const fromWater = Math.max(north - z, z - south);
  if (fromWater < HARBOUR_DEPTH + 60 * dither && basinAt(city, band, x) > 0.4 + 0.2 * dither) return 'harbour';
  if (centrality > DOWNTOWN_FROM + 0.06 * dither) return 'downtown';
  if (noise(city.seeds.parks, x / 560, z / 560) > city.parkLevel + 0.02 * dither) return 'park';
  const modernity = noise(city.seeds.oldTown, x / 1200, z / 1200) + centrality - foregroundAt(city, x, z);
  return modernity < city.oldTownLevel + 0.05 * dither ? 'oldTown' : 'midrise';
}

/** `dither`, in −1..1, shifts the borders for one block, so that districts fray into each other. */
export function zoneAt(city: Character, x: number, z: number, dither: number): Zone {
  const centrality = centralityAt(city, x, z);
  const rise = noise(city.seeds.rise, x / 700, z / 700);
  const height =
    22 + city.midriseHeight * rise * rise * rise + city.stature * CORE_HEIGHT * centrality * (0.25 + 0.85 * centrality);
  return { district: districtAt(city, x, z, centrality, dither), height, centrality };
}
