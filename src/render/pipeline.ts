import { Box3, Frustum, type Vector3, Vector4, WebGLRenderTarget } from 'three';
import type { View } from '../camera/view';
import type { Built } from './built';
import type { Coverage } from './coverage';
import type { Materials } from './materials';
import type { Movers } from './movers';
import { CloudPass } from './passes/clouds';
import { Finish } from './passes/finish';
import { GroundPass } from './passes/ground';
import { Shadows } from './passes/shadows';
import { SkyPass } from './passes/sky';
import type { Picture } from './picture';
import { CLOSE_UP_DISTANCE, SUNK_FROM, type Tier } from './quality';
import type { Stage } from './stage';
import { LampField } from './tiles/lamp-field';
import type { Drawable, Pass, Tile } from './tiles/tile';
import type { Layer } from './tiles/tile-data';
import type { Uniforms } from './uniforms';
import { Variants } from './variants';

/** The mirror has this share of the picture's width and height, and of its detail. */
const MIRROR_SCALE = 0.5;

const mirrored = new Box3();

/** A parallel view sees the faces that an eye very far back along its rays would. */
function eyeOf({ centre, parallel }: Coverage): Vector3 {
  return parallel ? centre.clone().addScaledVector(parallel.sight, -1e5) : centre.clone();
}

/**
 * The passes of one frame, for one tier and kind of land. A change of either, or a lost context, makes a new one.
 * It touches nothing that is shared until it draws, so the one before it can go on while its shaders compile.
 */
export class Pipeline {
  readonly variants: Variants;
  readonly shadows: Shadows;
  private readonly finish?: Finish;
  private readonly mirror = new WebGLRenderTarget();
  private readonly sky: SkyPass;
  private readonly clouds: CloudPass;
  private readonly ground: GroundPass;
  private readonly lamps = new LampField();
  private readonly frustum = new Frustum();

  constructor(
    private readonly stage: Stage,
    private readonly uniforms: Uniforms,
    private readonly movers: Movers,
    readonly tier: Tier,
    readonly isFlat: boolean,
  ) {
    this.ground = new GroundPass(tier, isFlat);
    this.shadows = new Shadows(stage, uniforms, tier.shadows);
    this.finish = tier.isLean ? undefined : new Finish(stage, uniforms);
    this.sky = new SkyPass(tier.isParallel);
    this.clouds = new CloudPass(tier);
    const others = [this.shadows.material, ...(this.finish?.materials ?? [])];
    this.variants = new Variants(stage, uniforms, tier, isFlat, others);
  }

  draw({ view, rush, speedEffects }: Picture, coverage: Coverage, built: Built, origin: Vector3): void {
    const { land, tiles, isWhole } = built;
    const { stage, finish } = this;
    const { x: width, y: height } = this.uniforms.uViewport.value;
    this.uniforms.uSkylineRange.value = this.tier.skylineRange;
    this.uniforms.uTrafficDistance.value = this.tier.trafficDistance;
    this.shadows.update(
      coverage.centre.clone().setY(land.geography.groundAt(coverage.centre.x, coverage.centre.z)),
      tiles,
      isWhole,
      origin,
    );
    const visible = this.aim(view, coverage, built, origin);
    this.uniforms.uMirror.value = this.mirror.texture;
    if (
      this.tier.mirrorDistance > 0 &&
      (this.uniforms.uWet.value > 0 || this.ground.hasSea || visible.some((tile) => tile.has('water')))
    ) {
      this.mirror.setSize(Math.ceil(width * MIRROR_SCALE), Math.ceil(height * MIRROR_SCALE));
      this.drawMirror(built, coverage, origin);
    }
    finish?.resize(width, height);
    stage.gl.setRenderTarget(finish?.scene ?? null);
    this.drawScene('scene', built, visible, coverage, origin);
    finish?.blur(view, rush, speedEffects);
    finish?.drawToCanvas();
  }

  /** A second view of the same place, over part of the picture. It has no mirror, edge blending or glow. */
  drawInset(view: View, coverage: Coverage, built: Built, area: Vector4, origin: Vector3): void {
    const { gl } = this.stage;
    const whole = gl.getViewport(new Vector4());
    this.uniforms.uMirror.value = null;
    gl.setViewport(area);
    gl.setScissor(area);
    gl.setScissorTest(true);
    this.drawScene('inset', built, this.aim(view, coverage, { ...built, isWhole: false }, origin), coverage, origin);
    gl.setScissorTest(false);
    gl.setViewport(whole);
  }

  dispose(): void {
    for (const part of [
      this.variants,
      this.clouds,
      this.shadows,
      this.sky,
      this.ground,
      this.mirror,
      this.lamps,
      this.finish,
    ])
      part?.dispose();
  }

  /** A pipeline takes over only once it has a set. */
  private get materials(): Materials {
    return this.variants.current as Materials;
  }

  /** Returns the tiles in view. */
  private aim(view: View, coverage: Coverage, { land, tiles, isWhole, atmosphere }: Built, origin: Vector3): Tile[] {
    const { uniforms } = this;
    const { centre, reach, parallel } = coverage;
    land.publish(uniforms, coverage, origin);
    uniforms.uEye.value.subVectors(centre, origin);
    uniforms.uViewDistance.value = reach;
    uniforms.uSight.value = parallel?.sight ?? view.camera.n;
    uniforms.uAway.value = parallel?.away ?? 0;
    // The ground has pinholes, which under a deck or a fog would be black specks with no sky behind them.
    const isCovered = isWhole && centre.y > 0 && !atmosphere.variant.VEILED;
    this.sky.trim(isCovered ? Math.atan(centre.y / (0.9 * uniforms.uLandDistance.value)) : Math.PI);
    this.stage.aim(view.camera, view.projection, origin);
    this.frustum.setFromProjectionMatrix(view.matrix);
    this.ground.aim(land, coverage, this.frustum, origin);
    this.clouds.aim(land.geography, atmosphere, centre, this.frustum, origin);
    return tiles.filter((tile) => this.frustum.intersectsBox(tile.bounds));
  }

  /** The city upside down, for the water and wet streets to look up by screen position. */
  private drawMirror({ land, tiles }: Built, coverage: Coverage, origin: Vector3): void {
    const boxRange = this.tier.boxRange * MIRROR_SCALE * MIRROR_SCALE;
    const mirroredEye = eyeOf(coverage);
    const plane = this.uniforms.uMirrorLevel.value;
    mirroredEye.y = 2 * plane - mirroredEye.y;
    this.uniforms.uBoxRange.value = boxRange;
    this.stage.gl.setRenderTarget(this.mirror);
    this.stage.gl.clear();
    this.stage.draw([
      ...tiles.map((tile) => {
        mirrored.copy(tile.bounds).min.y = -tile.bounds.max.y;
        mirrored.max.y = plane;
        const distance = mirrored.distanceToPoint(coverage.centre);
        if (distance > this.tier.mirrorDistance || !this.frustum.intersectsBox(mirrored)) return undefined;
        return tile.boxes(tile.facesSeenFrom('mirror', mirroredEye, boxRange), this.materials.mirroredBoxes, origin);
      }),
      this.ground.drawnMirrored(land, coverage, this.frustum, origin, this.materials),
    ]);
  }

  /** Near things come first and the sky last, so that hidden pixels are never shaded. */
  private drawScene(
    pass: Pass,
    { land, atmosphere }: Built,
    tiles: readonly Tile[],
    coverage: Coverage,
    origin: Vector3,
  ): void {
    const { materials, tier } = this;
    const { centre, parallel } = coverage;
    const { night } = atmosphere.daylight;
    const eye = eyeOf(coverage);
    const layer = (name: Layer, from = tiles): (Drawable | undefined)[] =>
      from.map((tile) => tile.layer(name, materials[name], origin));
    const boxes = tiles.map((tile) => {
      const distance = parallel?.away ?? tile.bounds.distanceToPoint(eye);
      const material = tier.isLean || distance < CLOSE_UP_DISTANCE ? materials.boxes : materials.distantBoxes;
      return tile.boxes(tile.facesSeenFrom(pass, eye, tier.boxRange), material, origin);
    });
    this.uniforms.uBoxRange.value = tier.boxRange;
    this.stage.gl.clear();
    this.stage.draw([
      ...this.movers.solid(materials),
      ...boxes,
      ...layer(
        'traffic',
        tiles.filter((tile) => tile.bounds.distanceToPoint(centre) < tier.trafficDistance),
      ),
      ...tiles.map((tile) =>
        tile.layer('ground', tile.order.level > 0 ? materials.distantGround : materials.ground, origin),
      ),
      ...layer('airfield'),
      ...layer('water'),
      parallel
        ? undefined
        : land.skyline.drawn(
            materials.skyline,
            centre,
            this.frustum,
            SUNK_FROM * coverage.reach,
            tier.skylineRange,
            origin,
          ),
      ...this.ground.drawn(materials),
      this.clouds.solid(materials),
      ...this.sky.drawn(materials, night, this.uniforms.uHeavens.value > 0 ? tier.particles : 0),
      ...this.movers.shading(materials),
      night > 0 ? this.lamps.drawn(tiles, materials.lamps, origin) : undefined,
      ...this.movers.runwayLights(materials),
      ...this.clouds.seeThrough(materials, atmosphere.wisps > 0),
      ...this.movers.seeThrough(materials),
    ]);
  }
}
