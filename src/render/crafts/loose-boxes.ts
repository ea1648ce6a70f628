import { BoxGeometry, InstancedBufferAttribute, InstancedMesh, type Material, type Matrix4 } from 'three';
import { channels } from '../tiles/quads';

/** Boxes that move: a list that is filled anew for each frame. */
export class LooseBoxes {
  private readonly colours: InstancedBufferAttribute;
  private readonly mesh: InstancedMesh<BoxGeometry, Material>;
  /** The same boxes again, for a second material. */
  private readonly twin: InstancedMesh<BoxGeometry, Material>;

  constructor(most = 256) {
    this.colours = new InstancedBufferAttribute(new Uint8Array(4 * most), 4);
    this.mesh = new InstancedMesh<BoxGeometry, Material>(
      new BoxGeometry().setAttribute('colour', this.colours),
      undefined,
      most,
    );
    this.twin = new InstancedMesh<BoxGeometry, Material>(this.mesh.geometry, undefined, most);
    this.twin.instanceMatrix = this.mesh.instanceMatrix;
    this.mesh.frustumCulled = this.twin.frustumCulled = false;
  }

  clear(): void {
    this.mesh.count = 0;
  }

  /** `matrix` takes a unit cube to its place, measured from the renderer's origin. */
  add(matrix: Matrix4, colour: number, glows = false): void {
    this.colours.setXYZW(this.mesh.count, ...channels(colour), Number(glows));
    this.mesh.setMatrixAt(this.mesh.count++, matrix);
    this.mesh.instanceMatrix.needsUpdate = this.colours.needsUpdate = true;
  }

  drawn(material: Material, isSecond = false): InstancedMesh | undefined {
    const mesh = isSecond ? this.twin : this.mesh;
    mesh.material = material;
    mesh.count = this.mesh.count;
    return mesh.count > 0 ? mesh : undefined;
  }
}
