// Steep round hills on both banks of a slow river, and rolling farmland beyond them.
import { memo } from '../memo';
import type { Random } from '../random';
import { type LandPlan, REGION, type Relief } from '../terrain/land-plan';
import { gradientNoise, length, ramp, ridged, rolling } from '../terrain/noise';
import { banksAbout, knolls, meander, settlement } from '../terrain/shapes';

function shape(seed: number, random: Random): Relief {
  const side = random.chance(0.7) ? -1 : 1;
  const [swing, width, tall] = [random.between(700, 1300), random.between(70, 115), random.between(260, 380)];
  const cityOf = memo(64, (column) => settlement(seed, column, 750, 1100));
  const middleAt = (x: number): number => meander(seed, x, swing);
  const halfAt = (x: number): number => width * (1 + 0.4 * gradientNoise(seed + 2, x / 800));
  const knollsAt = (x: number, z: number): number =>
    knolls(seed + 20, x + 130 * gradientNoise(seed + 21, x / 600, z / 600), z, 900);

  return {
    level: 4,
    banksAt: (x) => banksAbout(middleAt(x), halfAt(x)),
    cityOf(column): ReturnType<Relief['cityOf']> {
      const { x, crossing } = cityOf(column, 0);
      return { x, z: middleAt(x) + side * (width + 300), crossing };
    },
    heightAt(x, z, finest): number {
      const across = z - middleAt(x);
      const bank = Math.abs(across) - halfAt(x);
      if (bank < 0) return 0.2 * bank;
      const west = Math.floor(x / REGION);
      const fromCity = length(Math.min(Math.abs(x - cityOf(west, 0).x), Math.abs(x - cityOf(west + 1, 0).x)), across);
      const country = rolling(seed + 10, x, z, 8000, 8000);
      const hilly = Math.max(ramp(fromCity, 3600, 1900), ramp(country, 0.05, 0.4));
      const hills = hilly > 0 ? tall * hilly * knollsAt(x, z) * (1 + 0.3 * rolling(seed + 30, x, z, 480, finest)) : 0;
      const downs = 46 + 44 * rolling(seed + 40, x, z, 2400, 600);
      const far = ramp(fromCity, 5000, 9000) * ramp(country, 0.2, 0.6);
      const ranges = far > 0 ? 850 * far * ridged(seed + 50, x, z, 4200, finest) : 0;
      return (
        Math.min(5, 1 + 0.2 * bank) + ramp(bank, 0, 400) * hills + ramp(bank, 100, 1500) * (Math.max(0, downs) + ranges)
      );
    },
  };
}

const GROWTH = { sand: 0xb9b080, bareFrom: 1.2, woods: 0.36, farms: 0.85, treeLine: 800, scrub: 0.035 } as const;
const RIVER = { shallows: 0x4f8f7c, deeps: 0x235a62, calm: 0.5, snowLine: 1e4, visibility: 10_000 } as const;

export const HILLS: LandPlan = {
  shape,
  towers: { stature: 0.3, glassShare: 0.25 },
  cityRadius: 1750,
  districts: { midrise: 0.72, downtown: 0.82 },
  railway: { height: 44, behind: 520 },
  highway: { height: 92 },
  bridge: 'arcade',
  landmarks: ['cathedral', 'stadium', 'cathedral', 'ziggurat'],
  sights: ['citadel', 'cableCar', 'windFarm', 'aqueduct', 'aqueduct', 'aqueduct', 'aqueduct', 'aqueduct'],
  view: { distance: 1450, height: 220 },
  highest: 1700,
  cloudBase: 1100,
  schemes: [
    {
      palette: {
        glass: [0x7f9cb0, 0x8d8570, 0x62778c],
        stone: [0xe8d2a8, 0xdcbc8c, 0xf0e2c4, 0xcfa67c, 0xc98f68],
        brick: [0xe6c088, 0xd99c6c, 0xecd8b0, 0xc98462, 0xe9cfa0, 0xdcb080],
        plaster: [0xf2c870, 0xe89860, 0xf4e0b0, 0xd9705a, 0xf0b8a0, 0xf6ecd4],
        tiles: [0xb85a38, 0xc87044, 0xa84e34, 0xbb7a55],
        leaves: [0x3c6434, 0x4a7238, 0x2f5834, 0x6f8a44],
        accent: 0xb8402c,
        tree: 'cypress',
        house: 'villa',
      },
      look: {
        ...RIVER,
        strata: [0xc9b08a, 0xb09470, 0xdcc8a4],
        crops: [0xdcbc58, 0x86a040, 0xb08850],
        forest: 0x44662f,
      },
      growth: {
        ...GROWTH,
        turf: [
          [0, 0x7c9c4c],
          [250, 0x909c54],
          [900, 0xa89c60],
        ],
      },
    },
    {
      palette: {
        glass: [0x7c9cc0, 0x6aa0a8, 0x4d5a7a],
        stone: [0xf0ebe0, 0xe0d8c8, 0xd0c4b0, 0xe9dccf, 0xb5aaa4],
        brick: [0xf2ece0, 0xe6d0c0, 0xd8dcd8, 0xe9d8b0, 0xf0e6dc, 0xc9b0a4],
        plaster: [0xf8f4ea, 0xf4e4b4, 0xbcd4e6, 0xf0c4bc, 0xf8f4ea, 0xc4dcc4],
        tiles: [0x566274, 0x667080, 0x8c5448],
        leaves: [0xc9822c, 0x8c9434, 0xb5552c, 0x5f8038],
        accent: 0x2c66a3,
        tree: 'round',
        house: 'villa',
      },
      look: {
        ...RIVER,
        strata: [0xb8b4a8, 0x98948c, 0xd0ccc0],
        crops: [0x9a7cc4, 0x6fa040, 0xe6c83c],
        forest: 0x96742c,
      },
      growth: {
        ...GROWTH,
        turf: [
          [0, 0x6fa044],
          [250, 0x7ca448],
          [900, 0x94986a],
        ],
      },
    },
  ],
};
