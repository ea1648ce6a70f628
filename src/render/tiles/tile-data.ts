// What passes between the chunk worker and the page.
import { CHUNK_SIZE } from '../../city/chunk';

/** A square of 2^level × 2^level chunks. */
export interface TileAddress {
  readonly level: number;
  readonly column: number;
  readonly row: number;
}

export interface TileOrder extends TileAddress {
  readonly city: string;
  /** Boxes under this size are left out, because they are never seen from where this tile is. */
  readonly smallest: number;
}

export type Numbers = Int16Array | Uint8Array | Float32Array;

/** Every attribute has four numbers to a vertex. Positions are from the tile's middle. */
export interface MeshData {
  readonly attributes: Record<string, Numbers>;
  /** Absent for points. */
  readonly index?: Uint16Array | Uint32Array;
}

export const LAYERS = ['boxes', 'ground', 'airfield', 'water', 'traffic', 'lamps'] as const;
export type Layer = (typeof LAYERS)[number];

export interface TileData {
  readonly meshes: Partial<Record<Layer, MeshData>>;
  readonly height: number;
  /** Boxes are stored largest first. Entry i counts the indices of those in size class i or above. */
  readonly indicesFromClass: number[];
}

export const SIZE_CLASSES = 32;

/** Four classes to each doubling, from 1 m. */
export function sizeClass(size: number): number {
  return Math.min(SIZE_CLASSES - 1, Math.max(0, Math.floor(4 * Math.log2(size))));
}

export function tileWidth(level: number): number {
  return CHUNK_SIZE << level;
}
