import { BufferAttribute, type BufferGeometry, type Material, Points, Vector3 } from 'three';
import type { Tile } from './tile';

/** The numbers of one lamp: its place, and its kind. */
const FLOATS = 4;

/** The lamps of many tiles, joined so that they take one draw call. */
export class LampField {
  private readonly points = new Points<BufferGeometry, Material>();
  private readonly origin = new Vector3();
  private places = new BufferAttribute(new Float32Array(), FLOATS);
  private tiles: readonly Tile[] = [];

  constructor() {
    this.points.frustumCulled = false;
  }

  drawn(tiles: readonly Tile[], material: Material, origin: Vector3): Points | undefined {
    const isSame = tiles.length === this.tiles.length && tiles.every((tile) => this.tiles.includes(tile));
    if (!isSame || !origin.equals(this.origin)) this.join(tiles, origin);
    this.points.material = material;
    return tiles.some(({ lamps }) => lamps.length > 0) ? this.points : undefined;
  }

  dispose(): void {
    this.points.geometry.dispose();
  }

  private join(tiles: readonly Tile[], origin: Vector3): void {
    const { geometry } = this.points;
    const length = tiles.reduce((sum, { lamps }) => sum + lamps.length, 0);
    this.tiles = tiles;
    this.origin.copy(origin);
    if (length > this.places.array.length) {
      geometry.dispose();
      this.places = new BufferAttribute(new Float32Array(2 * length), FLOATS);
      geometry.setAttribute('position', this.places);
    }
    const { array } = this.places;
    let next = 0;
    for (const { lamps, centre } of tiles) {
      array.set(lamps, next);
      for (const end = next + lamps.length; next < end; next += FLOATS) {
        array[next] += centre.x - origin.x;
        array[next + 2] += centre.z - origin.z;
      }
    }
    this.places.addUpdateRange(0, length);
    this.places.needsUpdate = true;
    geometry.setDrawRange(0, length / FLOATS);
  }
}
