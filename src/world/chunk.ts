// What the generator hands to rendering, collisions, courses and the map: plain data, in world metres.
import { type Axis, type Bounds, type Point, type Rect, squareAt } from './bounds';

export const CHUNK_SIZE = 512;
/** Bridges, gates and kerbside things straddle a chunk's border by at most this much. */
export const OVERHANG = 32;
/** Every box corner lies on this grid, so that meshes hold corners exactly in small integers. */
export const GRAIN = 1 / 8;
export const STOREY = 3.5;
/** No building is taller. */
export const SKYLINE_LIMIT = 720;
/** Every listed opening is clear this far before and behind it. */
const RUN_IN = 60;

export type Wall =
  'plain' | 'curtain' | 'ribbon' | 'punched' | 'piers' | 'house' | 'ribbed' | 'leaves' | 'sign' | 'lit';
/** A `bare` roof takes the wall's colour. */
export type Roof = 'bare' | 'tiles' | 'gravel' | 'garden' | 'pad' | 'road';

export interface Skin {
  readonly wall: Wall;
  readonly roof: Roof;
  /** sRGB, as 0xRRGGBB. */
  readonly colour: number;
  /** For a roof of `tiles`. */
  readonly roofColour?: number;
  /** For a `road`, 1 where it runs east–west. Else 0..255, which gives a building its window rhythm. */
  readonly variant: number;
}

export interface Box extends Bounds {
  readonly skin: Skin;
  /** The height of the ground that its building or tree stands on. 0 for what has footings of its own. */
  readonly level: number;
}

type District = 'downtown' | 'midrise' | 'oldTown' | 'harbour' | 'park' | 'airfield';
export type Surface = 'paving' | 'cobbles' | 'grass' | 'yard' | 'field' | 'taxiway' | 'runway';

/** What a block is built as. */
export interface Zone {
  readonly district: Exclude<District, 'airfield'>;
  /** What a tall building here reaches. */
  readonly height: number;
  /** 1 at the heart of a downtown, 0 outside it. */
  readonly centrality: number;
}

/** Half the width, wall to wall, of the road along each side; 0 where there is none. */
export interface Roads {
  readonly west: number;
  readonly north: number;
  readonly east: number;
  readonly south: number;
}

/** A piece of ground that reaches to the middle of the roads around it. Parcels tile a town. */
export interface Parcel extends Rect {
  /** The height of its ground. */
  readonly level: number;
  readonly district: District;
  readonly surface: Surface;
  readonly roads: Roads;
  /** Typical height of the buildings here, which sets how dark the street is. */
  readonly canyon: number;
}

/** A gap to fly through along `axis`. */
export interface Opening extends Bounds {
  readonly kind: 'hole' | 'arch' | 'slot' | 'tunnel' | 'skybridge' | 'bridge';
  readonly axis: Axis;
}

/** A long clear volume. */
export interface Corridor extends Bounds {
  readonly kind: 'avenue' | 'river';
  readonly axis: Axis;
}

export interface Pad extends Point {
  readonly size: number;
}

/** Runs east–west. */
export interface Runway extends Rect {
  readonly level: number;
}

export type LandmarkKind = CityLandmark | SightKind;
/** These stand on four blocks of a town. */
export type CityLandmark =
  'spire' | 'greatArch' | 'sponge' | 'comb' | 'ziggurat' | 'stadium' | 'needle' | 'stack' | 'cathedral';

export type SightKind = BridgeKind | SitedKind | 'dam';
export type BridgeKind = 'suspensionBridge' | 'harpBridge' | 'archBridge' | 'arcade';
/** These stand wherever the land suits them. */
export type SitedKind =
  'lighthouse' | 'colossus' | 'citadel' | 'castle' | 'pagoda' | 'cableCar' | 'rockArch' | 'aqueduct' | 'windFarm';

export interface Landmark extends Point {
  readonly kind: LandmarkKind;
}

/** The middle line of a stretch of two-way road, for traffic. */
export interface TrafficRoute {
  readonly axis: Axis;
  /** The other ground coordinate. */
  readonly line: number;
  readonly from: number;
  readonly to: number;
  readonly y: number;
  readonly lanesEachWay: number;
}

/** A point of light at night. Scenery, not a solid. */
export interface Lamp extends Point {
  readonly kind: 'street' | 'beacon' | 'flood' | 'pad';
}

export interface Chunk {
  readonly boxes: Box[];
  readonly parcels: Parcel[];
  /** Lies at ground level, in place of the parcels under it. */
  readonly water: Rect[];
  readonly openings: Opening[];
  readonly corridors: Corridor[];
  readonly pads: Pad[];
  readonly runways: Runway[];
  readonly landmarks: Landmark[];
  readonly routes: TrafficRoute[];
  readonly lamps: Lamp[];
}

export function chunkIndex(coordinate: number): number {
  return Math.floor(coordinate / CHUNK_SIZE);
}

export function chunkRect(column: number, row: number): Rect {
  return squareAt(column, row, CHUNK_SIZE);
}

/** An opening with its run-in on both sides. */
export function flightLine(opening: Opening): Bounds {
  const { minX, minY, minZ, maxX, maxY, maxZ, axis } = opening;
  const byX = axis === 'x' ? RUN_IN : 0;
  const byZ = RUN_IN - byX;
  return { minX: minX - byX, minY, minZ: minZ - byZ, maxX: maxX + byX, maxY, maxZ: maxZ + byZ };
}
