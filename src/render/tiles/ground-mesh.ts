// The ground is one flat layer with nothing laid over it, so it cannot flicker: its markings are drawn by its shader.

import { depthOf, middleX, middleZ, type Point, type Rect, rectsOverlap, shared, widthOf } from '../../world/bounds';
import type { Character } from '../../world/character';
import type { Chunk, Parcel } from '../../world/chunk';
import { nearestAirfield } from '../../world/river/airfields';
import { centralityAt } from '../../world/river/zoning';
import { SURFACES } from './finishes';
import { Quads } from './quads';
import type { MeshData } from './tile-data';

/** Neighbours overlap by this much, in metres, which closes the pinholes where a corner meets an edge. */
const OVERLAP = 1 / 64;

function cornersOf({ minX, minZ, maxX, maxZ }: Rect): [number, number][] {
  const [west, north, east, south] = [minX - OVERLAP, minZ - OVERLAP, maxX + OVERLAP, maxZ + OVERLAP];
  return [
    [west, south],
    [east, south],
    [east, north],
    [west, north],
  ];
}

/** What is left of a parcel beside the water, which runs in reaches from west to east. */
export function dryPieces(parcel: Rect, water: readonly Rect[]): Rect[] {
  const pieces: Rect[] = [];
  let west = parcel.minX;
  for (const reach of water.filter((rect) => rectsOverlap(rect, parcel))) {
    const wet = shared(reach, parcel);
    pieces.push({ ...parcel, minX: west, maxX: wet.minX });
    pieces.push({ ...wet, minZ: parcel.minZ, maxZ: wet.minZ }, { ...wet, minZ: wet.maxZ, maxZ: parcel.maxZ });
    west = wet.maxX;
  }
  pieces.push({ ...parcel, minX: west });
  return pieces.filter((piece) => widthOf(piece) > 0 && depthOf(piece) > 0);
}

export function groundMesh(
  city: Character,
  chunks: readonly Chunk[],
  centre: Point,
  isWanted: (parcel: Parcel) => boolean,
): MeshData | undefined {
  const quads = new Quads({ position: Float32Array, frame: Float32Array, roads: Uint8Array });
  for (const { parcels, water } of chunks) {
    for (const parcel of parcels.filter(isWanted)) {
      const { roads, surface, canyon } = parcel;
      // A runway's markings are measured from the whole runway, which spans several parcels.
      const frame = surface === 'runway' ? nearestAirfield(city, parcel.minX, parcel.minZ).runway : parcel;
      for (const [x, z] of dryPieces(parcel, water).flatMap(cornersOf)) {
        quads
          .vertex()
          .set(
            'position',
            x - centre.x,
            z - centre.z,
            SURFACES.indexOf(surface) + 0.99 * centralityAt(city, x, z),
            canyon,
          )
          .set('frame', x - middleX(frame), z - middleZ(frame), widthOf(frame) / 2, depthOf(frame) / 2)
          .set('roads', roads.west, roads.north, roads.east, roads.south);
      }
    }
  }
  return quads.mesh();
}

export function waterMesh(chunks: readonly Chunk[], centre: Point): MeshData | undefined {
  const quads = new Quads({ position: Float32Array });
  for (const [x, z] of chunks.flatMap((chunk) => chunk.water).flatMap(cornersOf)) {
    quads.vertex().set('position', x - centre.x, z - centre.z, 0, 0);
  }
  return quads.mesh();
}
