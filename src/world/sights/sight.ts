import type { Point, Rect } from '../bounds';
import type { Chunk, Landmark } from '../chunk';
import type { Plot } from '../plot';
import type { Survey } from '../terrain/survey';
import type { Town } from '../terrain/towns';

/** A landmark that stands where the land suits it, across as many chunks as it needs. */
export interface Sight {
  readonly landmark: Landmark;
  /** Nothing else is built or planted here. */
  readonly grounds: Rect;
  /** All its boxes lie within this. */
  readonly reach: Rect;
  readonly built: Chunk;
  readonly hubs?: readonly Point[];
  readonly rope?: readonly [Point, Point];
}

/** A place that is being judged for a sight. */
export interface Spot extends Point {
  /** From the city's heart. */
  readonly distance: number;
  /** The ground's height at eight points, so far around it. */
  ring(radius: number): number[];
}

/** What a builder has to work with. Its plot's level is the ground at the middle. */
export interface Worksite {
  readonly plot: Plot;
  readonly survey: Survey;
  readonly city: Town;
  /** How far under the plot's level a footing must go to stand on the ground all over this part of it. */
  footing(part: Plot): number;
}

export interface Built extends Pick<Sight, 'hubs' | 'rope'> {
  /** Above sea level. */
  readonly top: number;
}

export interface SightPlan {
  /** Half the width and depth of its grounds. */
  readonly half: readonly [number, number];
  /** Higher is better, and minus infinity is no place for it. */
  rate(spot: Spot, city: Town): number;
  /** A slower test, which only the best places are put to. */
  suits?(spot: Spot, survey: Survey, city: Town): boolean;
  build(worksite: Worksite): Built;
}
