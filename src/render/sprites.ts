import {
  type BufferGeometry,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  Mesh,
  PlaneGeometry,
  type Vector3,
} from 'three';

/** Any more in one frame are left out. */
const MOST = 3072;
const ATTRIBUTES = ['from', 'to', 'colour'];
const FLOATS = 4 * ATTRIBUTES.length;
const FAINTEST = 0.01;

/**
 * `matter` is lit by the sky, like smoke, and what is `pale` still shows by night. `light` shines by itself. A `drop` of
 * water has a dark rim and a bright foot.
 */
export const BRUSHES = ['matter', 'pale', 'light', 'drop'] as const;

/** A soft line or spot that faces the eye. */
export interface Brush {
  readonly kind: (typeof BRUSHES)[number];
  /** sRGB, as 0xRRGGBB. */
  readonly colour: number;
}

/** Everything soft, in one draw call: a list that is filled anew for each frame. */
export class Sprites {
  private readonly buffer = new InstancedInterleavedBuffer(new Float32Array(FLOATS * MOST), FLOATS);
  private readonly geometry = new InstancedBufferGeometry();
  private readonly mesh = new Mesh<BufferGeometry, Material>(this.geometry);

  /** Places are given in the world, and kept as measured from `origin`. */
  constructor(private readonly origin: Vector3) {
    const quad = new PlaneGeometry(2, 2);
    this.geometry.setIndex(quad.index).setAttribute('position', quad.attributes.position);
    for (const [i, name] of ATTRIBUTES.entries())
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 4, 4 * i));
    this.mesh.frustumCulled = false;
    this.clear();
  }

  get count(): number {
    return this.geometry.instanceCount;
  }

  clear(): void {
    this.geometry.instanceCount = 0;
  }

  /** `radius` is in metres, and `opacity` 0..1. */
  line(from: Vector3, to: Vector3, radius: number, { kind, colour }: Brush, opacity: number): void {
    if (opacity < FAINTEST || this.count === MOST) return;
    const { x, y, z } = this.origin;
    const { array } = this.buffer;
    let at = FLOATS * this.geometry.instanceCount++;
    // One by one, since an array for each of hundreds of lines in every frame would keep the collector busy.
    array[at++] = from.x - x;
    array[at++] = from.y - y;
    array[at++] = from.z - z;
    array[at++] = radius;
    array[at++] = to.x - x;
    array[at++] = to.y - y;
    array[at++] = to.z - z;
    array[at++] = BRUSHES.indexOf(kind);
    array[at++] = colour >> 16;
    array[at++] = (colour >> 8) & 255;
    array[at++] = colour & 255;
    array[at] = opacity;
  }

  spot(at: Vector3, radius: number, brush: Brush, opacity: number): void {
    this.line(at, at, radius, brush, opacity);
  }

  drawn(material: Material): Mesh | undefined {
    if (this.count === 0) return undefined;
    this.buffer.addUpdateRange(0, FLOATS * this.count);
    this.buffer.needsUpdate = true;
    this.mesh.material = material;
    return this.mesh;
  }
}
