import { Vector3, Vector4, WebGLRenderer } from 'three';
import type { DrawReport } from '../app/telemetry';
import { type Coverage, coverageOf } from './coverage';
import { Governor, type Rung } from './governor';
import { Movers } from './movers';
import type { Picture } from './picture';
import { Pipeline } from './pipeline';
import { Pipelines } from './pipelines';
import { TIERS } from './quality';
import { Stage } from './stage';
import { Stillness } from './stillness';
import { Streamer, type TileBuilder } from './tiles/streamer';
import { workerBuilder } from './tiles/worker-builder';
import { PERIOD, Uniforms } from './uniforms';

/** The haze's optical depth at the tier's view distance, along the ground. */
const HAZE_DEPTH = 1.15;
const MOST_PIXEL_RATIO = 2;

/** Undefined where the browser has no WebGL 2. */
export function openContext(canvas: HTMLCanvasElement): WebGL2RenderingContext | undefined {
  return (
    canvas.getContext('webgl2', { alpha: false, antialias: false, powerPreference: 'high-performance' }) ?? undefined
  );
}

function isSoftware(context: WebGL2RenderingContext): boolean {
  const info = context.getExtension('WEBGL_debug_renderer_info');
  return /swiftshader|llvmpipe|software|basic render/i.test(
    context.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER),
  );
}

export class Renderer {
  isLost = false;
  /** The picture's size on the page, in CSS pixels. */
  private readonly size: { width: number; height: number };
  private readonly stage: Stage;
  private readonly uniforms = new Uniforms();
  private readonly origin = new Vector3();
  private readonly movers = new Movers(this.uniforms, this.origin);
  private readonly build: TileBuilder;
  private streamer: Streamer;
  private readonly governor: Governor;
  private readonly look = new Vector3();
  private rung: Rung;
  private readonly pipelines = new Pipelines(
    (tier, daylight) => new Pipeline(this.stage, this.uniforms, this.movers, tier, daylight),
  );
  private readonly stillness = new Stillness();
  private exposure?: { long: number; short: number; deliver: (png: Blob | null) => void };

  constructor(
    canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    city: string,
    tell: (notice: string) => void,
  ) {
    this.build = workerBuilder(() =>
      tell('The city’s builder could not run in the background, so the game may stutter.'),
    );
    this.stage = new Stage(new WebGLRenderer({ canvas, context }));
    this.stage.gl.setClearAlpha(0);
    this.governor = new Governor(isSoftware(context) ? 'low' : 'high');
    this.rung = this.governor.rung;
    this.streamer = new Streamer(city, TIERS[this.rung.tier], this.build);
    this.size = { width: canvas.clientWidth || 1, height: canvas.clientHeight || 1 };
    new ResizeObserver(([{ contentRect }]) => {
      Object.assign(this.size, { width: contentRect.width || 1, height: contentRect.height || 1 });
    }).observe(canvas);
    canvas.addEventListener('webglcontextlost', () => {
      this.isLost = true;
      // The kept shadow maps went with the context.
      this.pipelines.clear();
      this.exposure?.deliver(null);
      this.exposure = undefined;
    });
    canvas.addEventListener('webglcontextrestored', () => {
      this.isLost = false;
      this.stage.gl.setClearAlpha(0);
    });
  }

  get aspect(): number {
    return this.size.width / this.size.height;
  }

  /** The share of the tiles wanted that are there. */
  get built(): number {
    return this.streamer.built;
  }

  /** The first view is built, and its shaders are compiled. */
  get isReady(): boolean {
    return this.streamer.pendingChunks === 0 && this.pipelines.current !== undefined;
  }

  get report(): DrawReport {
    const { calls, triangles } = this.stage.gl.info.render;
    const { tier, resolution } = this.rung;
    return {
      pendingChunks: this.streamer.pendingChunks,
      quality: tier,
      resolution,
      isCompiling: this.pipelines.isCompiling,
      drawCalls: calls,
      triangles,
    };
  }

  /** The next picture at the best quality, as a PNG whose sides fit within these. Null if it is not or cannot be made. */
  photograph(long: number, short: number, cancel: AbortSignal): Promise<Blob | null> {
    return new Promise((deliver) => {
      this.exposure = { long, short, deliver };
      cancel.onabort = (): void => {
        this.exposure = undefined;
        deliver(null);
      };
    });
  }

  /** Streams the city and compiles the shaders for a picture without drawing it, which leaves the processor to those. */
  prepare({ view, quality: asked, city, home, hour }: Picture): Coverage {
    const { pipelines } = this;
    const quality = this.exposure ? 'high' : asked;
    const wanted = quality === 'auto' ? this.governor.rung : { tier: quality, resolution: 1 };
    if (!this.isLost) pipelines.want(coverageOf(view, TIERS[wanted.tier]).tier, hour);
    // The old rung holds until the new one's shaders are ready.
    if ((pipelines.current?.tier.name ?? wanted.tier) === wanted.tier) this.rung = wanted;
    const coverage = coverageOf(view, TIERS[this.rung.tier]);
    if (city.name !== this.streamer.city) {
      this.streamer.free();
      this.streamer = new Streamer(city.name, coverage.tier, this.build);
    }
    this.streamer.update(coverage.centre, this.look.copy(view.camera.n).negate(), coverage.tier, home);
    return coverage;
  }

  /** `elapsed` is the real time since the last frame, in seconds. */
  draw(picture: Picture, elapsed: number): void {
    const { uniforms, origin, exposure, pipelines, stillness } = this;
    this.stage.gl.info.reset();
    if (this.isLost) return;
    const coverage = this.prepare(picture);
    const { shown, isSettled, pendingChunks } = this.streamer;
    if (exposure && (!isSettled || pipelines.isCompiling)) return;
    // A new one draws its shadows afresh.
    if (exposure) pipelines.renew();
    const pipeline = pipelines.current;
    // One projection's shaders cannot stand in for the other's.
    if (pipeline?.tier !== coverage.tier) return;

    const size = this.canvasSize();
    const isWhole = coverage.parallel ? isSettled : pendingChunks === 0;
    if (stillness.holds(picture, [pipeline, shown, isWhole, ...size]) && !pipeline.isRedrawing) return;
    const isTelling = !picture.isStill && pendingChunks === 0 && !pipelines.isCompiling;
    if (picture.quality === 'auto' && isTelling) this.governor.observe(elapsed);

    this.resize(...size);
    pipeline.light();
    origin.copy(coverage.centre).setY(0).divideScalar(PERIOD).round().multiplyScalar(PERIOD);
    uniforms.uTime.value = picture.time % PERIOD;
    // Lit windows carry further than sunlit walls, so the night can bear a thicker haze, which gives it depth.
    const depth = HAZE_DEPTH * (1 + 0.5 * pipeline.daylight.night ** 2);
    uniforms.uHazeDensity.value = depth / Math.max(pipeline.tier.viewDistance, TIERS.medium.viewDistance);
    this.movers.update(picture, pipeline.tier);
    pipeline.draw(picture, coverage, shown, isWhole, origin);
    if (exposure) this.stage.gl.domElement.toBlob(exposure.deliver);
    else this.drawInset(picture, coverage, pipeline);
    this.exposure = undefined;
  }

  private drawInset(picture: Picture, main: Coverage, pipeline: Pipeline): void {
    if (!picture.inset) return;
    const { view, box } = picture.inset;
    const area = new Vector4(box.left, this.size.height - box.top - box.height, box.width, box.height);
    const own = coverageOf(view, TIERS[this.rung.tier]);
    // What is built and shadowed lies around the main view.
    const coverage = main.parallel ? { ...main, parallel: own.parallel } : own;
    this.movers.update({ ...picture, view, rush: undefined, side: picture.side && 'outside' }, pipeline.tier);
    pipeline.drawInset(
      view,
      coverage,
      this.streamer.shown,
      area.multiplyScalar(this.uniforms.uViewport.value.x / this.size.width),
      this.origin,
    );
  }

  private canvasSize(): [number, number] {
    const { exposure } = this;
    const { width, height } = this.size;
    const most = Math.sqrt(TIERS[this.rung.tier].mostPixels / (width * height));
    const scale = exposure
      ? Math.min(exposure.long / Math.max(width, height), exposure.short / Math.min(width, height))
      : Math.min(devicePixelRatio, MOST_PIXEL_RATIO, most) * this.rung.resolution;
    const [x, y] = [width, height].map((length) => Math.max(1, Math.floor(length * scale + 1e-6)));
    return [x, y];
  }

  private resize(x: number, y: number): void {
    const viewport = this.uniforms.uViewport.value;
    if (viewport.x === x && viewport.y === y) return;
    viewport.set(x, y);
    this.stage.gl.setSize(x, y, false);
  }
}
