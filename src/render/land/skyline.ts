// Beyond the built city, each downtown is a few plain towers, which rise where the real ones sink.
import {
  Box3,
  type Frustum,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  Mesh,
  Vector3,
} from 'three';
import { around } from '../../world/bounds';
import type { Core, Geography } from '../../world/geography';
import { memo } from '../../world/memo';
import { hash, Random } from '../../world/random';
import { BLOCK } from '../../world/terrain/blocks';
import { REGION } from '../../world/terrain/land-plan';
import { nearFaces } from '../near-faces';
import { channels } from '../tiles/quads';

/** A tower's foot and height, and its colour and half width. */
const FLOATS = 8;
const MOST = 4096;
const LOWEST = 70;

interface Cluster {
  /** The tallest first, from the middle of `bounds`. */
  readonly towers: Float32Array;
  readonly core: Core;
  readonly bounds: Box3;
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
  const half = reach * BLOCK + BLOCK;
  const bounds = new Box3(
    new Vector3(core.x - half, 0, core.z - half),
    new Vector3(core.x + half, geography.highest, core.z + half),
  );
  return { towers: new Float32Array(towers.flat()), core, bounds };
}

export class Skyline {
  private readonly buffer = new InstancedInterleavedBuffer(new Float32Array(FLOATS * MOST), FLOATS);
  private readonly geometry = new InstancedBufferGeometry();
  private readonly mesh = new Mesh<InstancedBufferGeometry, Material>(this.geometry);
  private readonly coresIn = memo(64, (column, row): { core: Core; cluster?: Cluster }[] =>
    this.geography.downtownsIn(around(column * REGION, row * REGION, REGION / 2)).map((core) => ({ core })),
  );

  constructor(private readonly geography: Geography) {
    const { index, attributes } = nearFaces();
    this.geometry
      .setIndex(index)
      .setAttribute('position', attributes.position)
      .setAttribute('foot', new InterleavedBufferAttribute(this.buffer, 4, 0))
      .setAttribute('colour', new InterleavedBufferAttribute(this.buffer, 4, 4));
    this.mesh.frustumCulled = false;
  }

  /** A tower is drawn from `from` metres off, out to `range` times its height. */
  drawn(
    material: Material,
    eye: Vector3,
    frustum: Frustum,
    from: number,
    range: number,
    origin: Vector3,
  ): Mesh | undefined {
    const { array } = this.buffer;
    const reach = 400 * range;
    let next = 0;
    for (let row = Math.round((eye.z - reach) / REGION); row <= Math.round((eye.z + reach) / REGION); row++) {
      for (
        let column = Math.round((eye.x - reach) / REGION);
        column <= Math.round((eye.x + reach) / REGION);
        column++
      ) {
        for (const entry of this.coresIn(column, row)) {
          const { x, z, radius } = entry.core;
          const distance = Math.hypot(x - eye.x, z - eye.z);
          if (distance + radius < from || distance - radius > reach) continue;
          entry.cluster ??= clusterOf(this.geography, entry.core);
          const { towers, bounds } = entry.cluster;
          if (!frustum.intersectsBox(bounds)) continue;
          for (let at = 0; towers[at + 3] * range > distance - radius && next < array.length; at += FLOATS) {
            if (Math.hypot(x + towers[at] - eye.x, z + towers[at + 2] - eye.z) < from) continue;
            for (let i = 0; i < FLOATS; i++) array[next + i] = towers[at + i];
            array[next] += x - origin.x;
            array[next + 2] += z - origin.z;
            next += FLOATS;
          }
        }
      }
    }
    if (next === 0) return undefined;
    this.geometry.instanceCount = next / FLOATS;
    this.buffer.clearUpdateRanges();
    this.buffer.addUpdateRange(0, next);
    this.buffer.needsUpdate = true;
    this.mesh.material = material;
    return this.mesh;
  }

  dispose(): void {
    this.geometry.dispose();
  }
}
