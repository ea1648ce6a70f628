// What every land answers, whether it is the flat river city or has relief. All of it follows from the name.
import type { Airfield } from './airfields';
import type { Axis, Bounds, Point, Rect } from './bounds';
import type { Character } from './character';
import type { Chunk, LandmarkKind, Skin } from './chunk';
import type { Cover, Fixtures, Look } from './scenery';

/** A downtown. */
export interface Core {
  readonly x: number;
  readonly z: number;
  readonly radius: number;
}

/** Of a waterway that runs east–west: a river, a strait, a channel or a lake. */
export interface Banks {
  readonly north: number;
  readonly south: number;
}

export function middleOf({ north, south }: Banks): number {
  return (north + south) / 2;
}

/** A place to look from. */
export interface Viewpoint {
  readonly position: Point;
  readonly toward: Point;
}

/** A box that is flown into. `isGround` tells a piece of the land from what is built on it. */
export interface Solid extends Bounds {
  readonly isGround?: true;
  readonly skin?: Skin;
}

/** Somewhere that a map would name. */
export interface Place extends Point {
  readonly kind: 'city' | 'town' | 'village' | LandmarkKind;
}

export interface Geography {
  readonly character: Character;
  readonly look: Look;
  readonly isFlat: boolean;
  /** No solid is higher. */
  readonly highest: number;
  /** Of its cumulus, which clear all but its highest peaks. */
  readonly cloudBase: number;
  readonly start: Viewpoint;
  /** From one downtown to the next along a waterway, in metres. */
  readonly downtownSpacing: number;
  /** What is built and planted on a chunk. A `distant` one may leave out its woods. */
  chunk(column: number, row: number, isDistant?: boolean): Chunk;
  /** The height of the cell, `size` across, whose middle is here. Under the sea it is the bed's, and negative. */
  cellHeight(x: number, z: number, size: number): number;
  /** `slope` is the rise in a metre, toward that cell's neighbours. */
  cellCover(x: number, z: number, size: number, height: number, slope: number): Cover;
  placesIn(area: Rect): Place[];
  fixturesNear(x: number, z: number): Fixtures;
  /** The land above sea level in `area`, as boxes. */
  groundIn(area: Rect): Solid[];
  /** The height of the land or the water. */
  groundAt(x: number, z: number): number;
  isWater(x: number, z: number): boolean;
  airfieldNear(x: number, z: number): Airfield;
  /** Number 0 is the home airfield. */
  airfield(number: number): Airfield;
  /** The short strip in the hills near that airfield, in a land that has them. */
  strip(number: number): Airfield | undefined;
  downtownNear(x: number, z: number): Core;
  downtownsIn(area: Rect): Core[];
  /** About what the tallest building on a block here reaches, and the height of its ground, without building it. */
  skylineAt(x: number, z: number): { readonly level: number; readonly height: number };
  /** Of the waterway that is nearest to `z`. */
  banksAt(x: number, z: number): Banks;
  /** Where the roads of a town cross `axis` in one column or row of chunks, its two borders included. */
  roadLines(axis: Axis, index: number): number[];
}
