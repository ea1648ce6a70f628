// The land has no meshes of its own. One patch of cells is drawn many times over, and its shader reads their heights.
import { BufferAttribute, BufferGeometry } from 'three';
import { Instances } from '../instances';

const MOST = 4096;

/**
 * A grid of vertices: x and y are the corner in cells, and z and w the cell whose height it takes. In `steps` each cell
 * has its own four corners, so the quads between two cells are their wall, which turns to face the lower.
 */
function gridOf(
  lines: readonly (readonly [corner: number, cell: number])[],
  isQuad: (across: number, down: number) => boolean,
): BufferGeometry {
  const side = lines.length;
  const vertices = lines.flatMap(([z, row]) => lines.flatMap(([x, column]) => [x, z, column, row]));
  const index: number[] = [];
  for (let down = 0; down < side - 1; down++) {
    for (let across = 0; across < side - 1; across++) {
      const first = down * side + across;
      if (isQuad(across, down)) index.push(first, first + side, first + side + 1, first, first + side + 1, first + 1);
    }
  }
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(new Float32Array(vertices), 4))
    .setIndex(index);
}

/**
 * Tops and walls, with a wall to the cells beyond its east and south sides; its neighbours have the other two. One that is
 * `sealed` has all four, which closes the pinholes where a small cell meets a large one.
 */
export function steps(cells: number, isSealed: boolean): BufferGeometry {
  const lines = Array.from({ length: 2 * cells + 2 }, (_, i) => [i >> 1, ((i + 1) >> 1) - 1] as const);
  const first = isSealed ? 0 : 1;
  return gridOf(lines.slice(first), (across, down) => (across + first) % 2 === 1 || (down + first) % 2 === 1);
}

/** Flat, in so many quads each way, which its haze needs. */
export function sheet(cells: number, quads: number): BufferGeometry {
  return gridOf(
    Array.from({ length: quads + 1 }, (_, i) => [(i * cells) / quads, 0] as const),
    () => true,
  );
}

/** A list of patches, which takes one draw call. */
export class PatchList extends Instances {
  constructor(patch: BufferGeometry) {
    super(patch, { square: 3 }, MOST);
  }

  /** Its north-west corner, from the origin, and the size of its cells. */
  add(x: number, z: number, size: number): void {
    if (this.count === MOST) return;
    const at = this.append();
    this.numbers[at] = x;
    this.numbers[at + 1] = z;
    this.numbers[at + 2] = size;
  }
}
