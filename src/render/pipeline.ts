import { type Vector3, Vector4 } from 'three';
import type { View } from '../camera/view';
import type { Built } from './built';
import type { Coverage } from './coverage';
import type { Materials } from './materials';
import type { Movers } from './movers';
import { Finish } from './passes/finish';
import { MirrorPass } from './passes/mirror';
import { ScenePass } from './passes/scene';
import { Shadows } from './passes/shadows';
import type { Picture } from './picture';
import type { Tier } from './quality';
import type { Stage } from './stage';
import type { Uniforms } from './uniforms';
import { Variants } from './variants';

/**
 * The passes of one frame, for one tier and kind of land. A change of either, or a lost context, makes a new one.
 * It touches nothing that is shared until it draws, so the one before it can go on while its shaders compile.
 */
export class Pipeline {
  readonly variants: Variants;
  readonly shadows: Shadows;
  private readonly mirror?: MirrorPass;
  private readonly scene: ScenePass;
  private inset?: ScenePass;
  private readonly finish?: Finish;

  constructor(
    private readonly stage: Stage,
    private readonly uniforms: Uniforms,
    private readonly movers: Movers,
    readonly tier: Tier,
    readonly isFlat: boolean,
  ) {
    this.shadows = new Shadows(stage, uniforms, tier.shadows);
    this.mirror = tier.mirrorDistance > 0 ? new MirrorPass(stage, uniforms, tier) : undefined;
    this.scene = new ScenePass('scene', uniforms, tier, isFlat);
    this.finish = tier.isLean ? undefined : new Finish(stage, uniforms);
    const others = [this.shadows.material, ...(this.finish?.materials ?? [])];
    this.variants = new Variants(stage, uniforms, tier, isFlat, others);
  }

  draw({ view, rush, speedEffects }: Picture, coverage: Coverage, built: Built, origin: Vector3): void {
    const { uniforms, scene, mirror, finish } = this;
    this.shadows.update(coverage.centre, built, origin);
    this.aim(scene, view, coverage, built, origin);
    const toWater = uniforms.uWet.value > 0 ? 0 : scene.toWater;
    if (toWater < Infinity) mirror?.draw(view, coverage, built, toWater, this.materials, origin);
    uniforms.uMirror.value = mirror?.target.texture ?? null;
    finish?.resize(uniforms.uViewport.value);
    this.stage.gl.setRenderTarget(finish?.scene ?? null);
    this.drawScene(scene, built);
    finish?.drawToCanvas(view, rush, speedEffects);
  }

  /** A second view of the same place, over part of the picture. It has no mirror, edge blending or glow. */
  drawInset(view: View, coverage: Coverage, built: Built, area: Vector4, origin: Vector3): void {
    const { gl } = this.stage;
    const whole = gl.getViewport(new Vector4());
    this.inset ??= new ScenePass('inset', this.uniforms, this.tier, this.isFlat);
    this.uniforms.uMirror.value = null;
    gl.setViewport(area);
    gl.setScissor(area);
    gl.setScissorTest(true);
    this.aim(this.inset, view, coverage, { ...built, isWhole: false }, origin);
    this.drawScene(this.inset, built);
    gl.setScissorTest(false);
    gl.setViewport(whole);
  }

  dispose(): void {
    for (const part of [this.variants, this.shadows, this.mirror, this.scene, this.inset, this.finish]) part?.dispose();
  }

  /** A pipeline takes over only once it has a set. */
  private get materials(): Materials {
    return this.variants.current as Materials;
  }

  private aim(pass: ScenePass, view: View, coverage: Coverage, built: Built, origin: Vector3): void {
    const { uniforms, tier } = this;
    const { centre, reach, parallel } = coverage;
    built.land.publish(uniforms, coverage, origin);
    uniforms.uEye.value.subVectors(centre, origin);
    uniforms.uViewDistance.value = reach;
    uniforms.uSight.value = parallel?.sight ?? view.camera.n;
    uniforms.uAway.value = parallel?.away ?? 0;
    uniforms.uSkylineRange.value = tier.skylineRange;
    uniforms.uTrafficDistance.value = tier.trafficDistance;
    this.stage.aim(view.camera, view.projection, origin);
    pass.aim(view, coverage, built, this.materials, origin);
  }

  private drawScene(pass: ScenePass, built: Built): void {
    this.uniforms.uBoxRange.value = this.tier.boxRange;
    this.stage.clear(built.atmosphere.groundColour);
    this.stage.drawInBatches(pass.drawn(built, this.movers, this.materials));
  }
}
