import { BufferAttribute, type BufferGeometry, type Material, type Mesh, type Points, Vector3 } from 'three';
import type { Tile } from './tile';

/** The numbers of one vertex: its place from its tile's middle, and one more. */
const FLOATS = 4;

/** Some vertices of each of many tiles, joined so that they take one draw call. */
export class Joined<T extends Points<BufferGeometry, Material> | Mesh<BufferGeometry, Material>> {
  private readonly origin = new Vector3();
  private places = new BufferAttribute(new Float32Array(), FLOATS);
  private tiles: readonly Tile[] = [];

  constructor(
    private readonly drawable: T,
    private readonly verticesOf: (tile: Tile) => Float32Array,
  ) {
    drawable.frustumCulled = false;
  }

  drawn(among: readonly Tile[], material: Material, origin: Vector3): T | undefined {
    const tiles = among.filter((tile) => this.verticesOf(tile).length > 0);
    if (tiles.length === 0) return undefined;
    const isSame = tiles.length === this.tiles.length && tiles.every((tile) => this.tiles.includes(tile));
    if (!isSame || !origin.equals(this.origin)) this.join(tiles, origin);
    this.drawable.material = material;
    return this.drawable;
  }

  dispose(): void {
    this.drawable.geometry.dispose();
  }

  private join(tiles: readonly Tile[], origin: Vector3): void {
    const { geometry } = this.drawable;
    const length = tiles.reduce((sum, tile) => sum + this.verticesOf(tile).length, 0);
    this.tiles = tiles;
    this.origin.copy(origin);
    if (length > this.places.array.length) {
      geometry.dispose();
      this.places = new BufferAttribute(new Float32Array(2 * length), FLOATS);
      geometry.setAttribute('position', this.places);
    }
    const { array } = this.places;
    let next = 0;
    for (const tile of tiles) {
      const vertices = this.verticesOf(tile);
      array.set(vertices, next);
      for (const end = next + vertices.length; next < end; next += FLOATS) {
        array[next] += tile.centre.x - origin.x;
        array[next + 2] += tile.centre.z - origin.z;
      }
    }
    this.places.addUpdateRange(0, length);
    this.places.needsUpdate = true;
    geometry.setDrawRange(0, length / FLOATS);
  }
}
