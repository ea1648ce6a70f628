import { Box3, BufferAttribute, BufferGeometry, type Material, Mesh, Vector3 } from 'three';
import { OVERHANG } from '../../world/chunk';
import { FaceList } from './face-list';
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

export type Drawable = Mesh;
export type Pass = 'scene' | 'inset' | 'mirror' | 'shadow';

const local = new Vector3();

/** The graphics card has them now, and they are most of the heap. */
function dropArray(this: BufferAttribute): void {
  this.array = this.array.slice(0, 0);
}

function attributesOf(vertices: Vertices): Record<string, BufferAttribute> {
  const attributeOf = (array: Numbers): BufferAttribute => new BufferAttribute(array, 4).onUpload(dropArray);
  return Object.fromEntries(Object.entries(vertices).map(([name, array]) => [name, attributeOf(array)]));
}

function drawableOf({ vertices, index }: MeshData): Drawable {
  const geometry = new BufferGeometry();
  geometry.attributes = attributesOf(vertices);
  geometry.setIndex(new BufferAttribute(index, 1));
  const drawable = new Mesh(geometry);
  // The passes cull whole tiles by their boxes, which fit far better than spheres.
  drawable.frustumCulled = false;
  return drawable;
}

/** A built square of the city, ready to draw. Everything is placed relative to the `origin` that a pass gives. */
export class Tile {
  /** In world coordinates. */
  readonly bounds: Box3;
  readonly centre: Vector3;
  readonly lamps: TileData['lamps'];
  readonly pads: TileData['pads'];
  isFreed = false;
  private readonly layers: Partial<Record<Layer, Drawable>> = {};
  private readonly boxAttributes: Record<string, BufferAttribute>;
  private readonly boxRecords: Float32Array;
  private readonly faceLists: Partial<Record<Pass, FaceList>> = {};

  constructor(
    readonly order: TileOrder,
    { meshes, boxes, lamps, pads, height }: TileData,
  ) {
    const width = tileWidth(order.level);
    const reach = new Vector3(width / 2 + OVERHANG, 0, width / 2 + OVERHANG);
    this.centre = new Vector3((order.column + 0.5) * width, 0, (order.row + 0.5) * width);
    this.bounds = new Box3(this.centre.clone().sub(reach), reach.add(this.centre).setY(height));
    this.lamps = lamps;
    this.pads = pads;
    this.boxAttributes = attributesOf(boxes.vertices);
    this.boxRecords = boxes.records;
    for (const layer of LAYERS) if (meshes[layer]) this.layers[layer] = drawableOf(meshes[layer]);
  }

  has(layer: Layer): boolean {
    return layer in this.layers;
  }

  layer(layer: Layer, material: Material, origin: Vector3): Drawable | undefined {
    return this.placed(this.layers[layer], material, origin);
  }

  facesSeenFrom(pass: Pass, eye: Vector3, boxRange: number): FaceList {
    const list = this.faceList(pass);
    list.chooseSeenFrom(local.subVectors(eye, this.centre), this.bounds.distanceToPoint(eye), boxRange);
    return list;
  }

  faceList(pass: Pass): FaceList {
    this.faceLists[pass] ??= new FaceList(this.boxAttributes, this.boxRecords);
    return this.faceLists[pass];
  }

  boxes(list: FaceList, material: Material, origin: Vector3): Drawable | undefined {
    return this.placed(list.triangles > 0 ? list.mesh : undefined, material, origin);
  }

  free(): void {
    this.isFreed = true;
    const meshes = Object.values(this.faceLists).map((list) => list.mesh);
    for (const { geometry } of [...meshes, ...Object.values(this.layers)]) geometry.dispose();
  }

  private placed(drawable: Drawable | undefined, material: Material, origin: Vector3): Drawable | undefined {
    if (!drawable) return undefined;
    drawable.material = material;
    drawable.matrixWorld.makeTranslation(this.centre.x - origin.x, 0, this.centre.z - origin.z);
    return drawable;
  }
}
