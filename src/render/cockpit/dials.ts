import { BufferAttribute, BufferGeometry, type Material, Mesh } from 'three';
import type { Readings } from '../../sim/readings';
import type { Place, Pose } from './art';
import { Atlas } from './atlas';
import { onArt, onDial, type Sheet } from './panel';

const CORNERS: readonly Place[] = [
  [-1, -1],
  [-1, 1],
  [1, 1],
  [1, -1],
];
/** In metres: clear of the box that it lies on, as far as the depth buffer can tell. */
const LIFT = 0.0012;

/** Every sheet of a cockpit, as one quad each in one mesh. */
export class Dials {
  readonly atlas: Atlas;
  private readonly positions: BufferAttribute;
  /** The place in the atlas, and the place on the dial. */
  private readonly places: BufferAttribute;
  /** As each sheet was last placed. */
  private readonly poses: Pose[] = [];
  private readonly mesh: Mesh<BufferGeometry, Material>;

  constructor(
    private readonly sheets: readonly Sheet[],
    isLean: boolean,
  ) {
    const attribute = (): BufferAttribute =>
      new BufferAttribute(new Float32Array(4 * CORNERS.length * sheets.length), 4);
    this.atlas = new Atlas(sheets, isLean);
    [this.positions, this.places] = [attribute(), attribute()];
    const geometry = new BufferGeometry()
      .setAttribute('position', this.positions)
      .setAttribute('place', this.places)
      .setIndex(sheets.flatMap((_, i) => [0, 1, 2, 0, 2, 3].map((corner) => CORNERS.length * i + corner)));
    this.mesh = new Mesh<BufferGeometry, Material>(geometry);
    this.mesh.frustumCulled = false;
  }

  show(readings: Readings): void {
    const { positions, places } = this;
    for (const [index, sheet] of this.sheets.entries()) {
      const { window, reach, at, size, isUnlit, isLevel } = sheet;
      const pose = sheet.pose?.(readings) ?? {};
      // Most sheets never move, and a needle often rests.
      const last = this.poses[index];
      this.poses[index] = pose;
      if (last && last.turn === pose.turn && last.shift === pose.shift) continue;
      let vertex = CORNERS.length * index;
      const [across, down] = window ?? reach;
      for (const [x, y] of CORNERS) {
        const corner: Place = [x * across, y * down];
        const [right, below] = window ? corner : onDial(corner, pose);
        const [u, v] = this.atlas.placeOf(sheet, window ? onArt(corner, pose) : corner);
        const [aside, under] = [(right * size) / 200, (below * size) / 200];
        const [up, back] = isLevel ? [LIFT, under] : [-under, LIFT];
        positions.setXYZW(vertex, at[0] + aside, at[1] + up, at[2] + back, Number(!isUnlit));
        places.setXYZW(vertex++, u, v, right / 100, -below / 100);
      }
    }
    positions.needsUpdate = places.needsUpdate = true;
  }

  drawn(material: Material): Mesh {
    this.mesh.material = material;
    return this.mesh;
  }

  dispose(): void {
    this.atlas.texture.dispose();
    this.mesh.geometry.dispose();
  }
}
