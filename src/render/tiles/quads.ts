import type { Bounds } from '../../world/bounds';
import type { MeshData, Numbers, Vertices } from './tile-data';

type NumbersType = new (length: number) => Numbers;

/** Of a quad's two triangles. */
export const QUAD_CORNERS = [0, 1, 2, 0, 2, 3];

/** Collects vertices, four to a quad, into typed arrays that grow as needed. */
export class Quads<Name extends string> {
  private readonly arrays = {} as Record<Name, Numbers>;
  private capacity = 1024;
  private vertices = 0;

  constructor(private readonly types: Record<Name, NumbersType>) {
    for (const name in types) this.arrays[name] = new types[name](4 * this.capacity);
  }

  get count(): number {
    return this.vertices / 4;
  }

  /** Starts a vertex, for `set` to fill. A quad's four run anticlockwise, seen from its front. */
  vertex(): this {
    if (++this.vertices <= this.capacity) return this;
    this.capacity *= 2;
    for (const name in this.arrays) {
      const larger = new this.types[name](4 * this.capacity);
      larger.set(this.arrays[name]);
      this.arrays[name] = larger;
    }
    return this;
  }

  set(name: Name, x: number, y: number, z: number, w: number): this {
    const array = this.arrays[name];
    const at = 4 * (this.vertices - 1);
    array[at] = x;
    array[at + 1] = y;
    array[at + 2] = z;
    array[at + 3] = w;
    return this;
  }

  private trimmed(): Vertices {
    const entries = Object.entries<Numbers>(this.arrays);
    return Object.fromEntries(entries.map(([name, array]) => [name, array.slice(0, 4 * this.vertices)]));
  }

  mesh(bounds: Bounds): MeshData | undefined {
    const index = new (this.vertices < 0xffff ? Uint16Array : Uint32Array)(6 * this.count);
    for (let i = 0; i < index.length; i++) index[i] = 4 * Math.floor(i / 6) + QUAD_CORNERS[i % 6];
    return this.vertices > 0 ? { vertices: this.trimmed(), index, bounds } : undefined;
  }
}

export function channels(colour: number): [number, number, number] {
  return [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
}
