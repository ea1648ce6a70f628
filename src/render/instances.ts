import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  Mesh,
} from 'three';

/** Copies of one shape in one draw call: a list that is filled anew for each frame, and sent in one piece. */
export class Instances {
  count = 0;
  protected readonly numbers: Float32Array;
  private readonly buffer: InstancedInterleavedBuffer;
  private readonly mesh = new Mesh<InstancedBufferGeometry, Material>(new InstancedBufferGeometry());

  /** `sizes` names each instance's attributes in order, with their counts of numbers. Any more than `most` are left out. */
  constructor(
    shape: BufferGeometry,
    sizes: Readonly<Record<string, number>>,
    protected readonly most: number,
  ) {
    const { geometry } = this.mesh;
    const stride = Object.values(sizes).reduce((sum, size) => sum + size);
    this.numbers = new Float32Array(stride * most);
    this.buffer = new InstancedInterleavedBuffer(this.numbers, stride);
    this.buffer.setUsage(DynamicDrawUsage);
    geometry.setIndex(shape.index).attributes = shape.attributes;
    let offset = 0;
    for (const [name, size] of Object.entries(sizes)) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, size, offset));
      offset += size;
    }
    this.mesh.frustumCulled = false;
  }

  clear(): void {
    this.count = 0;
  }

  drawn(material: Material): Mesh | undefined {
    const { mesh, buffer, count } = this;
    if (count === 0) return undefined;
    buffer.addUpdateRange(0, buffer.stride * count);
    buffer.needsUpdate = true;
    mesh.geometry.instanceCount = count;
    mesh.material = material;
    return mesh;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
  }

  /** Adds one, and gives the place of its first number. */
  protected append(): number {
    return this.buffer.stride * this.count++;
  }
}
