// The land has no meshes of its own. One patch of cells is drawn many times over, and its shader reads their heights.
import {
  BufferAttribute,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  type Material,
  Mesh,
} from 'three';

const MOST = 2048;

/**
 * A grid of vertices: x and y are the corner in cells, and z and w the cell whose height it takes. In `steps` each cell
 * has its own four corners, so the quads between two cells are their wall, which turns to face the lower.
 */
function gridOf(
  lines: readonly (readonly [corner: number, cell: number])[],
  isQuad: (across: number, down: number) => boolean,
): InstancedBufferGeometry {
  const side = lines.length;
  const vertices = lines.flatMap(([z, row]) => lines.flatMap(([x, column]) => [x, z, column, row]));
  const index: number[] = [];
  for (let down = 0; down < side - 1; down++) {
    for (let across = 0; across < side - 1; across++) {
      const first = down * side + across;
      if (isQuad(across, down)) index.push(first, first + side, first + side + 1, first, first + side + 1, first + 1);
    }
  }
  return new InstancedBufferGeometry()
    .setAttribute('position', new BufferAttribute(new Float32Array(vertices), 4))
    .setIndex(index);
}

/**
 * Tops and walls, with a wall to the cells beyond its east and south sides; its neighbours have the other two. One that is
 * `sealed` has all four, which closes the pinholes where a small cell meets a large one.
 */
export function steps(cells: number, isSealed: boolean): InstancedBufferGeometry {
  const lines = Array.from({ length: 2 * cells + 2 }, (_, i) => [i >> 1, ((i + 1) >> 1) - 1] as const);
  const first = isSealed ? 0 : 1;
  return gridOf(lines.slice(first), (across, down) => (across + first) % 2 === 1 || (down + first) % 2 === 1);
}

/** Flat, in so many quads each way, which its haze needs. */
export function sheet(cells: number, quads: number): InstancedBufferGeometry {
  return gridOf(
    Array.from({ length: quads + 1 }, (_, i) => [(i * cells) / quads, 0] as const),
    () => true,
  );
}

/** A list of patches that is filled anew for each frame, and takes one draw call. */
export class PatchList {
  private readonly places = new InstancedBufferAttribute(new Float32Array(3 * MOST), 3).setUsage(DynamicDrawUsage);
  private readonly mesh: Mesh<InstancedBufferGeometry, Material>;

  constructor(private readonly geometry: InstancedBufferGeometry) {
    this.mesh = new Mesh(geometry.setAttribute('square', this.places));
    this.mesh.frustumCulled = false;
    this.clear();
  }

  get count(): number {
    return this.geometry.instanceCount;
  }

  clear(): void {
    this.geometry.instanceCount = 0;
  }

  /** Its north-west corner, from the origin, and the size of its cells. */
  add(x: number, z: number, size: number): void {
    if (this.count < MOST) this.places.setXYZ(this.geometry.instanceCount++, x, z, size);
  }

  drawn(material: Material): Mesh | undefined {
    if (this.count === 0) return undefined;
    this.places.clearUpdateRanges();
    this.places.addUpdateRange(0, 3 * this.count);
    this.places.needsUpdate = true;
    this.mesh.material = material;
    return this.mesh;
  }

  dispose(): void {
    this.geometry.dispose();
  }
}
