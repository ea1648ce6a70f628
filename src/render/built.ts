import type { Land } from './land/land';
import type { Tile } from './tiles/tile';
import type { Atmosphere } from './weather/atmosphere';

/** What there is to draw. */
export interface Built {
  readonly land: Land;
  readonly tiles: readonly Tile[];
  readonly atmosphere: Atmosphere;
  /** The tiles are all that this view will get. */
  readonly isWhole: boolean;
}
