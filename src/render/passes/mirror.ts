// The city and the land upside down, for the water and wet streets to look up by screen position.
import { Matrix4, type Object3D, type Vector3, WebGLRenderTarget } from 'three';
import type { View } from '../../camera/view';
import { distanceToRect, widthOf } from '../../world/bounds';
import type { Built } from '../built';
import { type Coverage, eyeOf } from '../coverage';
import { PatchList, steps } from '../land/patch-mesh';
import { choosePatches } from '../land/patches';
import type { Materials } from '../materials';
import { MIRROR_CELLS, type Tier } from '../quality';
import { Sight } from '../sight';
import type { Stage } from '../stage';
import type { Ranges } from '../tiles/box-choice';
import { sharpnessOf } from '../tiles/ranges';
import { nearestFirst } from '../tiles/tile';
import type { Uniforms } from '../uniforms';

/** The mirror has this share of the picture's width and height. */
const SCALE = 0.5;
const LAND = { patch: 4, reach: 14_000 } as const;
/** In metres: the steps in which the distance to the water is followed. */
const WATER_STEP = 256;

const reflection = new Matrix4();

export class MirrorPass {
  readonly target = new WebGLRenderTarget();
  private readonly sight = new Sight();
  private readonly patches = new PatchList(steps(LAND.patch, false));
  private ranges: Ranges;
  private drawn: (Object3D | undefined)[] = [];

  constructor(
    private readonly stage: Stage,
    private readonly uniforms: Uniforms,
    private readonly tier: Tier,
  ) {
    this.ranges = { box: tier.boxRange * SCALE * SCALE, close: Infinity, far: Infinity, sharpness: 0 };
  }

  /** Nothing that is nearer than the water, which is `toWater` off along the ground, can be seen in it. */
  draw(view: View, coverage: Coverage, built: Built, toWater: number, materials: Materials, origin: Vector3): void {
    const { uniforms, stage, target } = this;
    const { land, tiles } = built;
    const level = uniforms.uMirrorLevel.value;
    const from = coverage.parallel ? 0 : WATER_STEP * Math.floor(toWater / WATER_STEP);
    const { x: width, y: height } = uniforms.uViewport.value;
    const sharpness = sharpnessOf(view, height * SCALE);
    if (sharpness !== this.ranges.sharpness) this.ranges = { ...this.ranges, sharpness };
    const keys = [land, land.pager.finest, tiles, this.ranges, from, level, materials, origin.x, origin.z];
    reflection.makeScale(1, -1, 1).setPosition(0, 2 * level, 0);
    if (this.sight.follow(view, eyeOf(coverage), keys, reflection)) {
      this.drawn = [
        ...this.boxes(coverage, built, from, materials, origin),
        land.geography.isFlat ? undefined : this.land(coverage, built, from, origin).drawn(materials.mirroredLand),
      ];
    }
    uniforms.uBoxRange.value = this.ranges.box;
    target.setSize(Math.ceil(width * SCALE), Math.ceil(height * SCALE));
    stage.gl.setRenderTarget(target);
    stage.clear();
    stage.draw(this.drawn);
  }

  dispose(): void {
    this.target.dispose();
    this.patches.dispose();
  }

  private boxes(
    { centre }: Coverage,
    { tiles }: Built,
    from: number,
    materials: Materials,
    origin: Vector3,
  ): (Object3D | undefined)[] {
    return nearestFirst(tiles, centre).flatMap((tile) => {
      const near = distanceToRect(tile.bounds, centre.x, centre.z);
      const far = near + Math.SQRT2 * widthOf(tile.bounds);
      const isSeen =
        Math.hypot(near, centre.y) < this.tier.mirrorDistance && far > from && this.sight.sees(tile.bounds);
      return isSeen
        ? tile.boxesSeen('mirror', this.sight, Infinity, this.ranges, [materials.mirroredBoxes], origin)[0]?.mesh
        : [];
    });
  }

  private land(coverage: Coverage, { land }: Built, from: number, origin: Vector3): PatchList {
    const { patches } = this;
    const whole = land.outlook(coverage, this.sight);
    const outlook = { ...whole, cells: MIRROR_CELLS, from, to: Math.min(whole.to, LAND.reach) };
    patches.clear();
    choosePatches(land.clipmap, outlook, LAND.patch, land.geography.highest, ({ x, z, size, most }) => {
      if (most >= 0) patches.add(x - origin.x, z - origin.z, size);
    });
    return patches;
  }
}
