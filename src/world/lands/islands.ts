// Rocky islands in a shallow sea, with a deep channel through them.
import { memo } from '../memo';
import type { Random } from '../random';
import { type LandPlan, type Relief, regionIndex } from '../terrain/land-plan';
import { length, mix, ramp, ridged, rolling } from '../terrain/noise';
import { banksAbout, meander, pinnacle, settlement } from '../terrain/shapes';

function shape(seed: number, random: Random): Relief {
  const side = random.chance(0.7) ? -1 : 1;
  const [swing, half, tall] = [random.between(300, 800), random.between(200, 320), random.between(300, 470)];
  const [size, scatter] = [random.between(950, 1250), random.between(1900, 2900)];
  const cityOf = memo(64, (column) => settlement(seed, column, 500, 750));
  const middleAt = (x: number): number => meander(seed, x, swing);

  return {
    level: 4,
    banksAt: (x) => banksAbout(middleAt(x), half),
    cityOf(column): ReturnType<Relief['cityOf']> {
      const { x, crossing } = cityOf(column, 0);
      return { x, z: middleAt(x) + side * (half + 300), crossing };
    },
    heightAt(x, z, finest): number {
      const city = cityOf(regionIndex(x), 0);
      const up = (z - middleAt(x)) * side;
      const rough = 260 * rolling(seed + 10, x, z, 800, finest);
      const home = size - length(0.85 * (x - city.x), up - half - 0.7 * size);
      const facing = 480 - length(x - city.crossing, up + half + 640);
      // The others keep their distance, so that these two stand in open water.
      const others =
        0.42 * scatter * (rolling(seed + 20, x, z, scatter, scatter / 2) - 0.17) -
        600 * ramp(Math.max(home, facing), -800, 0);
      const shore = Math.min(Math.max(home, facing, others) + rough, Math.abs(up) - half + 0.25 * rough);
      if (shore < 0) {
        const stack = Math.abs(up) > half && shore > -420 ? pinnacle(seed + 30, x, z, 190, 0.13) : 0;
        const reef = 1.1 + rolling(seed + 40, x, z, 420, Math.max(100, finest));
        return stack > 0.1 ? 125 * stack : Math.max(-42, shore * (0.012 - shore / 12_000) * Math.max(0.25, reef));
      }
      const atCity = ramp(length(x - city.x, up - half - 200), 750, 400);
      const cliffs = ramp(rolling(seed + 50, x, z, 1100, 1100), -0.2, 0.05) * (1 - atCity);
      const foot = mix(Math.min(0.05 * shore, 6), Math.min(2.5 * shore, 52), cliffs);
      return foot + tall * ramp(shore, 70 * (1 - cliffs), 720) * (0.25 + ridged(seed + 60, x, z, 1500, finest));
    },
  };
}

const GROWTH = { sand: 0xf8eed0, bareFrom: 0.95, farms: 0.12, treeLine: 900, scrub: 0.05 } as const;
const LAGOON = { shallows: 0x4fe6d4, deeps: 0x1160a4, calm: 0, snowLine: 1e4, visibility: 15_000 } as const;

export const ISLANDS: LandPlan = {
  shape,
  towers: { stature: 0.55, glassShare: 0.6 },
  cityRadius: 1300,
  districts: { midrise: 0.52, downtown: 0.68 },
  railway: { height: 24, behind: 420 },
  highway: { height: 60 },
  bridge: 'harpBridge',
  landmarks: ['needle', 'sponge', 'stack'],
  sights: ['lighthouse', 'pagoda', 'rockArch', 'rockArch', 'rockArch', 'rockArch', 'rockArch', 'rockArch', 'windFarm'],
  view: { distance: 1450, height: 190 },
  highest: 1000,
  cloudBase: 850,
  schemes: [
    {
      palette: {
        glass: [0x5fb8d0, 0x7fc8d0, 0x3f8fb8],
        stone: [0xfaf8f2, 0xf2efe6, 0xf6f4ee, 0xe9e4d8, 0xfaf8f2],
        brick: [0xfaf8f2, 0xf4f0e6, 0xeef2f4, 0xf6ead4, 0xfaf8f2, 0xe4edf2],
        plaster: [0xfcfaf4, 0xfcfaf4, 0xf8f4ea, 0xfcfaf4, 0xf6e4c4],
        tiles: [0x2464c0, 0x2f7cd0, 0x1f54a8],
        leaves: [0x6c8c48, 0x587c44, 0xd0508c, 0x7f9850],
        accent: 0x2464c0,
        tree: 'pine',
        house: 'cubes',
      },
      look: {
        ...LAGOON,
        strata: [0xb8987a, 0x8f705c, 0xd0b898],
        crops: [0xb8b060, 0x94a450, 0xc9b878],
        forest: 0x587a3c,
      },
      growth: {
        ...GROWTH,
        woods: 0.32,
        turf: [
          [0, 0xa8b060],
          [150, 0xb8ac68],
          [500, 0xb09868],
        ],
      },
    },
    {
      palette: {
        glass: [0x5fc0b0, 0x7fd0c4, 0x4b9ca0],
        stone: [0xf8f0e0, 0xf4d8c8, 0xdcf0e6, 0xf6e6b8, 0xfaf8f2],
        brick: [0xf6c8b8, 0xb8e4dc, 0xf8e4a0, 0xfaf6ec, 0xc4d4f0, 0xf4b890],
        plaster: [0xf89c8c, 0x7cd8cc, 0xfad864, 0xfcf8ee, 0x9cbcf0, 0xf8b060],
        tiles: [0xd8482c, 0xe8683c, 0xf4f0e6],
        leaves: [0x349440, 0x288444, 0x54a83c, 0x20743c],
        accent: 0xe8503c,
        tree: 'palm',
        house: 'cubes',
      },
      look: {
        ...LAGOON,
        strata: [0x8c8c88, 0x62666a, 0xb0aca0],
        crops: [0x7cb444, 0x9cc050, 0x5ca040],
        forest: 0x26783a,
      },
      growth: {
        ...GROWTH,
        woods: 0.72,
        bareFrom: 1.4,
        turf: [
          [0, 0x7cb448],
          [150, 0x5ca440],
          [500, 0x589444],
        ],
      },
    },
  ],
};
