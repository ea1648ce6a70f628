// The clouds in view, as one list of boxes. A box is drawn out to a distance set by its size, and shrinks away over the last part.
import {
  BoxGeometry,
  type BufferGeometry,
  type Frustum,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  MathUtils,
  Mesh,
  type Object3D,
  PlaneGeometry,
  Sphere,
  type Vector3,
} from 'three';
import type { Geography } from '../../world/geography';
import { CLOUD_KINDS, type CloudField, type CloudKind, fieldOf, KINDS, type Placed } from '../../world/weather/clouds';
import type { Materials } from '../materials';
import { nearFaces } from '../near-faces';
import type { Tier } from '../quality';
import type { Atmosphere } from '../weather/atmosphere';

const ATTRIBUTES = ['middle', 'extent', 'offset'];
const FLOATS = 4 * ATTRIBUTES.length;
const MOST = 6144;
/** In metres. The haze has them by then, on every tier. */
const REACHES: Record<CloudKind, number> = { cumulus: 22_000, deck: 9000, storm: 26_000 };
/** Of the tier's range. A storm's boxes are so large that they would hide many others. */
const DETAIL: Record<CloudKind, number> = { cumulus: 1, deck: 1, storm: 0.42 };
/** What is drawn of a fringe is this share of its box's size, and at most the second of its kind's, unless that is a pixel or two. */
const FRINGE = { share: 0.34, widest: 0.58, perMetre: 0.0022 } as const;
/** So many of a cloud's boxes are drawn at any distance, so that every tier has every cloud. */
const ALWAYS = 3;

const sphere = new Sphere();

interface Listed extends Placed {
  readonly away: number;
  readonly kind: CloudKind;
}

export class CloudPass {
  private readonly buffer = new InstancedInterleavedBuffer(new Float32Array(FLOATS * MOST), FLOATS);
  private readonly cores = this.meshOf(nearFaces());
  private readonly fringes = this.meshOf(new BoxGeometry(2, 2, 2));
  private readonly mist = Object.assign(new Mesh<PlaneGeometry, Material>(new PlaneGeometry(2, 2, 32, 18)), {
    frustumCulled: false,
  });
  private count = 0;

  constructor(private readonly tier: Tier) {}

  aim(geography: Geography, { sky, billows }: Atmosphere, eye: Vector3, frustum: Frustum, origin: Vector3): void {
    const clouds = CLOUD_KINDS.flatMap((kind) => {
      const growth = this.tier.isParallel ? 0 : sky.climate[kind] * (kind === 'deck' ? billows : 1);
      return growth > 0 ? inView(fieldOf(geography, kind), sky.blown, growth, eye, frustum) : [];
    });
    this.count = 0;
    for (const cloud of clouds.sort((a, b) => a.away - b.away)) this.add(cloud, origin);
    this.buffer.clearUpdateRanges();
    this.buffer.addUpdateRange(0, FLOATS * this.count);
    this.buffer.needsUpdate = true;
  }

  solid(materials: Materials): Object3D | undefined {
    return this.drawn(this.cores, materials.clouds);
  }

  seeThrough(materials: Materials, isInCloud: boolean): (Object3D | undefined)[] {
    this.mist.material = materials.mist;
    return [
      this.tier.isLean ? undefined : this.drawn(this.fringes, materials.cloudFringes),
      isInCloud ? this.mist : undefined,
    ];
  }

  dispose(): void {
    for (const { geometry } of [this.cores, this.fringes, this.mist]) geometry.dispose();
  }

  private add({ x, y, z, shape, scale, away, kind }: Listed, origin: Vector3): void {
    const { array } = this.buffer;
    const { puffs, radius, height } = shape;
    const range = this.tier.cloudRange * DETAIL[kind];
    for (let i = 0; i < puffs.length && this.count < MOST; i++) {
      const puff = puffs[i];
      const kept = i < ALWAYS ? 1 : Math.min(1, 3 - (3 * away) / (scale * puff.size * range));
      if (kept <= 0) return;
      const grown = kept * scale;
      let at = FLOATS * this.count++;
      array[at++] = x + scale * puff.x - origin.x;
      array[at++] = y + scale * puff.y;
      array[at++] = z + scale * puff.z - origin.z;
      array[at++] = 1 / (scale * radius);
      array[at++] = grown * puff.halfX;
      array[at++] = grown * puff.halfY;
      array[at++] = grown * puff.halfZ;
      array[at++] = 1 / (scale * height);
      array[at++] = scale * puff.x;
      array[at++] = scale * puff.y;
      array[at++] = scale * puff.z;
      array[at] = Math.min(
        FRINGE.share * grown * puff.size,
        FRINGE.widest * KINDS[kind].fringe + FRINGE.perMetre * away,
      );
    }
  }

  private drawn(mesh: Mesh<InstancedBufferGeometry, Material>, material: Material): Object3D | undefined {
    mesh.geometry.instanceCount = this.count;
    mesh.material = material;
    return this.count > 0 ? mesh : undefined;
  }

  private meshOf({ index, attributes }: BufferGeometry): Mesh<InstancedBufferGeometry, Material> {
    const geometry = new InstancedBufferGeometry().setIndex(index).setAttribute('position', attributes.position);
    for (const [i, name] of ATTRIBUTES.entries())
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 4, 4 * i));
    return Object.assign(new Mesh<InstancedBufferGeometry, Material>(geometry), { frustumCulled: false });
  }
}

function inView(field: CloudField, blown: number, growth: number, eye: Vector3, frustum: Frustum): Listed[] {
  const { kind } = field;
  const [reach, corner] = [REACHES[kind], field.corner(blown)];
  const indexOf = (coordinate: number): number => Math.floor(coordinate / field.cell);
  const listed: Listed[] = [];
  for (let row = indexOf(eye.z - corner.z - reach); row <= indexOf(eye.z - corner.z + reach); row++) {
    for (let column = indexOf(eye.x - corner.x - reach); column <= indexOf(eye.x - corner.x + reach); column++) {
      const cloud = field.cloudIn(column, row, blown);
      if (!cloud) continue;
      const { x, y, z, shape } = cloud;
      const level = Math.sqrt((x - eye.x) ** 2 + (z - eye.z) ** 2);
      sphere.center.set(x, y + (cloud.scale * shape.height) / 2, z);
      sphere.radius = cloud.scale * (1.3 * shape.radius + shape.height / 2);
      if (level > reach || !frustum.intersectsSphere(sphere)) continue;
      const presence = (1 - MathUtils.smoothstep(level, 0.75 * reach, reach)) * field.roomAt(x, z);
      const scale = cloud.scale * growth * presence;
      if (scale > 0) listed.push({ x, y, z, shape, scale, kind, away: sphere.center.distanceTo(eye) });
    }
  }
  return listed;
}
