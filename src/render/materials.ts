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
import type { Daylight } from './daylight';
import type { Tier } from './quality';
import { shader } from './shader';
import type { Layer } from './tiles/tile-data';
import type { Uniforms } from './uniforms';

export type Materials = Record<
  | Layer
  | 'boxes'
  | 'distantBoxes'
  | 'distantGround'
  | 'mirroredBoxes'
  | 'land'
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
  | 'lamps',
  Material
>;

/** Alpha holds the edges of what lies beneath, so a blend leaves it alone. */
function blend(blendSrc: BlendingSrcFactor, blendDst: BlendingDstFactor): ShaderMaterialParameters {
  return { blending: CustomBlending, blendSrc, blendDst, blendSrcAlpha: ZeroFactor, blendDstAlpha: OneFactor };
}

/** What a tier or the time of day does not need is compiled out, not branched around. */
export function definesFor(tier: Tier, { night }: Daylight, isFlat: boolean): Record<string, unknown> {
  return {
    CASCADES: tier.shadows.reaches.length,
    NIGHT: night > 0,
    SHADOWS: night < 1,
    RELIEF: !isFlat,
    PARALLEL: tier.isParallel === true,
  };
}

export function createMaterials(
  uniforms: Uniforms,
  defines: Record<string, unknown>,
  { isLean, land }: Tier,
): Materials {
  const folder = isLean ? 'lean/' : '';
  return {
    boxes: shader(`${folder}boxes`, uniforms, { defines: { ...defines, CLOSE_UP: true } }),
    distantBoxes: shader(`${folder}boxes`, uniforms, { defines }),
    mirroredBoxes: shader('lean/boxes', uniforms, { defines: { ...defines, MIRRORED: true }, side: BackSide }),
    ground: shader(`${folder}ground`, uniforms, { defines: { ...defines, CLOSE_UP: true } }),
    distantGround: shader(`${folder}ground`, uniforms, { defines: { ...defines, ROOFS: true } }),
    airfield: shader('ground', uniforms, { defines: { ...defines, AIRFIELD: true } }),
    water: shader(`${folder}water`, uniforms, { defines }),
    sea: shader(`${folder}water`, uniforms, { defines: { ...defines, SEA: true } }),
    land: shader(`${folder}land`, uniforms, { defines: { ...defines, PATCH_CELLS: land.patch } }),
    boredLand: shader(`${folder}land`, uniforms, { defines: { ...defines, PATCH_CELLS: land.patch, BORED: true } }),
    mirroredLand: shader('lean/land', uniforms, {
      defines: { ...defines, MIRRORED: true },
      side: BackSide,
    }),
    farCity: shader(`${folder}far-city`, uniforms, { defines, ...blend(SrcAlphaFactor, OneMinusSrcAlphaFactor) }),
    skyline: shader('skyline', uniforms, { defines, side: DoubleSide }),
    traffic: shader('traffic', uniforms, { defines }),
    loose: shader('loose', uniforms, { defines }),
    craft: shader('loose', uniforms, { defines: { ...defines, CRAFT: true } }),
    cockpit: shader('loose', uniforms, { defines: { ...defines, COCKPIT: true } }),
    looseShadow: shader('loose-shadow', uniforms, {
      defines,
      depthFunc: LessDepth,
      ...blend(ZeroFactor, SrcColorFactor),
    }),
    ghost: shader('ghost', uniforms, { depthWrite: false, ...blend(SrcAlphaFactor, OneMinusSrcAlphaFactor) }),
    sprites: shader('sprites', uniforms, { defines, depthWrite: false, ...blend(OneFactor, OneMinusSrcAlphaFactor) }),
    glideLights: shader('glide-lights', uniforms, {
      depthWrite: false,
      ...blend(SrcAlphaFactor, OneMinusSrcAlphaFactor),
    }),
    // A screen blend adds light without clipping.
    lamps: shader('lamps', uniforms, { defines, depthWrite: false, ...blend(OneFactor, OneMinusSrcColorFactor) }),
  };
}
