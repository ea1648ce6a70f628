// How a view meets the city: where detail and shadows are centred, and how far they must reach.
import { Box3, type Matrix4, Vector3 } from 'three';
import type { View } from '../camera/view';
import { SKYLINE_LIMIT } from '../world/chunk';
import type { Geography } from '../world/geography';
import { distanceToLand } from '../world/sight-line';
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
/** In metres. Flat land is all city, and more than this would be too much to build. */
const FLAT_REACH = 3200;

/** In metres: the cells in which the land is sought along a ray, and how far from the camera either way. */
const SEARCH = { cell: 128, reach: 6000 } as const;
/** Across the picture: its corners, and the middles of its edges, where a ridge may rise between them. */
const EDGES = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y])).filter(([x, y]) => x !== 0 || y !== 0);

/** A still picture asks for the same footprint several times in every frame. */
const footprints = new WeakMap<View, { matrix: Matrix4; geography: Geography; points: Vector3[] }>();

/** Where the rays round the picture's edge meet the land, and where they pass the height of a tower on it. */
function footprintOf(view: View, sight: Vector3, geography: Geography): Vector3[] {
  const { matrix } = view;
  const known = footprints.get(view);
  if (known?.geography === geography && known.matrix.equals(matrix)) return known.points;
  const groundAt = (x: number, z: number): number => Math.max(0, geography.cellHeight(x, z, SEARCH.cell));
  const depthsFrom = (origin: Vector3): number[] => {
    if (sight.y > -LEVEL.slope) return [0, 2 * LEVEL.ahead];
    const at = (height: number): number => (height - origin.y) / sight.y;
    const first = view.cut === undefined ? -SEARCH.reach : view.cut / -sight.dot(view.camera.n);
    const range = [Math.max(at(geography.highest), first), Math.min(at(0), SEARCH.reach)] as const;
    const land = (geography.isFlat ? undefined : distanceToLand(groundAt, origin, sight, range, SEARCH.cell)) ?? at(0);
    return [land, land + TALL / sight.y];
  };
  const points = EDGES.map(([x, y]) => view.rayThrough(x, y).origin).flatMap((origin) =>
    depthsFrom(origin).map((along) => origin.clone().addScaledVector(sight, along).setY(0)),
  );
  footprints.set(view, { matrix, geography, points });
  return points;
}

export function coverageOf(view: View, tier: Tier, geography: Geography): Coverage {
  const { position } = view.camera;
  if (!view.isParallel) {
    const overTowers = position.clone().setY(position.y - geography.highest + SKYLINE_LIMIT);
    return { tier, centre: position, overTowers, reach: viewDistanceAt(tier, overTowers.y) };
  }
  const { direction: sight } = view.rayThrough(0, 0);
  const footprint = footprintOf(view, sight, geography);
  const centre = new Box3().setFromPoints(footprint).getCenter(new Vector3());
  const needed = Math.max(...footprint.map((point) => point.distanceTo(centre))) / CLEAR_SHARE;
  const fitted = parallelTier(tier, geography.isFlat ? Math.min(needed, FLAT_REACH) : needed);
  const away = Math.min(FURTHEST_AWAY, 1.5 / view.projection.elements[5]);
  return { tier: fitted, centre, overTowers: centre, reach: fitted.viewDistance, parallel: { sight, away } };
}

/** A parallel view sees the faces that an eye very far back along its rays would. */
export function eyeOf({ centre, parallel }: Coverage): Vector3 {
  return parallel ? centre.clone().addScaledVector(parallel.sight, -1e5) : centre;
}
