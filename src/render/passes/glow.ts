import { type Texture, Vector2, WebGLRenderTarget } from 'three';
import { type ScreenTriangle, screenTriangle } from '../screen-triangle';
import { shader } from '../shader';
import type { Stage } from '../stage';

/** The glow is gathered at these fractions of the picture's width. */
const SHRINKS = [4, 8, 16, 32];

/** The scene is drawn multisampled, with its overbright light in alpha. That light is blurred and laid back over it. */
export class Glow {
  readonly scene: WebGLRenderTarget;
  private readonly blurs = SHRINKS.map(() => new WebGLRenderTarget(1, 1, { depthBuffer: false }));
  private readonly inputs = {
    uSource: { value: null as Texture | null },
    uTexel: { value: new Vector2() },
    uBlurs: { value: this.blurs.map((blur) => blur.texture) },
  };
  private readonly gather = this.pass('blur', { GATHER: true });
  private readonly blur = this.pass('blur');
  private readonly compose = this.pass('compose');

  constructor(
    private readonly stage: Stage,
    samples: number,
  ) {
    this.scene = new WebGLRenderTarget(1, 1, { samples, resolveDepthBuffer: false });
  }

  resize(width: number, height: number): void {
    this.scene.setSize(width, height);
    this.blurs.forEach((blur, i) => {
      blur.setSize(Math.ceil(width / SHRINKS[i]), Math.ceil(height / SHRINKS[i]));
    });
  }

  drawToCanvas(): void {
    this.blurs.forEach((blur, i) => {
      this.inputs.uTexel.value.set(1 / blur.width, 1 / blur.height);
      this.run(i === 0 ? this.gather : this.blur, this.blurs[i - 1] ?? this.scene, blur);
    });
    this.run(this.compose, this.scene, null);
  }

  dispose(): void {
    for (const target of [this.scene, ...this.blurs]) target.dispose();
    for (const { material } of [this.gather, this.blur, this.compose]) material.dispose();
  }

  private pass(name: string, defines = {}): ScreenTriangle {
    return screenTriangle(shader(name, this.inputs, { defines, depthTest: false, depthWrite: false }));
  }

  private run(pass: ScreenTriangle, source: WebGLRenderTarget, target: WebGLRenderTarget | null): void {
    this.inputs.uSource.value = source.texture;
    this.stage.gl.setRenderTarget(target);
    this.stage.draw([pass]);
  }
}
