import type { Object3D, Vector3 } from 'three';
import { distanceToRect, type Rect, rectsOverlap } from '../../world/bounds';
import { BORE, CELL, type Way } from '../../world/scenery';
import { corridorOf } from '../../world/terrain/ways';
import type { Coverage } from '../coverage';
import type { Land } from '../land/land';
import { PatchList, sheet, steps } from '../land/patch-mesh';
import { choosePatches, type Patch } from '../land/patches';
import type { Materials } from '../materials';
import type { Tier } from '../quality';
import { LEEWAY, type Sight } from '../sight';

/** Cells along a patch of flat land. */
const FLAT_PATCH = 16;

/** Along a patch of the sea. A lean one is lit by its vertices, so it needs more. */
const seaQuads = ({ land, isLean }: Tier): number => land.patch / (isLean ? 2 : 4);

/** The land and the sea, as one tier draws them. */
export class GroundPass {
  /** How far off the nearest sea in sight begins, along the ground. */
  toSea = Infinity;
  private readonly side: number;
  private isSeaWide = false;
  private readonly ground: PatchList;
  /** The patches that only the widest shadow map reaches, which costs less to shade. */
  private readonly far: PatchList;
  private readonly farFrom: number;
  /** The patches that a tunnel's mouth may be cut from, which costs more to shade. */
  private readonly bored: PatchList;
  private readonly sea: PatchList;

  constructor(
    tier: Tier,
    private readonly isFlat: boolean,
  ) {
    this.side = isFlat ? FLAT_PATCH : tier.land.patch;
    this.ground = new PatchList(isFlat ? sheet(FLAT_PATCH, 3) : steps(this.side, !tier.isLean));
    this.far = new PatchList(steps(this.side, !tier.isLean));
    this.farFrom = isFlat ? Infinity : (tier.shadows.reaches.at(-2) ?? Infinity) + LEEWAY.metres;
    this.bored = new PatchList(steps(this.side, !tier.isLean));
    this.sea = new PatchList(sheet(this.side, seaQuads(tier)));
  }

  /** Chooses what the scene will draw, and adds its hills to the sight's horizon. */
  aim(land: Land, coverage: Coverage, sight: Sight, origin: Vector3): void {
    const { ground, far, bored, sea, side } = this;
    const { centre, parallel } = coverage;
    for (const list of [ground, far, bored, sea]) list.clear();
    this.toSea = Infinity;
    if (this.isFlat && parallel) return;
    let open = 0;
    const { ways } = land.geography.fixturesNear(centre.x, centre.z);
    const hiding = this.isFlat || parallel ? undefined : { tunnels: ways.map((way) => corridorOf(way)) };
    const outlook = { ...land.outlook(coverage, sight), hiding };
    choosePatches(land.clipmap, outlook, side, land.geography.highest, (patch) => {
      const { x, z, size, least, most } = patch;
      const away = distanceToRect(this.planOf(patch), centre.x, centre.z);
      const plain = away > this.farFrom ? far : ground;
      if (most < 0) open++;
      else (this.mayHoldMouth(patch, ways) ? bored : plain).add(x - origin.x, z - origin.z, size);
      if (least >= 0) return;
      sea.add(x - origin.x, z - origin.z, size);
      this.toSea = Math.min(this.toSea, away);
    });
    this.isSeaWide = 3 * open > sea.count;
  }

  drawn(materials: Materials): (Object3D | undefined)[] {
    if (this.isFlat) return [this.ground.drawn(materials.farCity)];
    const land = [
      this.ground.drawn(materials.land),
      this.bored.drawn(materials.boredLand),
      this.far.drawn(materials.farLand),
    ];
    const sea = this.sea.drawn(materials.sea);
    // Whichever comes second is not shaded where the first hides it: the bed of a wide sea, or water under the hills.
    return this.isSeaWide ? [sea, ...land] : [...land, sea];
  }

  dispose(): void {
    for (const list of [this.ground, this.far, this.bored, this.sea]) list.dispose();
  }

  private planOf({ x, z, size }: Patch): Rect {
    return { minX: x, minZ: z, maxX: x + this.side * size, maxZ: z + this.side * size };
  }

  private mayHoldMouth(patch: Patch, ways: readonly Way[]): boolean {
    const { size, least, most } = patch;
    return (
      size <= 2 * CELL &&
      ways.some((way) => {
        const roof = way.level + BORE.height;
        return least < roof && most > roof && rectsOverlap(corridorOf(way), this.planOf(patch));
      })
    );
  }
}
