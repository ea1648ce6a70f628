import {
  BackSide,
  type BlendingDstFactor,
  type BlendingSrcFactor,
  CustomBlending,
  DoubleSide,
  LessDepth,
  type Material,
  OneFactor,
  OneMinusSrcAlphaFactor,
  OneMinusSrcColorFactor,
  type ShaderMaterialParameters,
  SrcAlphaFactor,
  SrcColorFactor,
  ZeroFactor,
} from 'three';
import type { Tier } from './quality';
import { shader } from './shader';
import type { Layer } from './tiles/tile-data';
import type { Uniforms } from './uniforms';

export type Materials = Record<
  | Layer
  | 'water'
  | 'closeBoxes'
  | 'distantBoxes'
  | 'farBoxes'
  | 'distantGround'
  | 'mirroredBoxes'
  | 'land'
  | 'farLand'
  | 'boredLand'
  | 'farCity'
  | 'mirroredLand'
  | 'sea'
  | 'skyline'
  | 'loose'
  | 'craft'
  | 'cockpit'
  | 'looseShadow'
  | 'ghost'
  | 'sprites'
  | 'lamps'
  | 'runwayLights'
  | 'sky'
  | 'heavens'
  | 'clouds'
  | 'cloudFringes'
  | 'mist',
  Material
>;

/** Alpha holds the edges of what lies beneath, so a blend leaves it alone. */
export function blend(blendSrc: BlendingSrcFactor, blendDst: BlendingDstFactor): ShaderMaterialParameters {
  return { blending: CustomBlending, blendSrc, blendDst, blendSrcAlpha: ZeroFactor, blendDstAlpha: OneFactor };
}

/** What the hour and the weather do not need is compiled out, not branched around. */
export interface Variant {
  readonly NIGHT: boolean;
  readonly SHADOWS: boolean;
  /** There is a deck or a fog. */
  readonly VEILED: boolean;
  readonly WET: boolean;
}

export function createMaterials(uniforms: Uniforms, tier: Tier, isFlat: boolean, variant: Variant): Materials {
  const { isLean, isParallel = false, land, shadows } = tier;
  const defines = { ...variant, CASCADES: shadows.reaches.length, RELIEF: !isFlat, PARALLEL: isParallel, LEAN: isLean };
  const seeThrough = { depthWrite: false, ...blend(SrcAlphaFactor, OneMinusSrcAlphaFactor) };
  // A screen blend adds light without clipping.
  const shining = { defines, depthWrite: false, ...blend(OneFactor, OneMinusSrcColorFactor) };
  const folder = isLean ? 'lean/' : '';
  return {
    closeBoxes: shader(`${folder}boxes`, uniforms, { defines: { ...defines, CLOSE_UP: true } }),
    distantBoxes: shader('boxes', uniforms, { defines }),
    farBoxes: shader('far-boxes', uniforms, { defines }),
    mirroredBoxes: shader('lean/boxes', uniforms, {
      defines: { ...defines, MIRRORED: true, LEAN: true },
      side: BackSide,
    }),
    ground: shader(`${folder}ground`, uniforms, { defines: { ...defines, CLOSE_UP: true } }),
    distantGround: shader(`${folder}ground`, uniforms, { defines: { ...defines, ROOFS: true } }),
    airfield: shader('airfield', uniforms, { defines }),
    water: shader(`${folder}water`, uniforms, { defines }),
    sea: shader(`${folder}water`, uniforms, { defines: { ...defines, SEA: true } }),
    land: shader(`${folder}land`, uniforms, { defines: { ...defines, PATCH_CELLS: land.patch } }),
    farLand: shader(`${folder}land`, uniforms, { defines: { ...defines, PATCH_CELLS: land.patch, FAR_OFF: true } }),
    boredLand: shader(`${folder}land`, uniforms, { defines: { ...defines, PATCH_CELLS: land.patch, BORED: true } }),
    mirroredLand: shader('lean/land', uniforms, {
      defines: { ...defines, MIRRORED: true, LEAN: true },
      side: BackSide,
    }),
    farCity: shader(`${folder}far-city`, uniforms, { defines, ...blend(SrcAlphaFactor, OneMinusSrcAlphaFactor) }),
    skyline: shader('skyline', uniforms, { defines, side: DoubleSide }),
    traffic: shader('traffic', uniforms, { defines, side: DoubleSide }),
    loose: shader('loose', uniforms, { defines }),
    craft: shader('loose', uniforms, { defines: { ...defines, CRAFT: true } }),
    cockpit: shader('loose', uniforms, { defines: { ...defines, COCKPIT: true } }),
    looseShadow: shader('loose-shadow', uniforms, {
      defines,
      depthFunc: LessDepth,
      ...blend(ZeroFactor, SrcColorFactor),
    }),
    ghost: shader('ghost', uniforms, seeThrough),
    sprites: shader('sprites', uniforms, { defines, depthWrite: false, ...blend(OneFactor, OneMinusSrcAlphaFactor) }),
    runwayLights: shader('runway-lights', uniforms, { ...seeThrough, defines }),
    lamps: shader('lamps', uniforms, shining),
    sky: isParallel
      ? shader('backdrop', uniforms, { defines: { ...defines, VEILED: false }, depthWrite: false })
      : shader('sky', uniforms, { defines, depthWrite: false, side: DoubleSide }),
    heavens: shader('heavens', uniforms, { ...shining, side: DoubleSide }),
    clouds: shader('clouds', uniforms, { defines, side: DoubleSide }),
    cloudFringes: shader('clouds', uniforms, { ...seeThrough, defines: { ...defines, FRINGE: true }, side: BackSide }),
    mist: shader('mist', uniforms, seeThrough),
  };
}

/** Water, a ghost or an airfield may come into view at any time, so theirs are among them. */
export function materialsInUse(materials: Materials, tier: Tier, isFlat: boolean, { NIGHT }: Variant): Material[] {
  const unused = [
    tier.isLean && [materials.distantBoxes, materials.cloudFringes],
    tier.shadows.reaches.length === 1 && [materials.farBoxes, materials.farLand],
    tier.mirrorDistance === 0 && materials.mirroredBoxes,
    (tier.mirrorDistance === 0 || isFlat) && materials.mirroredLand,
    isFlat
      ? [materials.sea, materials.land, materials.farLand, materials.boredLand]
      : [materials.water, materials.farCity],
    tier.isParallel && [materials.skyline, materials.heavens, materials.clouds, materials.cloudFringes, materials.mist],
    tier.trafficDistance === 0 && materials.traffic,
    !NIGHT && materials.lamps,
  ].flat();
  return Object.values(materials).filter((material) => !unused.includes(material));
}
