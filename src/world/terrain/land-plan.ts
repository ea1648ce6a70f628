// What makes one land with relief differ from another. `lands/` has one of these for each.
import type { Character } from '../character';
import type { BridgeKind, CityLandmark, SitedKind } from '../chunk';
import type { Banks } from '../geography';
import type { Palette } from '../palettes';
import type { Random } from '../random';
import type { Look } from '../scenery';

/** A land is planned in squares this wide, centred on the origin. Each has a city, smaller places and an airfield. */
export const REGION = 12_288;

export function regionIndex(coordinate: number): number {
  return Math.round(coordinate / REGION);
}

/** A land's shape, before anything is built. One waterway runs east–west through it, with a city in each region. */
export interface Relief {
  /** Negative under the sea. Features under `finest` metres across may be left out. */
  heightAt(x: number, z: number, finest: number): number;
  banksAt(x: number): Banks;
  /** Of the region in this column: the heart of its city, and the line on which its highway crosses the waterway. */
  cityOf(column: number): { readonly x: number; readonly z: number; readonly crossing: number };
  /** The height of the cities' hearts. */
  readonly level: number;
  damOf?(column: number): Dam;
}

/** `upstream` is the way along z that its reservoir lies, and `level` the water's height, which must be a terrace's to be exact from afar. */
export interface Dam {
  readonly x: number;
  readonly z: number;
  readonly upstream: number;
  readonly level: number;
}

/** What grows on the ground. */
export interface Growth {
  /** Rising `[height, colour]` rows. Each patch of ground reads them a little higher or lower. */
  readonly turf: readonly (readonly [number, number])[];
  readonly sand: number;
  /** The slope from which rock shows. */
  readonly bareFrom: number;
  /** About the share of the slopes that is wooded, and of the flats that is farmed. */
  readonly woods: number;
  readonly farms: number;
  readonly treeLine: number;
  /** The odds of a tree on a cell of open ground. */
  readonly scrub: number;
}

/** One of a land's colour schemes. */
export interface Scheme {
  readonly palette: Palette;
  readonly look: Look;
  readonly growth: Growth;
}

export interface LandPlan {
  shape(seed: number, random: Random): Relief;
  readonly schemes: readonly Scheme[];
  /** These scale the name's own. */
  readonly towers: Pick<Character, 'stature' | 'glassShare'>;
  readonly cityRadius: number;
  /** The centralities from which these take over from the land's own houses. */
  readonly districts: { readonly midrise: number; readonly downtown: number };
  /** The decks' heights above the cities' hearts, and how far behind the home city's the railway runs. */
  readonly railway: { readonly height: number; readonly behind: number };
  readonly highway: { readonly height: number };
  readonly bridge: BridgeKind;
  /** The first stands at a city's heart. */
  readonly landmarks: readonly CityLandmark[];
  readonly sights: readonly SitedKind[];
  /** The least and the most height of a short strip in the hills, if there is one. */
  readonly strip?: readonly [number, number];
  /** Of the start: how far from the city's heart, and how high above it. */
  readonly view: { readonly distance: number; readonly height: number };
  readonly highest: number;
  readonly cloudBase: number;
}

/** A land under one name. */
export interface Country {
  readonly plan: LandPlan;
  readonly relief: Relief;
  readonly scheme: Scheme;
  readonly character: Character;
  readonly seed: number;
}
