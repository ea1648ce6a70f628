import {
  BoxGeometry,
  InstancedBufferAttribute,
  InstancedMesh,
  type Material,
  Matrix4,
  type Quaternion,
  Vector3,
} from 'three';
import { channels } from './tiles/quads';

const matrix = new Matrix4();
const place = new Vector3();

/** Boxes that move: a list that is filled anew for each frame. */
export class LooseBoxes {
  private readonly colours: InstancedBufferAttribute;
  private readonly mesh: InstancedMesh<BoxGeometry, Material>;

  /** Places are given in the world, and kept as measured from `origin`. */
  constructor(
    private readonly origin: Vector3,
    most: number,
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
    matrix.compose(place.subVectors(position, this.origin), orientation, size);
    this.colours.setXYZW(this.mesh.count, ...channels(colour), 255 * glow);
    this.mesh.setMatrixAt(this.mesh.count++, matrix);
    this.mesh.instanceMatrix.needsUpdate = this.colours.needsUpdate = true;
  }

  drawn(material: Material): InstancedMesh | undefined {
    this.mesh.material = material;
    return this.mesh.count > 0 ? this.mesh : undefined;
  }
}

export interface Placing {
  readonly position: Vector3;
  readonly orientation: Quaternion;
}
