import { Vector3, Vector4, WebGLRenderer } from 'three';
import type { DrawReport } from '../app/telemetry';
import type { City } from '../world/city';
import type { Built } from './built';
import { isSoftware } from './context';
import { type Coverage, coverageOf } from './coverage';
import { Governor, type Rung } from './governor';
import { Clipmap } from './land/clipmap';
import type { Cabins } from './late';
import { Movers } from './movers';
import type { Picture } from './picture';
import { Pipeline } from './pipeline';
import { Pipelines } from './pipelines';
import { TIERS } from './quality';
import { Stage } from './stage';
import { Stillness } from './stillness';
import { StreamedCity } from './streamed-city';
import { type Builder, workerBuilder } from './tiles/worker-builder';
import { PERIOD, Uniforms } from './uniforms';
import { Atmosphere } from './weather/atmosphere';

const MOST_PIXEL_RATIO = 2;

export class Renderer {
  isLost = false;
  /** The picture's size on the page, in CSS pixels. */
  private readonly size: { width: number; height: number };
  private readonly stage: Stage;
  private readonly uniforms = new Uniforms();
  private readonly origin = new Vector3();
  private readonly movers = new Movers(this.uniforms, this.origin);
  private readonly build: Builder;
  private readonly clipmap = new Clipmap();
  private streamed: StreamedCity;
  private readonly governor: Governor;
  private rung: Rung;
  private readonly pipelines = new Pipelines(
    (...kind) => new Pipeline(this.stage, this.uniforms, this.movers, ...kind),
  );
  private readonly stillness = new Stillness();
  private awaitsLife = true;
  private cabins?: Cabins;
  private exposure?: { long: number; short: number; deliver: (png: Blob | null) => void };

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext, city: City, tell: (notice: string) => void) {
    this.build = workerBuilder(() =>
      tell('The city’s builder could not run in the background, so the game may stutter.'),
    );
    this.stage = new Stage(new WebGLRenderer({ canvas, context }), isSoftware(context));
    this.governor = new Governor(this.stage.isSoftware ? 'low' : 'high');
    this.rung = this.governor.rung;
    this.streamed = this.stream(city);
    this.size = { width: canvas.clientWidth || 1, height: canvas.clientHeight || 1 };
    new ResizeObserver(([{ contentRect }]) => {
      Object.assign(this.size, { width: contentRect.width || 1, height: contentRect.height || 1 });
    }).observe(canvas);
    canvas.addEventListener('webglcontextlost', () => {
      this.isLost = true;
      // The kept shadow maps went with the context, and the tiles' vertices. Those are built again while it is away.
      this.pipelines.clear();
      this.cabins?.clear();
      this.restream(this.streamed.city);
      this.exposure?.deliver(null);
      this.exposure = undefined;
    });
    canvas.addEventListener('webglcontextrestored', () => {
      this.isLost = false;
      this.clipmap.uploadAll();
    });
  }

  get aspect(): number {
    return this.size.width / this.size.height;
  }

  /** The share of the tiles wanted that are there. */
  get built(): number {
    return this.streamed.streamer.built;
  }

  /** What lies ahead is built, and the shaders are compiled. */
  get isReady(): boolean {
    return this.streamed.isBuiltAhead && this.pipelines.current !== undefined;
  }

  /** The sky has just come to need shaders that are still compiling. */
  get awaitsVariant(): boolean {
    return this.pipelines.current?.variants.isWaiting === true;
  }

  get report(): DrawReport {
    const { calls, triangles } = this.stage.gl.info.render;
    const { tier, resolution } = this.rung;
    return {
      pendingChunks: this.streamed.pending,
      quality: tier,
      resolution,
      isCompiling: this.isPreparing,
      drawCalls: calls,
      triangles,
    };
  }

  /** Fetches the dials, runway lights, life and weather. The game flies without them, so a failure is not reported. */
  async loadLife(): Promise<void> {
    const code = await import('./late').catch(() => undefined);
    this.movers.late = code?.load(this.stage, this.uniforms, this.origin);
    this.cabins = code && new code.Cabins(this.stage, this.uniforms);
    this.awaitsLife = false;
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
  prepare(picture: Picture): { coverage: Coverage; atmosphere: Atmosphere } {
    const { view, quality: asked, city } = picture;
    const { pipelines } = this;
    const quality = this.exposure ? 'high' : asked;
    const wanted = quality === 'auto' ? this.governor.rung : { tier: quality, resolution: 1 };
    const { geography } = city;
    const next = coverageOf(view, TIERS[wanted.tier], geography);
    const atmosphere = new Atmosphere(picture, next);
    pipelines.advance(atmosphere.variant);
    // The old rung holds until the new one's shaders are ready.
    if ((pipelines.current?.tier.name ?? wanted.tier) === wanted.tier) this.rung = wanted;
    const coverage = this.rung === wanted ? next : coverageOf(view, TIERS[this.rung.tier], geography);
    if (city.name !== this.streamed.city.name || city.land !== this.streamed.city.land) this.restream(city);
    this.streamed.update(picture, coverage, atmosphere.daylight.toLight);
    if (this.isLost) return { coverage, atmosphere };

    if (!this.uniforms.uNoise.value) this.sendTextures();
    pipelines.want(next.tier, geography.isFlat, atmosphere.variant, picture.mayChangeSky && !this.awaitsLife);
    this.movers.cabin = this.cabins?.fit(picture, TIERS[this.rung.tier]);
    this.stage.upload(this.streamed.streamer.takeArrivals().flatMap((tile) => tile.meshes));
    return { coverage, atmosphere };
  }

  /** `elapsed` is the real time since the last frame, in seconds. */
  draw(picture: Picture, elapsed: number): void {
    const { uniforms, origin, exposure, pipelines, stillness, movers } = this;
    this.stage.gl.info.reset();
    const { coverage, atmosphere } = this.prepare(picture);
    if (this.isLost) return;
    const { streamer, land, pending: pendingChunks, isSettled } = this.streamed;
    const { shown } = streamer;
    if (exposure && (!isSettled || this.isPreparing)) return;
    const pipeline = pipelines.current;
    if (exposure) pipeline?.shadows.forget();
    // The shaders for one projection, or one kind of land, cannot stand in for the other's.
    if (pipeline?.tier !== coverage.tier || pipeline.isFlat !== land.geography.isFlat) return;

    const size = this.canvasSize();
    const isWhole = coverage.parallel ? isSettled : pendingChunks === 0;
    const means = [
      pipeline.variants.current,
      exposure,
      shown,
      isWhole,
      pendingChunks,
      movers.late,
      movers.cabin,
      ...size,
    ];
    if (stillness.holds(picture, means) && !pipeline.shadows.isRedrawing) return;
    const isTelling = !picture.isStill && pendingChunks === 0 && !pipelines.isCompiling;
    if (picture.quality === 'auto' && isTelling) this.governor.observe(elapsed);

    this.resize(...size);
    origin.copy(coverage.centre).setY(0).divideScalar(PERIOD).round().multiplyScalar(PERIOD);
    uniforms.uTime.value = picture.time % PERIOD;
    atmosphere.publish(uniforms, origin, picture.time);
    const built = { land, tiles: shown, isWhole, atmosphere };
    movers.update(picture, coverage, built, elapsed);
    pipeline.draw(picture, coverage, built, origin);
    if (exposure) this.stage.gl.domElement.toBlob(exposure.deliver);
    else this.drawInset(picture, coverage, pipeline, built);
    this.exposure = undefined;
  }

  private get isPreparing(): boolean {
    return this.pipelines.isCompiling || this.awaitsLife || this.cabins?.isPreparing === true;
  }

  /** Sent whole while loading. In the first frame, each layer's clear and each mipmap would be one more software batch. */
  private sendTextures(): void {
    const { heights, colours, covers } = this.clipmap;
    for (const texture of [...this.uniforms.makeTextures(), heights, colours, covers])
      this.stage.gl.initTexture(texture);
  }

  private stream(city: City): StreamedCity {
    return new StreamedCity(city, TIERS[this.rung.tier], this.clipmap, this.build);
  }

  private restream(city: City): void {
    this.streamed.free();
    this.streamed = this.stream(city);
  }

  private drawInset(picture: Picture, main: Coverage, pipeline: Pipeline, built: Built): void {
    if (!picture.inset) return;
    const { view, box } = picture.inset;
    const area = new Vector4(box.left, this.size.height - box.top - box.height, box.width, box.height);
    const own = coverageOf(view, TIERS[this.rung.tier], picture.city.geography);
    // What is built and shadowed lies around the main view.
    const coverage = main.parallel ? { ...main, parallel: own.parallel } : own;
    this.movers.update({ ...picture, view, rush: undefined, side: picture.side && 'outside' }, coverage, built, 0);
    pipeline.drawInset(
      view,
      coverage,
      built,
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
