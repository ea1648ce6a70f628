import type { Frustum, Object3D, Vector3 } from 'three';
import { rectsOverlap } from '../../world/bounds';
import { BORE, CELL, type Way } from '../../world/scenery';
import { corridorOf } from '../../world/terrain/ways';
import type { Coverage } from '../coverage';
import type { Land } from '../land/land';
import { PatchList, sheet, steps } from '../land/patch-mesh';
import { choosePatches, type Outlook } from '../land/patches';
import type { Materials } from '../materials';
import { MIRROR_CELLS, type Tier } from '../quality';

/** Cells along a patch of flat land. */
const FLAT_PATCH = 16;
const MIRROR = { patch: 8, cells: MIRROR_CELLS, reach: 14_000 } as const;

/** The land and the sea, as one tier draws them. */
export class GroundPass {
  private readonly side: number;
  private isSeaWide = false;
  private readonly ground: PatchList;
  /** The patches that a tunnel's mouth may be cut from, which costs more to shade. */
  private readonly bored: PatchList;
  private readonly sea: PatchList;
  private readonly mirrored = new PatchList(steps(MIRROR.patch, false));

  constructor(
    tier: Tier,
    private readonly isFlat: boolean,
  ) {
    this.side = isFlat ? FLAT_PATCH : tier.land.patch;
    this.ground = new PatchList(isFlat ? sheet(FLAT_PATCH, 3) : steps(this.side, !tier.isLean));
    this.bored = new PatchList(steps(this.side, !tier.isLean));
    this.sea = new PatchList(sheet(this.side, tier.isLean ? this.side / 2 : 4));
  }

  get hasSea(): boolean {
    return this.sea.count > 0;
  }

  /** Chooses what the scene will draw. */
  aim(land: Land, coverage: Coverage, frustum: Frustum, origin: Vector3): void {
    const { ground, bored, sea, side } = this;
    for (const list of [ground, bored, sea]) list.clear();
    const { ways } = land.geography.fixturesNear(coverage.centre.x, coverage.centre.z);
    if (this.isFlat && coverage.parallel) return;
    let open = 0;
    choosePatches(
      land.clipmap,
      this.outlook(land, coverage, frustum),
      this.side,
      land.geography.highest,
      ({ x, z, size, least, most }) => {
        const mayHoldMouth = (way: Way): boolean =>
          least < way.level + BORE.height &&
          most > way.level + BORE.height &&
          rectsOverlap(corridorOf(way), { minX: x, minZ: z, maxX: x + side * size, maxZ: z + side * size });
        const isBored = size <= 2 * CELL && ways.some(mayHoldMouth);
        if (most >= 0) (isBored ? bored : ground).add(x - origin.x, z - origin.z, size);
        if (least < 0) sea.add(x - origin.x, z - origin.z, size);
        if (most < 0) open++;
      },
    );
    this.isSeaWide = 3 * open > sea.count;
  }

  drawn(materials: Materials): (Object3D | undefined)[] {
    if (this.isFlat) return [this.ground.drawn(materials.farCity)];
    const land = [this.ground.drawn(materials.land), this.bored.drawn(materials.boredLand)];
    const sea = this.sea.drawn(materials.sea);
    // Whichever comes second is not shaded where the first hides it: the bed of a wide sea, or water under the hills.
    return this.isSeaWide ? [sea, ...land] : [...land, sea];
  }

  drawnMirrored(
    land: Land,
    coverage: Coverage,
    frustum: Frustum,
    origin: Vector3,
    materials: Materials,
  ): Object3D | undefined {
    const { mirrored } = this;
    mirrored.clear();
    if (this.isFlat) return undefined;
    const outlook = { ...this.outlook(land, coverage, frustum), cells: MIRROR.cells, isMirrored: true };
    choosePatches(
      land.clipmap,
      { ...outlook, to: Math.min(outlook.to, MIRROR.reach) },
      MIRROR.patch,
      land.geography.highest,
      ({ x, z, size, most }) => {
        if (most >= 0) mirrored.add(x - origin.x, z - origin.z, size);
      },
    );
    return mirrored.drawn(materials.mirroredLand);
  }

  dispose(): void {
    for (const list of [this.ground, this.bored, this.sea, this.mirrored]) list.dispose();
  }

  private outlook(land: Land, coverage: Coverage, frustum: Frustum): Outlook {
    const eye = coverage.centre;
    return {
      ...land.detailFor(coverage),
      eye,
      above: land.heightOver(eye),
      finest: land.pager.finest,
      frustum,
      isMirrored: false,
    };
  }
}
