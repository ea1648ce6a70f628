import { BufferAttribute, BufferGeometry, type Material, Mesh, Vector3 } from 'three';
import { around, type Bounds, distanceToBounds, distanceToRect, raised } from '../../world/bounds';
import { OVERHANG } from '../../world/chunk';
import type { Sight } from '../sight';
import type { Ranges } from './box-choice';
import { FaceList } from './face-list';
import { type Part, type Runs, Whole } from './parts';
import {
  LAYERS,
  type Layer,
  type MeshData,
  type Numbers,
  type TileData,
  type TileOrder,
  tileWidth,
  type Vertices,
} from './tile-data';

export type Pass = 'scene' | 'inset' | 'mirror' | 'shadow';

/** The graphics card has them now, and they are most of the heap. */
function dropArray(this: BufferAttribute): void {
  this.array = this.array.slice(0, 0);
}

function attributesOf(vertices: Vertices): Record<string, BufferAttribute> {
  const attributeOf = (array: Numbers): BufferAttribute => new BufferAttribute(array, 4).onUpload(dropArray);
  return Object.fromEntries(Object.entries(vertices).map(([name, array]) => [name, attributeOf(array)]));
}

function drawableOf({ vertices, index }: Pick<MeshData, 'vertices'> & Partial<MeshData>): Mesh {
  const geometry = new BufferGeometry();
  geometry.attributes = attributesOf(vertices);
  if (index) geometry.setIndex(new BufferAttribute(index, 1).onUpload(dropArray));
  const drawable = new Mesh(geometry);
  // The passes cull whole tiles by their boxes, which fit far better than spheres.
  drawable.frustumCulled = false;
  return drawable;
}

/** A built square of the city, ready to draw. Everything is placed relative to the `origin` that a pass gives. */
export class Tile {
  /** In world coordinates. */
  readonly bounds: Bounds;
  readonly centre: Vector3;
  readonly lamps: TileData['lamps'];
  readonly pads: TileData['pads'];
  readonly occluders: TileData['occluders'];
  readonly water: TileData['water'];
  isFreed = false;
  private readonly layers: Partial<Record<Layer, { mesh: Mesh; bounds: Bounds }>> = {};
  /** It holds the boxes' vertices for the face lists, and is never drawn itself. */
  private readonly boxes: Mesh;
  private readonly boxRecords: Float32Array;
  private readonly faceLists: Partial<Record<Pass, FaceList>> = {};

  constructor(
    readonly order: TileOrder,
    { meshes, boxes, lamps, pads, occluders, water, height }: TileData,
  ) {
    const width = tileWidth(order.level);
    this.centre = new Vector3((order.column + 0.5) * width, 0, (order.row + 0.5) * width);
    this.bounds = raised(around(this.centre.x, this.centre.z, width / 2 + OVERHANG), 0, height);
    this.lamps = lamps;
    this.pads = pads;
    this.occluders = occluders;
    this.water = water;
    this.boxes = drawableOf(boxes);
    this.boxRecords = boxes.records;
    for (const layer of LAYERS) {
      const data = meshes[layer];
      if (data) this.layers[layer] = { mesh: drawableOf(data), bounds: data.bounds };
    }
  }

  /** Those that hold its vertices. */
  get meshes(): Mesh[] {
    return [this.boxes, ...Object.values(this.layers).map(({ mesh }) => mesh)];
  }

  distanceTo(point: Vector3): number {
    return distanceToBounds(this.bounds, point);
  }

  layer(name: Layer, sight: Sight, material: Material, origin: Vector3): Part | undefined {
    const layer = this.layers[name];
    if (!layer || !sight.sees(layer.bounds)) return undefined;
    return new Whole(this.placed(layer.mesh, material, origin), layer.bounds);
  }

  /** The runs of each detail that has any, with that detail's material. */
  boxesSeen(
    pass: Pass,
    sight: Sight,
    reach: number,
    ranges: Ranges,
    materials: readonly Material[],
    origin: Vector3,
  ): (Runs | undefined)[] {
    const details = this.faceList(pass).seenBy(sight, reach, ranges);
    for (const [detail, runs] of details.entries()) if (runs) this.placed(runs.mesh, materials[detail], origin);
    return details;
  }

  boxesLit(toLight: Vector3, smallest: number, material: Material, origin: Vector3): Mesh | undefined {
    const mesh = this.faceList('shadow').litFrom(toLight, smallest);
    return mesh && this.placed(mesh, material, origin);
  }

  free(): void {
    this.isFreed = true;
    for (const list of Object.values(this.faceLists)) list.dispose();
    for (const { geometry } of this.meshes) geometry.dispose();
  }

  private faceList(pass: Pass): FaceList {
    this.faceLists[pass] ??= new FaceList(this.boxes.geometry.attributes, this.boxRecords, this.bounds);
    return this.faceLists[pass];
  }

  private placed(mesh: Mesh, material: Material, origin: Vector3): Mesh {
    mesh.material = material;
    mesh.matrixWorld.makeTranslation(this.centre.x - origin.x, 0, this.centre.z - origin.z);
    return mesh;
  }
}

export function nearestFirst(tiles: readonly Tile[], { x, z }: Vector3): Tile[] {
  return tiles.toSorted((a, b) => distanceToRect(a.bounds, x, z) - distanceToRect(b.bounds, x, z));
}
