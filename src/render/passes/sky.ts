import { DoubleSide, type Material, Mesh, SphereGeometry, WebGLRenderTarget } from 'three';
import { type ScreenTriangle, screenTriangle } from '../screen-triangle';
import { shader } from '../shader';
import type { Stage } from '../stage';
import type { Uniforms } from '../uniforms';

const [MERIDIANS, RINGS] = [24, 24];
const PAINTING_TEXELS = 1024;
/** The painting is a disc. The sky fills this much of its radius, and the haze below the horizon the rest. */
const HORIZON = 0.92;

function domeGeometry(): SphereGeometry {
  const geometry = new SphereGeometry(1, MERIDIANS, RINGS);
  const { position, uv } = geometry.attributes;
  for (let i = 0; i < position.count; i++) {
    const y = position.getY(i);
    const radius = 0.5 * (y > 0 ? HORIZON * Math.sqrt((1 - y) / (1 + y)) : HORIZON - (1 - HORIZON) * y);
    const bearing = 2 * Math.PI * uv.getX(i);
    uv.setXY(i, 0.5 + radius * Math.cos(bearing), 0.5 + radius * Math.sin(bearing));
  }
  return geometry;
}

/** A dome at infinity. Where shading is lean it is painted once, and its clouds stand still. */
export class Sky {
  readonly dome = new Mesh<SphereGeometry, Material>(domeGeometry());
  /** The first shades the sky, and the last is the dome's. */
  readonly materials: Material[];
  private readonly painting?: WebGLRenderTarget;

  constructor(
    private readonly stage: Stage,
    uniforms: Uniforms,
    defines: object,
    isLean: boolean,
  ) {
    const state = { side: DoubleSide, depthWrite: false };
    this.dome.frustumCulled = false;
    this.dome.material = shader('sky', uniforms, { ...state, defines: { ...defines, PAINTING: isLean } });
    this.materials = [this.dome.material];
    if (!isLean) return;
    this.painting = new WebGLRenderTarget(PAINTING_TEXELS, PAINTING_TEXELS, { depthBuffer: false });
    this.materials.push(shader('lean/sky', { uPainting: { value: this.painting.texture } }, state));
  }

  /** Call before it is first drawn. Later calls do nothing. */
  paint(): void {
    const [, painted] = this.materials;
    if (!this.painting || this.dome.material === painted) return;
    this.stage.gl.setRenderTarget(this.painting);
    this.stage.draw([this.dome]);
    this.dome.material = painted;
  }

  /** Leaves out the rings that lie more than `dip` below the horizon, in radians, where the ground covers them. */
  trim(dip: number): void {
    const rings = Math.ceil(RINGS * (0.5 + dip / Math.PI));
    // The ring at the pole has one triangle to a meridian, and the rest two.
    this.dome.geometry.setDrawRange(0, 3 * MERIDIANS * (2 * rings - 1));
  }

  dispose(): void {
    for (const part of [this.dome.geometry, ...this.materials, this.painting]) part?.dispose();
  }
}

/** The sky of a parallel view. */
export class Backdrop {
  readonly dome: ScreenTriangle;

  constructor(uniforms: Uniforms, defines: Record<string, unknown>) {
    this.dome = screenTriangle(shader('backdrop', uniforms, { defines, depthWrite: false }));
  }

  get materials(): Material[] {
    return [this.dome.material];
  }

  dispose(): void {
    this.dome.material.dispose();
  }
}
