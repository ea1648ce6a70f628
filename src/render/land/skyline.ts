// Beyond the built city, each downtown is a few plain towers, which rise where the real ones sink.
import type { Vector3 } from 'three';
import { around, type Bounds, raised } from '../../world/bounds';
import type { Core, Geography } from '../../world/geography';
import { memo } from '../../world/memo';
import { hash, Random } from '../../world/random';
import { BLOCK } from '../../world/terrain/blocks';
import { REGION } from '../../world/terrain/land-plan';
import { Instances } from '../instances';
import { nearFaces } from '../near-faces';
import type { Sight } from '../sight';
import { channels } from '../tiles/quads';

/** A tower's foot and height, and its colour and half width. */
const FLOATS = 8;
const MOST = 4096;
/** In metres. */
const LOWEST = 70;
const TALLEST = 400;

interface Cluster {
  /** The tallest first, from the middle of `bounds`. */
  readonly towers: Float32Array;
  readonly core: Core;
  readonly bounds: Bounds;
}

function clusterOf(geography: Geography, core: Core): Cluster {
  const { palette, glassShare } = geography.character;
  const reach = Math.ceil((0.7 * core.radius) / BLOCK);
  const [column, row] = [Math.floor(core.x / BLOCK), Math.floor(core.z / BLOCK)];
  const random = new Random(hash(column, row));
  const towers: number[][] = [];
  for (let i = 0; i < 4 * reach * reach; i++) {
    const [x, z] = [column + (i % (2 * reach)), row + Math.floor(i / (2 * reach))].map(
      (index) => (index - reach + 0.5) * BLOCK + random.between(-24, 24),
    );
    const { level, height: tallest } = geography.skylineAt(x, z);
    const height = tallest * random.between(0.55, 1.15);
    const colour = random.pick(random.chance(glassShare) ? palette.glass : palette.stone);
    if (height > LOWEST) towers.push([x - core.x, level, z - core.z, height, ...channels(colour), 17 + 0.04 * height]);
  }
  towers.sort((a, b) => b[3] - a[3]);
  const top = Math.max(0, ...towers.map(([, level, , height]) => level + height));
  const bounds = raised(around(core.x, core.z, reach * BLOCK + BLOCK), 0, top);
  return { towers: new Float32Array(towers.flat()), core, bounds };
}

export class Towers extends Instances {
  constructor() {
    super(nearFaces(), { foot: 4, colour: 4 }, MOST);
  }

  /** The one that begins `from` in a cluster's list, whose middle is at `x` and `z` from the origin. */
  add(towers: Float32Array, from: number, x: number, z: number): void {
    if (this.count === MOST) return;
    const at = this.append();
    for (let i = 0; i < FLOATS; i++) this.numbers[at + i] = towers[from + i];
    this.numbers[at] += x;
    this.numbers[at + 2] += z;
  }
}

export class Skyline {
  private readonly coresIn = memo(64, (column, row): { core: Core; cluster?: Cluster }[] =>
    this.geography.downtownsIn(around(column * REGION, row * REGION, REGION / 2)).map((core) => ({ core })),
  );

  constructor(private readonly geography: Geography) {}

  /** Lists the towers from `from` metres off, out to `range` times their height. */
  list(listed: Towers, sight: Sight, from: number, range: number, origin: Vector3): void {
    const { eye } = sight;
    for (const { towers, core, bounds } of this.clustersWithin(eye, from, TALLEST * range)) {
      if (!sight.sees(bounds)) continue;
      const { x, z, radius } = core;
      const nearest = Math.hypot(x - eye.x, z - eye.z) - radius;
      for (let at = 0; towers[at + 3] * range > nearest; at += FLOATS) {
        const away = Math.sqrt((x + towers[at] - eye.x) ** 2 + (z + towers[at + 2] - eye.z) ** 2);
        if (away > from && away < towers[at + 3] * range) listed.add(towers, at, x - origin.x, z - origin.z);
      }
    }
  }

  private clustersWithin(eye: Vector3, from: number, to: number): Cluster[] {
    const regionOf = (coordinate: number): number => Math.round(coordinate / REGION);
    const clusters: Cluster[] = [];
    for (let row = regionOf(eye.z - to); row <= regionOf(eye.z + to); row++) {
      for (let column = regionOf(eye.x - to); column <= regionOf(eye.x + to); column++) {
        for (const entry of this.coresIn(column, row)) {
          const { x, z, radius } = entry.core;
          const distance = Math.hypot(x - eye.x, z - eye.z);
          if (distance + radius < from || distance - radius > to) continue;
          entry.cluster ??= clusterOf(this.geography, entry.core);
          clusters.push(entry.cluster);
        }
      }
    }
    return clusters;
  }
}
