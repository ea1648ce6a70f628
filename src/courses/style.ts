import type { City } from '../world/city';
import type { Core } from '../world/geography';
import type { Waypoint } from './legs';
import type { Brief } from './search';
import type { Preferences } from './targets';

/** The kinds of course that each land has. */
export const STYLE_COUNT = 6;

/** One kind of course. */
export interface Style extends Preferences {
  readonly name: string;
  readonly grade: 'easy' | 'medium' | 'hard';
  /** About how long it takes. */
  readonly seconds: number;
  /** Scales the tightest turn and pull, the room left to walls, and the gates. */
  readonly ease: number;
  /** The circle that it keeps to. */
  areaOf(city: City, downtown: Core): Core;
  start(brief: Brief, downtown: Core): Waypoint;
}
