import { BackSide, CustomBlending, type Material, OneFactor, OneMinusSrcColorFactor } from 'three';
import type { Tier } from './quality';
import { shader } from './shader';
import type { Layer } from './tiles/tile-data';
import type { Uniforms } from './uniforms';

export type Materials = Record<Layer | 'distantBoxes' | 'mirroredBoxes' | 'debris' | 'sky', Material>;

/** What a tier or the time of day does not need is compiled out, not branched around. */
export function createMaterials(uniforms: Uniforms, tier: Tier, isNight: boolean): Materials {
  const defines = {
    DETAIL: tier.shading,
    CASCADES: tier.shadows.reaches.length,
    NIGHT: isNight,
    GLOW: tier.samples > 0,
    HAS_MIRROR: tier.mirrorDistance > 0,
  };
  return {
    boxes: shader('boxes', uniforms, { defines: { ...defines, CLOSE_UP: tier.shading > 0 } }),
    distantBoxes: shader('boxes', uniforms, { defines }),
    mirroredBoxes: shader('boxes', uniforms, { defines: { ...defines, DETAIL: 0, MIRRORED: true }, side: BackSide }),
    ground: shader('ground', uniforms, { defines }),
    airfield: shader('ground', uniforms, { defines: { ...defines, AIRFIELD: true } }),
    water: shader('water', uniforms, { defines }),
    traffic: shader('traffic', uniforms, { defines }),
    debris: shader('debris', uniforms, { defines }),
    sky: shader('sky', uniforms, { defines, depthWrite: false }),
    // A screen blend adds light without clipping.
    lamps: shader('lamps', uniforms, {
      defines,
      depthWrite: false,
      blending: CustomBlending,
      blendSrc: OneFactor,
      blendDst: OneMinusSrcColorFactor,
    }),
  };
}
