// What passes between the chunk worker and the page.
import type { Bounds } from '../../world/bounds';
import { CHUNK_SIZE, type Pad } from '../../world/chunk';

/** A square of 2^level × 2^level chunks. */
export interface TileAddress {
  readonly level: number;
  readonly column: number;
  readonly row: number;
}

export interface TileOrder extends TileAddress {
  /** Boxes under this size are left out, because they are never seen from where this tile is. */
  readonly smallest: number;
}

export type Numbers = Int16Array | Uint8Array | Float32Array;

/** Every attribute has four numbers to a vertex. Positions are from the tile's middle. */
export type Vertices = Record<string, Numbers>;

export interface MeshData {
  readonly vertices: Vertices;
  readonly index: Uint16Array | Uint32Array;
  /** In the world. */
  readonly bounds: Bounds;
}

/** Where each figure lies in a box's record. `faces` has a bit for each face that has a quad, and the two bits below. */
export const BOX_RECORD = {
  minX: 0,
  minY: 1,
  minZ: 2,
  maxX: 3,
  maxY: 4,
  maxZ: 5,
  size: 6,
  faces: 7,
  firstQuad: 8,
  length: 9,
} as const;

export const HAS_WINDOWS = 1 << 6;
export const GLOWS = 1 << 7;

/** Even the smallest solid begins to show this far off, in metres, on every tier: a second and a half at full boost. */
export const LEAST_RANGE = 170;

/** What stands on the land itself rises and sinks with its cell, as the land is drawn more coarsely. */
export const OFF_STREET = { fixed: -1, riding: -2 } as const;

export interface BoxData {
  readonly vertices: Vertices;
  /** Largest box first. */
  readonly records: Float32Array;
}

export const LAYERS = ['ground', 'airfield', 'traffic'] as const;
export type Layer = (typeof LAYERS)[number];

export interface TileData {
  readonly boxes: BoxData;
  readonly meshes: Partial<Record<Layer, MeshData>>;
  /** Four numbers for each: its place from the tile's centre, and its kind. */
  readonly lamps: Float32Array;
  /** The corners of its triangles, with four numbers for each as well, and what holds them in the world. */
  readonly water: { readonly corners: Float32Array; readonly bounds: Bounds };
  readonly pads: readonly Pad[];
  /** In the world. Only a tile of one chunk is ever near enough to need them. */
  readonly occluders: readonly Bounds[];
  readonly height: number;
}

export function tileWidth(level: number): number {
  return CHUNK_SIZE << level;
}
