// An aeroplane from its seat. All of it is drawn along the craft's own axes, so nothing trembles far from the origin.
import {
  BackSide,
  DepthTexture,
  Frustum,
  LessEqualCompare,
  LinearFilter,
  type Material,
  Matrix4,
  type Object3D,
  OneFactor,
  OneMinusSrcAlphaFactor,
  type Plane,
  RedFormat,
  Sphere,
  type Texture,
  UnsignedShortType,
  Vector3,
  WebGLRenderTarget,
} from 'three';
import { AxisCamera, invertRigid } from '../../camera/axis-camera';
import type { Units } from '../../core/units';
import type { Cockpit } from '../../crafts/cockpit';
import { cockpitIn } from '../../crafts/cockpits';
import type { Craft } from '../../crafts/craft';
import type { Livery } from '../../crafts/livery';
import { placingOf } from '../../crafts/placing';
import type { Figure } from '../../sim/figure';
import { readingsOf } from '../../sim/readings';
import { LooseBoxes } from '../loose-boxes';
import { blend } from '../materials';
import type { Picture } from '../picture';
import type { Tier } from '../quality';
import { addSources, shader } from '../shader';
import type { Stage } from '../stage';
import type { Uniforms } from '../uniforms';
import { FONT } from './atlas';
import { Dials } from './dials';
import { sheetsOf } from './panel';
import cabin from './shaders/cabin.glsl?raw';
import light from './shaders/cabin-light.glsl?raw';
import shadow from './shaders/cabin-shadow.glsl?raw';
import dials from './shaders/dials.glsl?raw';

addSources({ cabin, dials, 'cabin-shadow': shadow, 'parts/cabin-light': light });

const MOST_BOXES = 256;
/** In metres: its own shadows fall within this of a point behind the panel, and are cast from as far as the wing tips. */
const SHADOWS = { middle: new Vector3(0, 0.35, -0.65), reach: 1.5, depth: 7, texels: 1024, leanTexels: 512 } as const;
const SUN_LENS = new Matrix4().makeOrthographic(
  -SHADOWS.reach,
  SHADOWS.reach,
  SHADOWS.reach,
  -SHADOWS.reach,
  -SHADOWS.depth,
  SHADOWS.depth,
);
/** Where shading is lean, they are kept until the sun has moved this far, in radians, or for so many frames. */
const KEPT = { turn: 0.012, frames: 12 } as const;
/** Any way that the light will hardly ever come from. */
const SUN_UP = new Vector3(0.01, 0.02, -1);

const [size, toSun, craftMatrix, eyeMatrix] = [new Vector3(), new Vector3(), new Matrix4(), new Matrix4()];
const [frustum, bounds] = [new Frustum(), new Sphere()];
const sun = new AxisCamera();

/** One cockpit, in one livery and one set of units, for one tier and kind of land. */
export class Cabin {
  /** Once its shaders have compiled, and its typeface has come. */
  private dials?: Dials;
  private isDisposed = false;
  /** Along the craft's axes, as its shadows were last cast. */
  private readonly castFrom = new Vector3();
  private framesSinceCast = 0;
  private readonly cockpit: Cockpit;
  private readonly boxes = new LooseBoxes(new Vector3(), MOST_BOXES);
  private readonly casters = new LooseBoxes(new Vector3(), MOST_BOXES);
  private readonly shadows: WebGLRenderTarget;
  private readonly materials: Record<'boxes' | 'dials' | 'casters', Material>;
  private readonly own = {
    uCraft: { value: new Matrix4() },
    uCraftToPicture: { value: new Matrix4() },
    uCraftToSun: { value: new Matrix4() },
    uSeat: { value: new Vector3() },
    uCabinShadows: { value: null as Texture | null },
    uDials: { value: null as Texture | null },
  };

  constructor(
    private readonly stage: Stage,
    private readonly uniforms: Uniforms,
    readonly craft: Craft,
    private readonly livery: Livery | undefined,
    private readonly units: Units,
    private readonly tier: Tier,
    private readonly isFlat: boolean,
  ) {
    this.cockpit = cockpitIn(craft, livery);
    const texels = tier.isLean ? SHADOWS.leanTexels : SHADOWS.texels;
    const depthTexture = new DepthTexture(texels, texels, UnsignedShortType);
    depthTexture.compareFunction = LessEqualCompare;
    depthTexture.minFilter = depthTexture.magFilter = LinearFilter;
    this.shadows = new WebGLRenderTarget(texels, texels, { format: RedFormat, depthTexture });
    this.own.uCabinShadows.value = depthTexture;
    const all = { ...uniforms, ...this.own };
    const defines = { CASCADES: tier.shadows.reaches.length, RELIEF: !isFlat, LEAN: tier.isLean };
    this.materials = {
      boxes: shader('cabin', all, { defines }),
      dials: shader('dials', all, { defines, depthWrite: false, ...blend(OneFactor, OneMinusSrcAlphaFactor) }),
      // By their far sides, so that no lit face shadows itself.
      casters: shader('cabin-shadow', all, { colorWrite: false, side: BackSide }),
    };
    void this.prepare();
  }

  get isReady(): boolean {
    return this.dials !== undefined;
  }

  suits(livery: Livery | undefined, units: Units, tier: Tier, isFlat: boolean): boolean {
    return livery === this.livery && units === this.units && tier === this.tier && isFlat === this.isFlat;
  }

  update({ subject, view, city, air }: Picture, origin: Vector3): void {
    const { own } = this;
    const { figure } = subject;
    const { pose } = figure;
    this.dials?.show(readingsOf(subject, city, air));
    invertRigid(pose.viewMatrix(craftMatrix, origin), own.uCraft.value);
    own.uCraftToPicture.value
      .copy(view.projection)
      .multiply(view.camera.viewMatrix(eyeMatrix, origin))
      .multiply(own.uCraft.value);
    pose.toLocal(own.uSeat.value.subVectors(view.camera.position, pose.position));
    this.castShadows(figure, pose.toLocal(toSun.copy(this.uniforms.uToLight.value)));
    // The last two planes are the far and the near, and the cockpit is drawn nearer than that.
    const sides = frustum.setFromProjectionMatrix(own.uCraftToPicture.value).planes.slice(0, 4);
    const isInside = (side: Plane): boolean => side.distanceToPoint(bounds.center) > -bounds.radius;
    this.fill(this.boxes, figure, () => sides.every(isInside));
  }

  solid(): Object3D | undefined {
    return this.boxes.drawn(this.materials.boxes);
  }

  seeThrough(): Object3D | undefined {
    return this.dials?.drawn(this.materials.dials);
  }

  dispose(): void {
    this.isDisposed = true;
    for (const part of [this.boxes, this.casters, this.shadows, this.dials, ...Object.values(this.materials)])
      part?.dispose();
  }

  private async prepare(): Promise<void> {
    // Without its typeface a dial is lettered in the browser's own.
    await Promise.allSettled([document.fonts.load(FONT), this.stage.compile(Object.values(this.materials))]);
    if (this.isDisposed) return;
    this.dials = new Dials(sheetsOf(this.cockpit, this.units), this.tier.isLean);
    this.own.uDials.value = this.dials.atlas.texture;
  }

  /** `isWanted` is asked about each part, with `bounds` round it. */
  private fill(boxes: LooseBoxes, figure: Figure, isWanted: () => boolean): void {
    boxes.clear();
    for (const part of this.cockpit.parts) {
      const placing = placingOf(part, figure);
      bounds.set(placing.position, size.fromArray(part.size).length() / 2);
      if (isWanted()) boxes.add(placing, size, part.colour, part.glows ? 1 : 0);
    }
  }

  private castShadows(figure: Figure, toLight: Vector3): void {
    const { gl } = this.stage;
    const isKept = this.tier.isLean && toLight.distanceTo(this.castFrom) < KEPT.turn;
    this.framesSinceCast = isKept ? (this.framesSinceCast + 1) % KEPT.frames : 0;
    if (this.framesSinceCast > 0) return;
    this.castFrom.copy(toLight);
    this.fill(this.casters, figure, () => true);
    sun.lookAt(SHADOWS.middle, toLight.negate().add(SHADOWS.middle), SUN_UP);
    sun.viewMatrix(this.own.uCraftToSun.value).premultiply(SUN_LENS);
    gl.setRenderTarget(this.shadows);
    gl.clear(false, true, false);
    this.stage.draw([this.casters.drawn(this.materials.casters)]);
  }
}
