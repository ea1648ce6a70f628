import { Box3, Frustum, Matrix4, type Vector3, WebGLRenderTarget } from 'three';
import type { View } from '../camera/view';
import type { Movers } from './crafts/movers';
import type { Daylight } from './daylight';
import { createMaterials, definesFor, type Materials } from './materials';
import { Finish } from './passes/finish';
import { Shadows } from './passes/shadows';
import { Sky } from './passes/sky';
import { CLOSE_UP_DISTANCE, type Tier } from './quality';
import type { Stage } from './stage';
import type { Streamer } from './tiles/streamer';
import type { Drawable, Tile } from './tiles/tile';
import type { Layer } from './tiles/tile-data';
import type { Uniforms } from './uniforms';

/** The mirror has this share of the picture's width and height, and of its detail. */
const MIRROR_SCALE = 0.5;

const viewProjection = new Matrix4();
const mirrored = new Box3();

/** The passes of one frame, for one tier and one hour. A change of either, or a lost context, makes a new one. */
export class Pipeline {
  private readonly materials: Materials;
  private readonly shadows: Shadows;
  private readonly finish?: Finish;
  private readonly mirror = new WebGLRenderTarget();
  private readonly sky: Sky;
  private readonly frustum = new Frustum();

  constructor(
    private readonly stage: Stage,
    private readonly uniforms: Uniforms,
    private readonly movers: Movers,
    readonly tier: Tier,
    readonly daylight: Daylight,
  ) {
    uniforms.setDaylight(daylight);
    uniforms.uMirror.value = this.mirror.texture;
    uniforms.uTrafficDistance.value = tier.trafficDistance;
    const defines = definesFor(tier, daylight);
    this.materials = createMaterials(uniforms, defines, tier.isLean);
    this.shadows = new Shadows(stage, uniforms, tier.shadows, daylight.toLight);
    this.finish = tier.isLean ? undefined : new Finish(stage, daylight.night);
    this.sky = new Sky(stage, uniforms, defines, tier.isLean);
  }

  draw({ camera, projection }: View, streamer: Streamer, origin: Vector3): void {
    const { stage, finish } = this;
    const { x: width, y: height } = this.uniforms.uViewport.value;
    const eye = camera.position;
    this.shadows.update(eye, streamer.shown, streamer.pendingChunks === 0, origin);

    stage.aim(camera, projection, origin);
    this.frustum.setFromProjectionMatrix(camera.viewMatrix(viewProjection).premultiply(projection));
    const visible = streamer.shown.filter((tile) => this.frustum.intersectsBox(tile.bounds));
    if (this.tier.mirrorDistance > 0 && visible.some((tile) => tile.has('water'))) {
      this.mirror.setSize(Math.ceil(width * MIRROR_SCALE), Math.ceil(height * MIRROR_SCALE));
      this.drawMirror(streamer.shown, eye, origin);
    }

    this.sky.trim(streamer.pendingChunks > 0 ? Math.PI : Math.atan(eye.y / (0.9 * this.uniforms.uViewDistance.value)));
    finish?.resize(width, height);
    stage.gl.setRenderTarget(finish?.scene ?? null);
    this.drawScene(visible, eye, origin);
    finish?.drawToCanvas();
  }

  dispose(): void {
    for (const part of [...Object.values(this.materials), this.shadows, this.sky, this.mirror, this.finish])
      part?.dispose();
  }

  /** The city upside down, for the water to look up by screen position. */
  private drawMirror(tiles: readonly Tile[], eye: Vector3, origin: Vector3): void {
    const boxRange = this.tier.boxRange * MIRROR_SCALE * MIRROR_SCALE;
    const mirroredEye = eye.clone().setY(-eye.y);
    this.uniforms.uBoxRange.value = boxRange;
    this.stage.gl.setRenderTarget(this.mirror);
    this.stage.gl.clear();
    this.stage.draw(
      tiles.map((tile) => {
        mirrored.copy(tile.bounds).min.y = -tile.bounds.max.y;
        mirrored.max.y = 0;
        const distance = mirrored.distanceToPoint(eye);
        if (distance > this.tier.mirrorDistance || !this.frustum.intersectsBox(mirrored)) return undefined;
        return tile.boxes(tile.facesSeenFrom('mirror', mirroredEye, boxRange), this.materials.mirroredBoxes, origin);
      }),
    );
  }

  /** Near things come first and the sky last, so that hidden pixels are never shaded. */
  private drawScene(tiles: readonly Tile[], eye: Vector3, origin: Vector3): void {
    const { materials, tier } = this;
    const layer = (name: Layer, from = tiles): (Drawable | undefined)[] =>
      from.map((tile) => tile.layer(name, materials[name], origin));
    const boxes = tiles.map((tile) => {
      const distance = tile.bounds.distanceToPoint(eye);
      const material = tier.isLean || distance < CLOSE_UP_DISTANCE ? materials.boxes : materials.distantBoxes;
      return tile.boxes(tile.facesSeenFrom('scene', eye, tier.boxRange), material, origin);
    });
    this.uniforms.uBoxRange.value = tier.boxRange;
    this.stage.gl.clear();
    this.stage.draw([
      ...this.movers.solid(materials),
      ...boxes,
      ...layer(
        'traffic',
        tiles.filter((tile) => tile.bounds.distanceToPoint(eye) < tier.trafficDistance),
      ),
      ...tiles.map((tile) =>
        tile.layer('ground', tile.order.level > 0 ? materials.distantGround : materials.ground, origin),
      ),
      ...layer('airfield'),
      ...layer('water'),
      this.sky.dome,
      this.movers.shadow(materials),
      this.movers.seeThrough(materials),
      ...layer('glideLights'),
      ...(this.daylight.night > 0 ? layer('lamps') : []),
    ]);
  }
}
