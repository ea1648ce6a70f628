import { BoxGeometry, type Material, Mesh, type Object3D, PlaneGeometry, type Vector3 } from 'three';
import type { Geography } from '../../world/geography';
import { CLOUD_KINDS, fieldOf } from '../../world/weather/clouds';
import { DOWNWIND } from '../../world/weather/weathers';
import type { Materials } from '../materials';
import { nearFaces } from '../near-faces';
import type { Tier } from '../quality';
import { LEEWAY, type Sight } from '../sight';
import type { Atmosphere } from '../weather/atmosphere';
import { CloudBoxes, cloudsInSight } from './cloud-boxes';

/** Each cloud's opaque cores and soft fringes, and the mist that covers the picture inside one. */
export class CloudPass {
  cores?: Object3D;
  private fringes?: Object3D;
  /** For the cores, and for the fringes if the tier has any. */
  private readonly lists: CloudBoxes[];
  private readonly mist = Object.assign(new Mesh<PlaneGeometry, Material>(new PlaneGeometry(2, 2, 32, 18)), {
    frustumCulled: false,
  });
  /** When the lists were made: how far the wind had blown, and how far each kind had grown. */
  private blown = 0;
  private growths: number[] = [];

  constructor(private readonly tier: Tier) {
    const shapes = tier.isLean ? [nearFaces()] : [nearFaces(), new BoxGeometry(2, 2, 2)];
    this.lists = shapes.map((shape) => new CloudBoxes(shape));
  }

  /** The lists are kept, and moved with the wind, until the sight `isNew` or the clouds have changed. */
  aim(
    geography: Geography,
    { sky, billows }: Atmosphere,
    sight: Sight,
    isNew: boolean,
    materials: Materials,
    origin: Vector3,
  ): void {
    if (this.tier.isParallel) return;
    const growths = CLOUD_KINDS.map((kind) => sky.climate[kind] * (kind === 'deck' ? billows : 1));
    const hasGrown = growths.some((growth, i) => growth !== this.growths[i]);
    if (isNew || hasGrown || Math.abs(sky.blown - this.blown) > LEEWAY.metres) {
      this.blown = sky.blown;
      this.growths = growths;
      this.list(geography, sight, materials, origin);
    }
    const drift = sky.blown - this.blown;
    for (const mesh of [this.cores, this.fringes])
      mesh?.matrixWorld.setPosition(drift * DOWNWIND.x, 0, drift * DOWNWIND.z);
  }

  seeThrough(materials: Materials, isInCloud: boolean): (Object3D | undefined)[] {
    this.mist.material = materials.mist;
    return [this.fringes, isInCloud ? this.mist : undefined];
  }

  dispose(): void {
    for (const part of [...this.lists, this.mist.geometry]) part.dispose();
  }

  private list(geography: Geography, sight: Sight, materials: Materials, origin: Vector3): void {
    const { growths, lists } = this;
    const clouds = CLOUD_KINDS.flatMap((kind, i) =>
      growths[i] > 0 ? cloudsInSight(fieldOf(geography, kind), this.blown, growths[i], sight) : [],
    ).sort((a, b) => a.away - b.away);
    for (const list of lists) {
      list.clear();
      for (const cloud of clouds) list.add(cloud, this.tier, origin);
    }
    this.cores = lists[0].drawn(materials.clouds);
    this.fringes = lists.at(1)?.drawn(materials.cloudFringes);
  }
}
