import { DepthTexture, type Material, MathUtils, type Texture, Vector2, Vector3, WebGLRenderTarget } from 'three';
import type { View } from '../../camera/view';
import type { Rush } from '../picture';
import { type ScreenTriangle, screenTriangle } from '../screen-triangle';
import { shader } from '../shader';
import type { Stage } from '../stage';
import type { Uniforms } from '../uniforms';

/** The glow is gathered at the first of these fractions of the picture's width, and blurred down through the rest. */
const SHRINKS = [4, 8, 16, 32];
const SPREAD_SHRINK = 8;
/** The shutter is open for up to this many seconds, as the speed rises from the first to the second m/s. */
const SHUTTER = { seconds: 0.022, from: 35, full: 110 } as const;

const plainTarget = (): WebGLRenderTarget => new WebGLRenderTarget(1, 1, { depthBuffer: false });

/** Holds the scene while it is drawn, then brings it to the canvas with smooth edges, motion blur, and a glow round its lights. */
export class Finish {
  readonly scene = new WebGLRenderTarget(1, 1, { depthTexture: new DepthTexture(1, 1) });
  private readonly blurs = SHRINKS.map(plainTarget);
  private readonly glow = plainTarget();
  private readonly inputs = {
    uSource: { value: null as Texture | null },
    uTexel: { value: new Vector2() },
    uWide: { value: this.blurs[2].texture },
    uWidest: { value: this.blurs[3].texture },
    uDepth: { value: this.scene.depthTexture },
    uTravel: { value: new Vector3() },
    uLens: { value: new Vector2() },
    uGlow: { value: this.glow.texture },
  };
  private readonly passes: Record<'gather' | 'shrink' | 'spread' | 'still' | 'rushing', ScreenTriangle>;

  constructor(
    private readonly stage: Stage,
    { uNight, uViewport }: Uniforms,
  ) {
    const pass = (name: string, defines = {}): ScreenTriangle =>
      screenTriangle(
        shader(name, { ...this.inputs, uNight, uViewport }, { defines, depthTest: false, depthWrite: false }),
      );
    this.passes = {
      gather: pass('glow', { GATHER: true }),
      shrink: pass('glow'),
      spread: pass('glow', { SPREAD: true }),
      still: pass('compose'),
      rushing: pass('compose', { BLURRED: true }),
    };
  }

  get materials(): Material[] {
    return Object.values(this.passes).map(({ material }) => material);
  }

  resize({ x: width, y: height }: Vector2): void {
    const scale = (target: WebGLRenderTarget, shrink: number): void =>
      target.setSize(Math.ceil(width / shrink), Math.ceil(height / shrink));
    scale(this.scene, 1);
    scale(this.glow, SPREAD_SHRINK);
    for (const [i, blur] of this.blurs.entries()) scale(blur, SHRINKS[i]);
  }

  /** What is near smears as the eye goes by, as much as `strength` asks. With no rush, nothing does. */
  drawToCanvas({ camera, projection: { elements } }: View, rush: Rush | undefined, strength: number): void {
    const { passes, blurs, scene, inputs } = this;
    for (const [i, blur] of blurs.entries())
      this.run(i === 0 ? passes.gather : passes.shrink, blurs[i - 1] ?? scene, blur);
    this.run(passes.spread, blurs[1], this.glow);

    const travel = rush ? camera.toLocal(inputs.uTravel.value.copy(rush.velocity)) : inputs.uTravel.value.setScalar(0);
    const open = strength * SHUTTER.seconds * MathUtils.smoothstep(travel.length(), SHUTTER.from, SHUTTER.full);
    travel.multiply({ x: elements[0] * open, y: elements[5] * open, z: -open });
    inputs.uLens.value.set(elements[10], elements[14]);
    this.run(open > 0 ? passes.rushing : passes.still, scene, null);
  }

  dispose(): void {
    for (const target of [this.scene, this.glow, ...this.blurs]) target.dispose();
    for (const material of this.materials) material.dispose();
  }

  private run(pass: ScreenTriangle, source: WebGLRenderTarget, target: WebGLRenderTarget | null): void {
    this.inputs.uSource.value = source.texture;
    if (target) this.inputs.uTexel.value.set(1 / target.width, 1 / target.height);
    this.stage.gl.setRenderTarget(target);
    this.stage.draw([pass]);
  }
}
