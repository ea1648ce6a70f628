// A town's ground. Nothing is laid over it, so it cannot flicker: its markings are drawn by its shader.

import {
  type Bounds,
  depthOf,
  middleX,
  middleZ,
  type Point,
  type Rect,
  rectsOverlap,
  shared,
  widthOf,
} from '../../world/bounds';
import type { Chunk, Parcel } from '../../world/chunk';
import type { Geography } from '../../world/geography';
import { SURFACES } from './finishes';
import { QUAD_CORNERS, Quads } from './quads';
import type { MeshData, TileData } from './tile-data';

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

/** With no rects, it holds nothing. */
function boundsOf(rects: readonly Rect[], heights: readonly number[]): Bounds {
  return {
    minX: Math.min(...rects.map(({ minX }) => minX)),
    minY: Math.min(...heights),
    minZ: Math.min(...rects.map(({ minZ }) => minZ)),
    maxX: Math.max(...rects.map(({ maxX }) => maxX)),
    maxY: Math.max(...heights),
    maxZ: Math.max(...rects.map(({ maxZ }) => maxZ)),
  };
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

type GroundLayer = 'ground' | 'airfield';

/** An airfield's shader draws no roads, so those around it are left to the town's. Some pieces may be empty. */
function piecesOf(parcel: Parcel, layer: GroundLayer): Rect[] {
  if (parcel.district !== 'airfield') return layer === 'ground' ? [parcel] : [];
  const { minX, minZ, maxX, maxZ, roads } = parcel;
  const inner = {
    minX: minX + roads.west,
    minZ: minZ + roads.north,
    maxX: maxX - roads.east,
    maxZ: maxZ - roads.south,
  };
  if (layer === 'airfield') return [inner];
  return [
    { ...parcel, maxZ: inner.minZ },
    { ...parcel, minZ: inner.maxZ },
    { ...inner, minX, maxX: inner.minX },
    { ...inner, minX: inner.maxX, maxX },
  ];
}

export function groundMesh(
  geography: Geography,
  chunks: readonly Chunk[],
  centre: Point,
  layer: GroundLayer,
): MeshData | undefined {
  const quads = new Quads({ position: Float32Array, frame: Float32Array, roads: Uint8Array, cover: Uint8Array });
  const covered: Parcel[] = [];
  for (const { parcels, water } of chunks) {
    for (const parcel of parcels) {
      const { roads, surface, canyon, level } = parcel;
      const pieces = piecesOf(parcel, layer).flatMap((piece) => dryPieces(piece, water));
      if (pieces.length === 0) continue;
      covered.push(parcel);
      // An airfield's markings are measured from the whole runway, which spans several parcels.
      const frame = layer === 'airfield' ? geography.airfieldNear(middleX(parcel), middleZ(parcel)).runway : parcel;
      for (const [x, z] of pieces.flatMap(cornersOf)) {
        quads
          .vertex()
          .set('position', x - centre.x, level, z - centre.z, canyon)
          .set('cover', SURFACES.indexOf(surface), Math.min(255, geography.skylineAt(x, z).height), 0, 0)
          .set('frame', x - middleX(frame), z - middleZ(frame), widthOf(frame) / 2, depthOf(frame) / 2)
          .set('roads', roads.west, roads.north, roads.east, roads.south);
      }
    }
  }
  return quads.mesh(
    boundsOf(
      covered,
      covered.map(({ level }) => level),
    ),
  );
}

export function waterOf(chunks: readonly Chunk[], centre: Point): TileData['water'] {
  const reaches = chunks.flatMap((chunk) => chunk.water);
  const corners = reaches.map(cornersOf).flatMap((quad) => QUAD_CORNERS.map((i) => quad[i]));
  return {
    corners: new Float32Array(corners.flatMap(([x, z]) => [x - centre.x, 0, z - centre.z, 0])),
    bounds: boundsOf(reaches, [0]),
  };
}
