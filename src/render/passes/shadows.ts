// The city does not move, so shadow maps are kept, and redrawn only when the eye or the light has left them behind.
// The cascades share one atlas with a spare slot. A redraw fills the spare over several frames, then swaps it in.
import {
  DepthTexture,
  LessEqualCompare,
  LinearFilter,
  Matrix4,
  type Mesh,
  RedFormat,
  UnsignedShortType,
  type Vector3,
  WebGLRenderTarget,
} from 'three';
import { AxisCamera } from '../../camera/axis-camera';
import { SKYLINE_LIMIT } from '../../world/chunk';
import type { Built } from '../built';
import type { Tier } from '../quality';
import { shader } from '../shader';
import { Sight } from '../sight';
import type { Stage } from '../stage';
import type { Tile } from '../tiles/tile';
import type { Uniforms } from '../uniforms';

/** A map covers this much more than its cascade's reach, which is how far the eye may move before it runs out. */
const MARGIN = 0.25;
const REDRAW_AFTER = 0.5 * MARGIN;
/** In radians. A light that has moved by the first counts as an eye that has strayed that far, and by the second as a jump. */
const TURN = { redraw: 0.0005, jump: 0.03 } as const;
const MOST_DRAWS_PER_FRAME = 3;
/** In texels: a smaller box would only flicker in the map. */
const SMALLEST_CASTER = 2.5;

interface ShadowMap {
  readonly slot: number;
  /** At sea level. */
  readonly centre: Vector3;
  readonly toLight: Vector3;
  readonly camera: AxisCamera;
  readonly projection: Matrix4;
  /** In metres. */
  readonly texel: number;
}

interface Redraw {
  readonly cascade: number;
  readonly map: ShadowMap;
  readonly casters: Tile[];
}

const [scratch, toSlot] = [new Matrix4(), new Matrix4()];

export class Shadows {
  readonly material = shader('shadow', {}, { colorWrite: false });
  /** In the last frame, a cascade still lagged behind the eye. */
  isRedrawing = false;
  private readonly atlas: WebGLRenderTarget;
  private readonly settings: Tier['shadows'];
  private readonly rows: number;
  private readonly maps: ShadowMap[] = [];
  private redraw?: Redraw;
  /** The cascades that were drawn while some of the city was missing. */
  private readonly incomplete = new Set<number>();

  constructor(
    private readonly stage: Stage,
    private readonly uniforms: Uniforms,
    settings: Tier['shadows'],
  ) {
    this.settings = { ...settings, texels: Math.min(settings.texels, stage.gl.capabilities.maxTextureSize / 2) };
    const { texels, reaches } = this.settings;
    this.rows = Math.ceil((reaches.length + 1) / 2);
    const depthTexture = new DepthTexture(2 * texels, this.rows * texels, UnsignedShortType);
    depthTexture.compareFunction = LessEqualCompare;
    depthTexture.minFilter = depthTexture.magFilter = LinearFilter;
    this.atlas = new WebGLRenderTarget(2 * texels, this.rows * texels, { format: RedFormat, depthTexture });
    this.atlas.scissorTest = true;
  }

  update(eye: Vector3, { land, tiles, isWhole }: Built, origin: Vector3): void {
    const { reaches } = this.settings;
    const strayed = (map?: ShadowMap): number =>
      map ? Math.hypot(map.centre.x - eye.x, map.centre.z - eye.z) : Infinity;
    const strays = reaches.map((reach, i) => strayed(this.maps[i]) / reach);
    const toLight = this.uniforms.uToLight.value;
    const begin = (cascade: number): void => {
      this.begin(cascade, eye.clone().setY(land.geography.groundAt(eye.x, eye.z)), toLight, tiles);
      if (isWhole) this.incomplete.delete(cascade);
      else this.incomplete.add(cascade);
    };
    // After a jump, or once the city is first whole, a wrong shadow would show: these are redrawn at once.
    reaches.forEach((_, cascade) => {
      const turn = this.maps[cascade]?.toLight.distanceTo(toLight) ?? 0;
      const isNear = strays[cascade] < 2 * MARGIN && turn < TURN.jump;
      strays[cascade] += (REDRAW_AFTER * turn) / TURN.redraw;
      if (isNear && !(isWhole && this.incomplete.has(cascade))) return;
      begin(cascade);
      this.continue(Infinity, Infinity);
      strays[cascade] = 0;
    });
    if (this.redraw?.casters.some((tile) => tile.isFreed)) begin(this.redraw.cascade);
    const furthest = Math.max(...strays);
    if (!this.redraw && furthest > REDRAW_AFTER) begin(strays.indexOf(furthest));
    this.isRedrawing = this.redraw !== undefined;
    this.continue(this.settings.trianglesPerFrame, MOST_DRAWS_PER_FRAME);
    this.publish(origin);
  }

  /** Every map is drawn afresh in the next frame. */
  forget(): void {
    this.maps.length = 0;
    this.redraw = undefined;
  }

  dispose(): void {
    this.atlas.dispose();
    this.material.dispose();
  }

  private begin(cascade: number, ground: Vector3, toLight: Vector3, tiles: readonly Tile[]): void {
    const { texels, reaches } = this.settings;
    const radius = reaches[cascade] * (1 + MARGIN);
    const level = Math.sqrt(1 - toLight.y ** 2);
    const halfHeight = radius * toLight.y + (SKYLINE_LIMIT / 2) * level;
    const centre = ground.clone().setY(0);
    // On high ground it holds what stands there, and some of the valley below.
    const middle = ground.clone().setY(Math.max(SKYLINE_LIMIT / 2, ground.y + SKYLINE_LIMIT / 6));
    const camera = new AxisCamera().lookAt(middle, middle.clone().sub(toLight));
    // On a whole number of texels, a redrawn map has the same edges as the last one.
    const excess = (distance: number, half: number): number => distance % ((2 * half) / texels);
    camera.truck(-excess(middle.dot(camera.u), radius)).pedestal(-excess(middle.dot(camera.v), halfHeight));

    const depth = radius + SKYLINE_LIMIT;
    const towardLight = depth + SKYLINE_LIMIT / toLight.y;
    const projection = new Matrix4().makeOrthographic(-radius, radius, halfHeight, -halfHeight, -towardLight, depth);
    const sight = new Sight().aim(camera.viewMatrix(scratch).premultiply(projection), middle);
    const slot = [...reaches.keys(), reaches.length].find((i) => this.maps.every((map) => map.slot !== i)) ?? 0;
    const map = { slot, centre, toLight, camera, projection, texel: (2 * radius) / texels };
    this.redraw = { cascade, map, casters: tiles.filter((tile) => sight.sees(tile.bounds)) };
    this.target(slot);
    this.stage.gl.clear(false, true, false);
  }

  private continue(triangles: number, draws: number): void {
    if (!this.redraw) return;
    const { cascade, map, casters } = this.redraw;
    const smallest = Math.max(this.settings.smallestCaster, SMALLEST_CASTER * map.texel);
    const batch: Mesh[] = [];
    for (let spent = 0; batch.length < draws && spent < triangles; ) {
      const tile = casters.pop();
      if (!tile) break;
      const mesh = tile.boxesLit(map.toLight, smallest, this.material, map.centre);
      if (!mesh) continue;
      batch.push(mesh);
      spent += mesh.geometry.drawRange.count / 3;
    }
    this.target(map.slot);
    this.stage.aim(map.camera, map.projection, map.centre);
    this.stage.draw(batch);
    if (casters.length > 0) return;
    this.maps[cascade] = map;
    this.redraw = undefined;
  }

  private target(slot: number): void {
    const { texels } = this.settings;
    this.atlas.scissor.copy(this.atlas.viewport.set((slot % 2) * texels, (slot >> 1) * texels, texels, texels));
    this.stage.gl.setRenderTarget(this.atlas);
  }

  private publish(origin: Vector3): void {
    const [width, height] = [1 / 2, 1 / this.rows];
    const { uShadowMap, uShadowTexel, uCascades, uCascadeSizes } = this.uniforms;
    uShadowMap.value = this.atlas.depthTexture;
    uShadowTexel.value.set(1 / this.atlas.width, 1 / this.atlas.height);
    this.maps.forEach(({ slot, camera, projection, texel }, i) => {
      const [across, up] = [((slot % 2) + 0.5) * width, ((slot >> 1) + 0.5) * height];
      toSlot.makeScale(width / 2, height / 2, 0.5).setPosition(across, up, 0.5);
      camera
        .viewMatrix(scratch, origin)
        .premultiply(projection)
        .premultiply(toSlot)
        .toArray(uCascades.value, 16 * i);
      uCascadeSizes.value.set([this.settings.reaches[i], texel, up, 2 / height], 4 * i);
    });
  }
}
