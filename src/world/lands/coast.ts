// A mainland of steep green ranges, a bay behind a rocky peninsula, and the open sea.
import { memo } from '../memo';
import type { Random } from '../random';
import { type LandPlan, type Relief, regionIndex } from '../terrain/land-plan';
import { length, mix, ramp, ridged, rolling } from '../terrain/noise';
import { banksAbout, meander, pinnacle, settlement } from '../terrain/shapes';

const STRAIT = 270;
const SEA_BED = -42;
/** In metres out from the waterway. Beyond this, not even the roughest peninsula raises the sea's bed. */
const OPEN_SEA = 3400;

function shape(seed: number, random: Random): Relief {
  /** The way along z that the mainland lies. */
  const inland = random.chance(0.72) ? -1 : 1;
  const [swing, range, bay] = [random.between(500, 1100), random.between(620, 980), random.between(420, 780)];
  const cityOf = memo(64, (column) => settlement(seed, column, 1150, 1500));
  const middleAt = (x: number): number => meander(seed, x, swing);
  /** From the waterway's middle to the mainland. The bay opens out from the strait, and is deepest at the city. */
  const reachAt = (x: number): number => {
    const city = cityOf(regionIndex(x), 0);
    return STRAIT + bay * ramp(Math.abs(x - city.x), Math.abs(city.crossing - city.x) - 150, 250);
  };

  return {
    level: 4,
    banksAt: (x) => banksAbout(middleAt(x) + (inland * (reachAt(x) - STRAIT)) / 2, (reachAt(x) + STRAIT) / 2),
    cityOf(column): ReturnType<Relief['cityOf']> {
      const { x, crossing } = cityOf(column, 0);
      return { x, z: middleAt(x) + inland * (reachAt(x) + 330), crossing };
    },
    heightAt(x, z, finest): number {
      const up = (z - middleAt(x)) * inland;
      if (up < -OPEN_SEA) return SEA_BED;
      const city = cityOf(regionIndex(x), 0);
      const atStrait = ramp(length(x - city.crossing, 0.5 * up), 800, 200);
      const atCity = ramp(length(x - city.x, 0.7 * (up - STRAIT - bay)), 1900, 900);
      const afar = ramp(Math.abs(x - city.x), 2000, 3600);
      const rough = rolling(seed + 10, x, z, 1500, finest) * mix(330, 90, Math.max(atStrait, atCity));
      const inlets = afar > 0 ? afar * Math.min(0, 2400 * rolling(seed + 20, x, z, 3600, 1800) - 350) : 0;
      const main = up - reachAt(x) + rough + inlets;
      // The peninsula lies mostly beyond the bridge, so that the city looks out to sea.
      const along = x - city.crossing - 450 * Math.sign(city.crossing - city.x);
      const outer = Math.min(-up - STRAIT, 640 - length(0.62 * along, up + 720)) + rough;
      const shore = Math.max(main, outer);
      if (shore < -700) return SEA_BED;

      const scattered =
        430 * pinnacle(seed + 30, x, z, 1150, 0.5) * ramp(atCity + atStrait, 0.75, 0.35) * ramp(shore, -120, 60);
      // One always guards the far end of the bay.
      const out = length(x - city.x + 1.15 * (city.crossing - city.x), up - STRAIT - 60) / (250 + 0.25 * rough);
      const loaf = Math.max(scattered, out < 1 ? 400 * (1 - out * out * Math.sqrt(out)) : 0);
      if (shore < 0) return loaf > 2 ? loaf : 0.06 * shore;
      const cliffs = Math.max(atStrait, ramp(rolling(seed + 40, x, z, 1900, 1900), -0.1, 0.15) * (1 - atCity));
      const foot = mix(Math.min(0.035 * shore, 8), Math.min(2.2 * shore, 70), cliffs);
      const rise = ramp(shore, 650 * (1 - cliffs), 1700 + 300 * atCity);
      if (rise === 0) return foot + loaf;
      const plains = 0.25 + 0.75 * ramp(rolling(seed + 50, x, z, 9000, 9000) + ramp(shore, 5000, 2500), -0.25, 0.25);
      const crest = ridged(seed + 60, x, z, 3400, finest);
      return foot + Math.max(loaf, rise * plains * range * (0.1 + crest * (0.45 + 0.55 * crest)));
    },
  };
}

const GROWTH = { sand: 0xeedcb0, bareFrom: 1.35, woods: 0.66, farms: 0.4, treeLine: 900, scrub: 0.03 } as const;
const SEA = { shallows: 0x3fb8b4, deeps: 0x14467a, calm: 0.15, snowLine: 1e4, visibility: 12_000 } as const;

export const COAST: LandPlan = {
  shape,
  towers: { stature: 0.95, glassShare: 1.25 },
  cityRadius: 2100,
  districts: { midrise: 0.4, downtown: 0.58 },
  railway: { height: 28, behind: 640 },
  highway: { height: 68 },
  bridge: 'suspensionBridge',
  landmarks: ['spire', 'comb', 'greatArch', 'stack', 'stadium'],
  sights: ['lighthouse', 'colossus', 'windFarm', 'rockArch', 'rockArch', 'rockArch', 'rockArch'],
  view: { distance: 1750, height: 170 },
  highest: 1500,
  cloudBase: 1100,
  schemes: [
    {
      palette: {
        glass: [0x6fb0d4, 0x4f93b8, 0x9cc8dc, 0x3f6a96, 0x5fb3b0, 0x35506e],
        stone: [0xf4f0e6, 0xe8e0d0, 0xf6f4ee, 0xd9cdb8, 0xc9d2d6],
        brick: [0xf2ede2, 0xe9d9c0, 0xdfe6e6, 0xf0d4bc, 0xf6f3ec, 0xc9d6dc],
        plaster: [0xf7f3ea, 0xf6e2c0, 0xf3c9b0, 0xcfe6e2, 0xf7f3ea],
        tiles: [0xc8683f, 0xd57d4c, 0xb85a3c],
        leaves: [0x3f8a3c, 0x2f7a44, 0x5c9c3c, 0x2a6b3c],
        accent: 0xdc4526,
        tree: 'palm',
        house: 'flats',
      },
      look: { ...SEA, strata: [0x9a8f84, 0x7e766f, 0xb3a694], crops: [0x7fa845, 0xa8b552, 0x5f9440], forest: 0x2f6e35 },
      growth: {
        ...GROWTH,
        turf: [
          [0, 0x7fa648],
          [300, 0x62963f],
          [900, 0x7c9450],
        ],
      },
    },
    {
      palette: {
        glass: [0x7fa0c0, 0xb9a070, 0x8fb4c9, 0x46688f, 0x9fb8b0, 0x3c4a5e],
        stone: [0xf0e6d2, 0xe2d0b0, 0xf4efe4, 0xcdb79a, 0x8d8f96],
        brick: [0xf0dcc0, 0xe6bfa4, 0xf3ece0, 0xd9c4a0, 0xe9e4d8, 0xbfc9cf],
        plaster: [0xf6ecd4, 0xf2cfa0, 0xe9b4a4, 0xbcd8e0, 0xf7f3ea],
        tiles: [0x9c5a44, 0x77706e, 0xb87450],
        leaves: [0x4a7440, 0x5f8440, 0x3a6644, 0x7b8f44],
        accent: 0xf3f1ea,
        tree: 'pine',
        house: 'flats',
      },
      look: {
        ...SEA,
        shallows: 0x4aa89c,
        strata: [0xeee6d4, 0xd6cab2, 0xf6f1e4],
        crops: [0xc9b25c, 0x8fa64c, 0xd8c478],
        forest: 0x456b3a,
      },
      growth: {
        ...GROWTH,
        woods: 0.42,
        bareFrom: 1.05,
        turf: [
          [0, 0x9cad54],
          [250, 0xb5ad5c],
          [900, 0xb8a468],
        ],
      },
    },
  ],
};
