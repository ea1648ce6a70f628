import { InstancedBufferGeometry, type Material, Mesh, type Object3D, PlaneGeometry, SphereGeometry } from 'three';
import type { Materials } from '../materials';
import { screenTriangle } from '../screen-triangle';

const [MERIDIANS, RINGS] = [40, 24];
const STARS = 900;
/** As `dark` in heavens.glsl. */
const STARS_FROM = 2 / 3;

/** Of a ring, −1 at the bottom to 1 at the top. They crowd toward the horizon, where the colour changes most. */
const elevationOf = (share: number): number => (Math.PI / 2) * share * (0.12 + 0.88 * Math.abs(share));

function domeGeometry(): SphereGeometry {
  const geometry = new SphereGeometry(1, MERIDIANS, RINGS);
  const { position, uv } = geometry.attributes;
  for (let i = 0; i < position.count; i++) {
    const [bearing, elevation] = [2 * Math.PI * uv.getX(i), elevationOf(2 * uv.getY(i) - 1)];
    const level = Math.cos(elevation);
    position.setXYZ(i, level * Math.cos(bearing), Math.sin(elevation), level * Math.sin(bearing));
  }
  return geometry;
}

/** What lies behind everything: a dome at infinity with the sun, the moon and the stars, or a parallel view's backdrop. */
export class SkyPass {
  private readonly dome: Mesh;
  private readonly heavens = new Mesh<InstancedBufferGeometry, Material>(new InstancedBufferGeometry());

  constructor(private readonly isParallel = false) {
    const square = new PlaneGeometry(2, 2);
    this.dome = isParallel ? screenTriangle() : new Mesh(domeGeometry());
    this.heavens.geometry.setIndex(square.index).setAttribute('position', square.attributes.position);
    this.dome.frustumCulled = this.heavens.frustumCulled = false;
  }

  /** Leaves out the rings that lie more than `dip` below the horizon, in radians, where the ground covers them. */
  trim(dip: number): void {
    let rings = RINGS / 2;
    while (rings < RINGS && -elevationOf(1 - (2 * rings) / RINGS) < dip) rings++;
    // The ring at the pole has one triangle to a meridian, and the rest two.
    if (!this.isParallel) this.dome.geometry.setDrawRange(0, 3 * MERIDIANS * (2 * rings - 1));
  }

  /** `night` is 0..1, and so is `share`, of the stars. With none, there is no sun or moon either. */
  drawn(materials: Materials, night: number, share: number): Object3D[] {
    const { dome, heavens } = this;
    dome.material = materials.sky;
    heavens.material = materials.heavens;
    // The sun comes first, and then the moon.
    heavens.geometry.instanceCount = 2 + (night > STARS_FROM ? share * STARS : 0);
    return this.isParallel || share === 0 ? [dome] : [dome, heavens];
  }

  dispose(): void {
    if (!this.isParallel) this.dome.geometry.dispose();
    this.heavens.geometry.dispose();
  }
}
