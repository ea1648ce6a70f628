// A long valley with a lake in each region, side valleys that climb to passes, and snow on the ranges between.
import { memo } from '../memo';
import type { Random } from '../random';
import { type LandPlan, REGION, type Relief, regionIndex } from '../terrain/land-plan';
import { length, mix, ramp, ridged, rolling } from '../terrain/noise';
import { banksAbout, meander, settlement } from '../terrain/shapes';

/** An arm of each lake runs toward the evening sun, which would not otherwise reach the city on the north shore. */
const ARM = { x: -0.85, z: 0.527, length: 5200 } as const;
const RIVER = 52;

/** In metres from its shore. It opens from the lake short of the city, and ends in a valley. */
function fromArm(city: { x: number; z: number }, x: number, z: number, rough: number): number {
  const along = Math.min(ARM.length, Math.max(0, (x - city.x) * ARM.x + (z - city.z) * ARM.z));
  const half =
    330 * (1 + 0.5 * rough) * ramp(along, 300, 1100) -
    900 * ramp(along, 2300, ARM.length + 1500) -
    200 * ramp(along, 700, 300);
  return length(x - city.x - along * ARM.x, z - city.z - along * ARM.z) - half;
}

function shape(seed: number, random: Random): Relief {
  const [swing, wide, long] = [random.between(500, 1100), random.between(380, 620), random.between(1900, 2700)];
  const [tall, spacing] = [random.between(2300, 2700), random.between(4600, 6200)];
  const cityOf = memo(64, (column) => {
    const city = settlement(seed, column, long + 150, long + 400);
    return { ...city, z: meander(seed, city.x, swing) - RIVER - wide - 240, horn: city.random.between(-300, 1300) };
  });
  const middleAt = (x: number): number => meander(seed, x, swing);
  const halfAt = (x: number): number =>
    RIVER + wide * ramp(Math.abs(x - cityOf(regionIndex(x), 0).x), long, 0.4 * long);

  return {
    level: 4,
    banksAt: (x) => banksAbout(middleAt(x), halfAt(x)),
    cityOf: (column) => cityOf(column, 0),
    heightAt(x, z, finest): number {
      const city = cityOf(regionIndex(x), 0);
      const half = halfAt(x);
      const rough = rolling(seed + 10, x, z, 1100, finest);
      const main = Math.abs(z - middleAt(x)) - half * (1 + 0.3 * rough);
      // An arm's valley reaches into the next region.
      const west = Math.floor(x / REGION);
      const arm = Math.min(fromArm(cityOf(west, 0), x, z, rough), fromArm(cityOf(west + 1, 0), x, z, rough));
      const shore = Math.min(main, arm);
      if (shore < 0) return Math.max(-42, 0.16 * shore);

      // The valley has a floor where the lake ends, and under the city.
      const floor = 60 + 520 * ramp(half, 0.6 * wide, RIVER) + 520 * ramp(length(x - city.x, z - city.z), 1500, 600);
      const slope = Math.max(0, Math.min(main - floor, arm - 160 - 0.6 * floor));
      const meadow = Math.min(0.03 * shore, 12) + 50 * ramp(slope, 0, 300) * (1 + rough);
      if (slope === 0) return 1 + meadow;
      const side = 0.7 * spacing * Math.abs(rolling(seed + 20, x, z, 1.7 * spacing, 0.8 * spacing));
      const pass = 650 * ramp(slope, 0, 5000);
      const wall = ramp(slope, -500, 3900) * mix(0.14, 1, ramp(side, -250, 1500));
      const crest = ridged(seed + 30, x, z, 0.8 * spacing, finest);
      const range =
        pass * (1 - wall) + tall * wall * (0.24 + 0.8 * crest * (0.35 + 0.65 * crest)) * ramp(slope, 0, 250);
      // One horn always stands behind the city, with four arêtes.
      const east = x - city.x - city.horn;
      const south = z - city.z + 4100;
      const out = 0.55 * length(east, south) + 0.4 * (Math.abs(east) + Math.abs(south)) + 420 * rough;
      const horn = Math.max(0, 1 - out / 3500);
      return 1 + meadow + Math.max(range, 2650 * horn * (0.4 + 0.6 * horn) * ramp(slope, 0, 600));
    },
  };
}

const GROWTH = { sand: 0xa8ac88, bareFrom: 1.5, woods: 0.54, farms: 0.55, treeLine: 900, scrub: 0.03 } as const;
const TURF = [
  [0, 0x74a844],
  [700, 0x6ca044],
  [1150, 0x8c9c58],
  [1450, 0x8c8878],
] as const;

export const ALPS: LandPlan = {
  shape,
  towers: { stature: 0.33, glassShare: 0.7 },
  cityRadius: 1550,
  districts: { midrise: 0.62, downtown: 0.76 },
  railway: { height: 32, behind: 180 },
  highway: { height: 76 },
  bridge: 'harpBridge',
  landmarks: ['cathedral', 'stadium', 'cathedral', 'ziggurat'],
  sights: ['castle', 'cableCar', 'colossus', 'aqueduct', 'aqueduct', 'rockArch', 'rockArch', 'rockArch'],
  strip: [650, 1250],
  view: { distance: 1400, height: 130 },
  highest: 3500,
  cloudBase: 2900,
  schemes: [
    {
      palette: {
        glass: [0x6f9fc4, 0x5b8ca3, 0x8fb4c9, 0x46688f],
        stone: [0xeee8dc, 0xdcd4c4, 0xf4f0e8, 0xc4bcb0, 0x9c9890],
        brick: [0xf0e8d8, 0xe6d4b4, 0xdcdcd4, 0xe9c8b0, 0xf4f0e6, 0xc8d0c8],
        plaster: [0xf8f4e8, 0xf4e6c4, 0xf8f4e8, 0xecd0b8, 0xdce4dc],
        tiles: [0x8c3c30, 0x6c4838, 0xa04c34, 0x54504e],
        leaves: [0x285834, 0x204c30, 0x34643c],
        accent: 0xd42c28,
        tree: 'fir',
        house: 'chalet',
      },
      look: {
        strata: [0x747a88, 0x60646e, 0x868a94],
        crops: [0x8cb848, 0xb0c058, 0x64a040],
        forest: 0x24522f,
        shallows: 0x48c0b8,
        deeps: 0x12607c,
        calm: 0.75,
        snowLine: 1230,
        visibility: 11_000,
      },
      growth: { ...GROWTH, turf: TURF },
    },
    {
      palette: {
        glass: [0x7fa8b8, 0x5f8c94, 0x9cb8c4],
        stone: [0xf2e8d4, 0xe6d4b8, 0xf6f2e8, 0xd0b89c, 0xa89888],
        brick: [0xf4e4c0, 0xecc8a4, 0xf6f0e2, 0xd8e0d0, 0xf0d4c8, 0xe0d0b0],
        plaster: [0xf8ecc8, 0xf8f4e8, 0xf0c8a8, 0xf8f4e8, 0xd4e0c8],
        tiles: [0x484c54, 0x3c7464, 0x5c5854],
        leaves: [0xd89c2c, 0x2c5834, 0xc47c28, 0xe0b040],
        accent: 0xf0c030,
        tree: 'fir',
        house: 'chalet',
      },
      look: {
        strata: [0xa09490, 0x887c7c, 0xb4a8a0],
        crops: [0xa8b050, 0xc8b860, 0x84a048],
        forest: 0x94782c,
        shallows: 0x58b4c8,
        deeps: 0x164c84,
        calm: 0.75,
        snowLine: 1120,
        visibility: 11_000,
      },
      growth: {
        ...GROWTH,
        treeLine: 820,
        turf: [
          [0, 0x88a448],
          [700, 0x9ca04c],
          [1050, 0xb0985c],
          [1350, 0xa89884],
        ],
      },
    },
  ],
};
