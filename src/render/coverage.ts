// How a view meets the city: where detail and shadows are centred, and how far they must reach.
import { Vector3 } from 'three';
import type { View } from '../camera/view';
import { SKYLINE_LIMIT } from '../world/chunk';
import type { Geography } from '../world/geography';
import { parallelTier, type Tier, viewDistanceAt } from './quality';

export interface Coverage {
  readonly tier: Tier;
  /** The eye; or in a parallel view, which has none, the middle of the ground that it shows. */
  readonly centre: Vector3;
  readonly reach: number;
  /** The centre as it would be over flat land: lowered by what the land adds to the highest tower. */
  readonly overTowers: Vector3;
  /** In a parallel view: the way that every ray runs, and the distance from which an eye would see things this size. */
  readonly parallel?: { readonly sight: Vector3; readonly away: number };
}

/** Towers up to this height, in metres, are allowed for where they rise into the picture from below its edge. */
const TALL = 450;
/** A flatter sight than this has no footprint on the ground, and sees this far ahead instead. */
const LEVEL = { slope: 0.12, ahead: 1100 } as const;
/** The city begins to fade at this share of the reach. */
export const CLEAR_SHARE = 0.8;
/** In metres. Street lamps go out further off, and a picture by night needs them. */
const FURTHEST_AWAY = 800;

export function coverageOf(view: View, tier: Tier, geography: Geography): Coverage {
  const { position } = view.camera;
  if (!view.isParallel) {
    const overTowers = position.clone().setY(position.y - geography.highest + SKYLINE_LIMIT);
    return { tier, centre: position, overTowers, reach: viewDistanceAt(tier, overTowers.y) };
  }
  const ground = geography.groundAt(position.x, position.z);
  const { direction: sight } = view.rayThrough(0, 0);
  const corners = [-1, 1].flatMap((x) => [-1, 1].map((y) => view.rayThrough(x, y).origin));
  const footprint = corners.flatMap((corner) =>
    (sight.y > -LEVEL.slope
      ? [0, 2 * LEVEL.ahead]
      : [0, ground + TALL].map((height) => (height - corner.y) / sight.y)
    ).map((along) => corner.clone().addScaledVector(sight, along).setY(0)),
  );
  const centre = footprint.reduce((sum, point) => sum.addScaledVector(point, 1 / footprint.length), new Vector3());
  const fitted = parallelTier(tier, Math.max(...footprint.map((point) => point.distanceTo(centre))) / CLEAR_SHARE);
  const away = Math.min(FURTHEST_AWAY, 1.5 / view.projection.elements[5]);
  return { tier: fitted, centre, overTowers: centre, reach: fitted.viewDistance, parallel: { sight, away } };
}
