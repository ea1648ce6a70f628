// A red plateau, cut by a river, its side canyons and slots, with mesas standing on it.
import { memo } from '../memo';
import type { Random } from '../random';
import { type LandPlan, type Relief, regionIndex } from '../terrain/land-plan';
import { length, mix, profile, ramp, rolling } from '../terrain/noise';
import { banksAbout, meander, pinnacle, settlement } from '../terrain/shapes';

/** The share of the plateau's height, by metres from the water: hard beds stand as cliffs, and soft ones as benches. */
// biome-ignore format: a table
const WALL = [[0, 0], [30, 0.02], [70, 0.1], [84, 0.32], [170, 0.38], [186, 0.6], [270, 0.66], [300, 0.74], [314, 1]] as const;
/** The share of a mesa's height: a skirt of scree, and a sheer cap. */
// biome-ignore format: a table
const MESA = [[-0.17, 0], [-0.06, 0.14], [0, 0.4], [0.014, 0.96], [0.2, 1]] as const;
const RIM = 314;
const HALF = 56;
const SLOT = { halfWidth: 26, depth: 110 } as const;

function shape(seed: number, random: Random): Relief {
  const side = random.chance(0.8) ? -1 : 1;
  const level = 4 + 16 * random.whole(20, 27);
  const [swing, breadth, mesas] = [random.between(700, 1300), random.between(0.85, 1.2), random.between(0.26, 0.38)];
  const cityOf = memo(64, (column) => settlement(seed, column, 700, 1000));
  const middleAt = (x: number): number => meander(seed, x, swing);
  const damOf = memo(64, (column) => {
    const { x: city, crossing } = cityOf(column, 0);
    const x = 16 * Math.round((city - 1350 * Math.sign(crossing - city)) / 16);
    return {
      x,
      z: 16 * Math.round((middleAt(x) + side * (240 + 380 * breadth)) / 16),
      upstream: side,
      level: level - 48,
    };
  });

  return {
    level,
    damOf: (column) => damOf(column, 0),
    banksAt: (x) => banksAbout(middleAt(x), HALF),
    cityOf(column): ReturnType<Relief['cityOf']> {
      const { x, crossing } = cityOf(column, 0);
      return { x, z: middleAt(x) + side * (HALF + RIM * breadth + 300), crossing };
    },
    heightAt(x, z, finest): number {
      const across = z - middleAt(x);
      const bank = Math.abs(across) - HALF;
      if (bank < 0) return 0.25 * bank;
      const dam = damOf(regionIndex(x), 0);
      const behind = (z - dam.z) * side;
      const nearLake = ramp(length(x - dam.x, 0.5 * (behind - 900)), 1500, 900);
      const nearCity = ramp(length(x - cityOf(regionIndex(x), 0).x, across - side * 700), 1700, 900);
      const kept = Math.max(nearLake, nearCity);
      const rough = rolling(seed + 10, x, z, 620, finest);

      const holdsLake = ramp(behind, -140, -20) * ramp(Math.abs(x - dam.x), 900, 700);
      const main = Math.max(RIM * holdsLake, (bank / breadth) * (1 + 0.5 * rough));
      const fading = 380 * Math.max(kept, ramp(rolling(seed + 20, x, z, 9000, 9000), 0, 0.5));
      const branch = 14 + 2300 * Math.abs(rolling(seed + 30, x, z, 4600, 1100)) * (1 + 0.5 * rough) + fading;
      // The dam's own canyon is straight and narrow where it stands, and opens into a lake behind it.
      const lake = ramp(behind, 100, 800);
      const ends = Math.max(0, behind - 1700, -across * side);
      const dammed = 16 + length(x - dam.x + 260 * lake * rough, ends) * mix(1.7, 0.7, lake);
      const cut = Math.min(main, branch, dammed);
      if (cut < RIM)
        return Math.max(1 + (level - 1) * profile(WALL, cut), behind > 0 && cut === dammed ? dam.level : 0);

      const open = (1 - kept) * ramp(cut, RIM, RIM + 260);
      const rise = rolling(seed + 40, x, z, 2300, 280) + 0.035 * rough - mesas - 0.7 * (1 - open);
      const butte = pinnacle(seed + 50, x, z, 620, 0.16) * ramp(open, 0.5, 0.9);
      const top = level + Math.max(270 * profile(MESA, rise), butte > 0.3 ? 130 + 140 * butte : 170 * butte);
      const isSlot =
        finest < 100 &&
        nearLake === 0 &&
        nearCity < 0.8 &&
        rise < -0.17 &&
        Math.abs(rolling(seed + 60, x, z, 2100, 500)) * 1500 < SLOT.halfWidth;
      return isSlot ? level - SLOT.depth : top;
    },
  };
}

const GROWTH = { sand: 0xe0b484, bareFrom: 0.22, woods: 0, farms: 0, treeLine: 900, scrub: 0.03 } as const;
const RIVER = {
  shallows: 0x4fb49c,
  deeps: 0x1c7078,
  calm: 0.2,
  snowLine: 1e4,
  visibility: 15_000,
  forest: 0x6c8444,
  crops: [0x6c9440, 0x94a44c, 0x588440],
} as const;

export const CANYON: LandPlan = {
  shape,
  towers: { stature: 0.62, glassShare: 0.55 },
  cityRadius: 1600,
  districts: { midrise: 0.5, downtown: 0.66 },
  railway: { height: 52, behind: 520 },
  highway: { height: 16 },
  bridge: 'archBridge',
  landmarks: ['stack', 'ziggurat', 'greatArch', 'sponge'],
  sights: ['rockArch', 'rockArch', 'rockArch', 'rockArch', 'rockArch', 'rockArch', 'rockArch', 'windFarm'],
  view: { distance: 1500, height: 110 },
  highest: 1250,
  cloudBase: 1300,
  schemes: [
    {
      palette: {
        glass: [0x4fa8a8, 0xb99362, 0x3f7f8c, 0x8d7559],
        stone: [0xf0dcbc, 0xe6c49c, 0xf6ead4, 0xd9a880, 0xf0e2c8],
        brick: [0xf0d8b4, 0xe6bc90, 0xf6e8d0, 0xdca47c, 0xecd0a8, 0xf4ecdc],
        plaster: [0xf2d8b0, 0xe8bc8c, 0xf8ecd4, 0xf0c8a0, 0xfaf2e2],
        tiles: [0x2fa49c, 0x8c5a3c, 0x38b0b0],
        leaves: [0x5c8c4c, 0x4c7c48, 0x749450],
        accent: 0x24a8a4,
        tree: 'cactus',
        house: 'pueblo',
      },
      look: { ...RIVER, strata: [0xb85834, 0x8c402c, 0xd08858] },
      growth: {
        ...GROWTH,
        turf: [
          [0, 0x9ca458],
          [40, 0xc88450],
          [280, 0xd08c58],
          [420, 0xdc9c64],
          [640, 0xb87448],
        ],
      },
    },
    {
      palette: {
        glass: [0x5b7c9c, 0xc9a060, 0x46586f, 0x9fb0c0],
        stone: [0xf6f0e4, 0xe8dcc8, 0xc98c6c, 0xf2e6d4, 0x8c6c60],
        brick: [0xf6eee0, 0xe9d8c0, 0xd99c7c, 0xf2e2c8, 0xc9846a, 0xf8f4ea],
        plaster: [0xfaf4e6, 0xf4e4c8, 0xe8a888, 0xfaf4e6, 0xf2d49c],
        tiles: [0xd0482c, 0x3f5f9c, 0xe0a030],
        leaves: [0x54784c, 0x466c48, 0x8c9450],
        accent: 0xf2eee4,
        tree: 'cactus',
        house: 'pueblo',
      },
      look: { ...RIVER, shallows: 0x58b0c0, deeps: 0x1c5c8c, strata: [0xc4704c, 0x9c5048, 0xdcb48c] },
      growth: {
        ...GROWTH,
        woods: 0.14,
        turf: [
          [0, 0x94a45c],
          [40, 0xd49c70],
          [280, 0xe0b480],
          [420, 0xd8b884],
          [640, 0xc08860],
        ],
      },
    },
  ],
};
