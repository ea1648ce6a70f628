import {
  BoxGeometry,
  InstancedBufferAttribute,
  InstancedMesh,
  type Material,
  Matrix4,
  type Quaternion,
  Vector3,
} from 'three';

const matrix = new Matrix4();
const place = new Vector3();

/** Boxes that move: a list that is filled anew for each frame. Any more than `most` are left out. */
export class LooseBoxes {
  private readonly colours: InstancedBufferAttribute;
  private readonly mesh: InstancedMesh<BoxGeometry, Material>;

  /** Places are given in the world, and kept as measured from `origin`. */
  constructor(
    private readonly origin: Vector3,
    private readonly most: number,
  ) {
    this.colours = new InstancedBufferAttribute(new Uint8Array(4 * most), 4);
    this.mesh = new InstancedMesh<BoxGeometry, Material>(
      new BoxGeometry().setAttribute('colour', this.colours),
      undefined,
      most,
    );
    this.mesh.frustumCulled = false;
  }

  clear(): void {
    this.mesh.count = 0;
  }

  /** `glow` is 0..1: how much light it gives off. */
  add({ position, orientation }: Placing, size: Vector3, colour: number, glow = 0): void {
    if (this.mesh.count === this.most) return;
    matrix.compose(place.subVectors(position, this.origin), orientation, size);
    this.colours.setXYZW(this.mesh.count, colour >> 16, (colour >> 8) & 255, colour & 255, 255 * glow);
    this.mesh.setMatrixAt(this.mesh.count++, matrix);
  }

  drawn(material: Material): InstancedMesh | undefined {
    const { mesh, colours } = this;
    if (mesh.count === 0) return undefined;
    for (const attribute of [mesh.instanceMatrix, colours]) {
      attribute.addUpdateRange(0, attribute.itemSize * mesh.count);
      attribute.needsUpdate = true;
    }
    mesh.material = material;
    return mesh;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.dispose();
  }
}

export interface Placing {
  readonly position: Vector3;
  readonly orientation: Quaternion;
}
