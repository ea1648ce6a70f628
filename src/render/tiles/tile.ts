import { Box3, BufferAttribute, BufferGeometry, type Material, Mesh, Points, Vector3 } from 'three';
import { OVERHANG } from '../../city/chunk';
import { LAYERS, type Layer, type MeshData, sizeClass, type TileData, type TileOrder, tileWidth } from './tile-data';

export type Drawable = Mesh | Points;

function drawableOf({ attributes, index }: MeshData): Drawable {
  const geometry = new BufferGeometry();
  for (const [name, array] of Object.entries(attributes)) geometry.setAttribute(name, new BufferAttribute(array, 4));
  if (index) geometry.setIndex(new BufferAttribute(index, 1));
  const drawable = index ? new Mesh(geometry) : new Points(geometry);
  // The passes cull whole tiles by their boxes, which fit far better than spheres.
  drawable.frustumCulled = false;
  return drawable;
}

/** A built square of the city, ready to draw. */
export class Tile {
  /** In world coordinates. */
  readonly bounds: Box3;
  isFreed = false;
  private readonly centre: Vector3;
  private readonly layers: Partial<Record<Layer, Drawable>> = {};
  private readonly indicesFromClass: readonly number[];

  constructor(
    readonly order: TileOrder,
    { meshes, height, indicesFromClass }: TileData,
  ) {
    const width = tileWidth(order.level);
    const reach = new Vector3(width / 2 + OVERHANG, 0, width / 2 + OVERHANG);
    this.centre = new Vector3((order.column + 0.5) * width, 0, (order.row + 0.5) * width);
    this.bounds = new Box3(this.centre.clone().sub(reach), reach.add(this.centre).setY(height));
    this.indicesFromClass = indicesFromClass;
    for (const layer of LAYERS) if (meshes[layer]) this.layers[layer] = drawableOf(meshes[layer]);
  }

  has(layer: Layer): boolean {
    return layer in this.layers;
  }

  /** The triangles of the boxes that are at least `size` large. */
  trianglesFrom(size: number): number {
    return this.indicesFromClass[sizeClass(size)] / 3;
  }

  /** A layer, placed relative to `origin` and dressed for one pass. Boxes under `smallest` are left out. */
  prepare(layer: Layer, material: Material, origin: Vector3, smallest = 0): Drawable | undefined {
    const drawable = this.layers[layer];
    if (!drawable) return undefined;
    if (layer === 'boxes') {
      const triangles = this.trianglesFrom(smallest);
      if (triangles === 0) return undefined;
      drawable.geometry.setDrawRange(0, 3 * triangles);
    }
    drawable.material = material;
    drawable.matrixWorld.makeTranslation(this.centre.x - origin.x, 0, this.centre.z - origin.z);
    return drawable;
  }

  free(): void {
    this.isFreed = true;
    for (const drawable of Object.values(this.layers)) drawable.geometry.dispose();
  }
}
