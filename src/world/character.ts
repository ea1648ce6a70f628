import { canonicalName } from './name';
import { PALETTES, type Palette } from './palettes';
import { hashText, Random } from './random';

const PURPOSES = [
  'river',
  'bends',
  'basins',
  'cores',
  'rise',
  'oldTown',
  'parks',
  'airfields',
  'streets',
  'chunks',
] as const;

/** Everything that a name decides about its city as a whole. */
export interface Character {
  /** One seed for each field, so that no two fields move together. */
  readonly seeds: Readonly<Record<(typeof PURPOSES)[number], number>>;
  readonly palette: Palette;
  /** Scales the height of the towers. */
  readonly stature: number;
  readonly coreRadius: number;
  /** The share of towers that are glass rather than stone. */
  readonly glassShare: number;
  /** Old town lies where its noise field is under this level. */
  readonly oldTownLevel: number;
  readonly riverWidth: number;
  /** How far a river strays from its line. */
  readonly meander: number;
  /** How far the mid-rise swells above its floor, in metres. */
  readonly midriseHeight: number;
  /** Parks lie where their noise field is over this level. */
  readonly parkLevel: number;
  /** 0..1: picks the form of tower that this city builds most. */
  readonly fashion: number;
}

export function characterOf(name: string): Character {
  const seed = hashText(canonicalName(name));
  const random = new Random(seed);
  const seeds = Object.fromEntries(PURPOSES.map((purpose) => [purpose, hashText(purpose, seed)]));
  return {
    seeds: seeds as Character['seeds'],
    palette: random.pick(PALETTES),
    stature: random.between(0.92, 1.15),
    coreRadius: random.between(1050, 1400),
    glassShare: random.between(0.3, 0.75),
    oldTownLevel: random.between(0.3, 0.45),
    riverWidth: random.between(170, 260),
    meander: random.between(220, 380),
    midriseHeight: random.between(30, 95),
    parkLevel: random.between(0.72, 0.82),
    fashion: random.next(),
  };
}
