// A cloud is a heap of boxes on a flat base. Small ones bud from large ones, as a cumulus does.
import { Random } from '../random';
import { length } from '../terrain/noise';

/** Its middle and half its size, from the middle of the cloud's base. */
interface Puff {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly halfX: number;
  readonly halfY: number;
  readonly halfZ: number;
  /** The mean of those halves. */
  readonly size: number;
}

export interface Shape {
  /** The largest first. */
  readonly puffs: readonly Puff[];
  /** Half of its width, and its height. */
  readonly radius: number;
  readonly height: number;
}

/** In metres: the size of a generation's boxes, and how many of them there are. */
type Generation = readonly [size: number, count: number];

export interface Recipe {
  readonly generations: readonly Generation[];
  /** The odds that a box buds upward, and not to a side. */
  readonly rising: number;
  /** A box's height, as a share of its width. */
  readonly squat: number;
  /** No box reaches further from the middle. */
  readonly reach: number;
  /** Of the heap that the boxes keep within, at its middle. It falls away to the rim. */
  readonly height: number;
  /** Boxes that are smaller than this may hang from the base. */
  readonly hanging?: number;
  /** It spreads into a flat head at this height, on a trunk. */
  readonly anvil?: number;
}

type Extent = Omit<Puff, 'x' | 'y' | 'z'>;

function extentOf(random: Random, size: number, squat: number): Extent {
  const halfX = size * random.between(0.8, 1.25);
  const halfY = squat * size * random.between(0.8, 1.25);
  const halfZ = size * random.between(0.8, 1.25);
  return { halfX, halfY, halfZ, size: (halfX + halfY + halfZ) / 3 };
}

function puffAt({ halfX, halfY, halfZ, size }: Extent, x: number, y: number, z: number): Puff {
  return { x, y, z, halfX, halfY, halfZ, size };
}

function isBuried(puff: Puff, others: readonly Puff[]): boolean {
  const margin = 0.3 * puff.size;
  return others.some(
    (other) =>
      Math.abs(puff.x - other.x) + puff.halfX < other.halfX + margin &&
      Math.abs(puff.z - other.z) + puff.halfZ < other.halfZ + margin &&
      puff.y + puff.halfY < other.y + other.halfY + margin &&
      puff.y - puff.halfY > other.y - other.halfY - margin,
  );
}

/** From a parent's middle along one axis, in its halves: just past its face if the bud is on that, or else anywhere on it. */
function offsetAlong(axis: 'x' | 'y' | 'z', face: string, random: Random): number {
  if (axis !== face) return random.between(-0.85, 0.85);
  return (axis === 'y' ? 1 : random.sign()) * random.between(0.95, 1.35);
}

function budFrom(parent: Puff, size: number, recipe: Recipe, random: Random): Puff {
  const bud = extentOf(random, size, recipe.squat);
  const face = random.chance(recipe.rising) ? 'y' : random.pick(['x', 'z']);
  const x = parent.x + offsetAlong('x', face, random) * parent.halfX;
  const y = parent.y + offsetAlong('y', face, random) * parent.halfY;
  const z = parent.z + offsetAlong('z', face, random) * parent.halfZ;
  const hangs = recipe.hanging && size < recipe.hanging && parent.y < 1.1 * parent.halfY && random.chance(0.8);
  if (hangs) {
    const east = parent.halfX * random.between(-1, 1);
    const south = parent.halfZ * random.between(-1, 1);
    return puffAt(bud, parent.x + east, bud.halfY * random.between(-0.3, 0.5), parent.z + south);
  }
  // What would hang near the base stands on it, each at its own height so that no two faces lie in one plane.
  return puffAt(bud, x, y < 1.4 * bud.halfY ? bud.halfY + random.between(0, 14) : y, z);
}

/** A row of boxes on the base, which gives a cloud its length, and the stem and head of an anvil. */
function trunkOf({ generations: [[size, count]], squat, anvil = 0 }: Recipe, random: Random): Puff[] {
  const [east, south] = [random.between(-1, 1), random.between(0.4, 1)];
  const apart = (1.25 * size) / Math.max(Math.abs(east), south);
  const trunk = Array.from({ length: count }, (_, i): Puff => {
    const along = i - (count - 1) / 2;
    const foot = extentOf(random, size * (1 - 0.24 * Math.abs(along)), squat * (1 - 0.3 * Math.abs(along)));
    return puffAt(foot, along * apart * east, foot.halfY + 3 * i, along * apart * south);
  });
  const aside = (): number => size * random.between(-0.3, 0.3);
  for (let y = size * squat; y < anvil; y += 0.9 * size)
    trunk.push(puffAt(extentOf(random, 0.7 * size, 1), aside(), y, aside()));
  for (let i = 0; i < 3 && anvil > 0; i++)
    trunk.push(puffAt(extentOf(random, (1 + 0.25 * i) * size, 0.14), aside(), anvil + 0.2 * i * size, aside()));
  return trunk;
}

export function shapeOf(recipe: Recipe, seed: number): Shape {
  const random = new Random(seed);
  const puffs = trunkOf(recipe, random);
  const reachOf = ({ x, z, halfX, halfZ }: Puff): number => Math.max(Math.abs(x) + halfX, Math.abs(z) + halfZ);
  for (const [size, count] of recipe.generations.slice(1)) {
    const parents = [...puffs];
    for (let tries = 0; tries < 12 * count && puffs.length < parents.length + count; tries++) {
      const bud = budFrom(random.pick(parents), size, recipe, random);
      const out = length(bud.x, bud.z) / recipe.reach;
      const fits = bud.y < recipe.height * (1 - out) * (1 - 0.6 * out) + bud.halfY || recipe.anvil !== undefined;
      if (fits && reachOf(bud) < recipe.reach && !isBuried(bud, puffs)) puffs.push(bud);
    }
  }
  return {
    puffs: puffs.sort((a, b) => b.size - a.size),
    radius: Math.max(...puffs.map(reachOf)),
    height: Math.max(...puffs.map(({ y, halfY }) => y + halfY)),
  };
}
