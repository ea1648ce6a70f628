// What a map draws as lines and symbols, at any zoom. It is listed a square at a time.
import { holds, middleX, middleZ, type Rect, shared, squareAt } from '../../world/bounds';
import type { Runway } from '../../world/chunk';
import { districtsIn, type NamedDistrict } from '../../world/districts/named';
import type { Geography, Place } from '../../world/geography';
import { airfieldOf, type Nameable } from '../../world/place-names';
import { REGION } from '../../world/terrain/land-plan';
import { stretchOf } from '../../world/terrain/ways';

/** No square lies in two regions. */
export const FEATURE_SQUARE = REGION / 4;

/** It runs from its least corner to its greatest, except a rope, whose corners are its two ends as they come. */
export interface Track extends Rect {
  readonly kind: 'railway' | 'highway' | 'rope';
}

export interface Features {
  readonly places: readonly Place[];
  readonly districts: readonly NamedDistrict[];
  readonly runways: readonly Runway[];
  readonly airfields: readonly Nameable[];
  readonly tracks: readonly Track[];
}

export function featuresIn(geography: Geography, column: number, row: number): Features {
  const square = squareAt(column, row, FEATURE_SQUARE);
  const [x, z] = [middleX(square), middleZ(square)];
  const { ways, ropes } = geography.fixturesNear(x, z);
  const steps = [-FEATURE_SQUARE / 3, 0, FEATURE_SQUARE / 3];
  const nearest = steps.flatMap((east) => steps.map((south) => geography.airfieldNear(x + east, z + south).runway));
  const runways = new Map(nearest.map((runway) => [`${runway.minX} ${runway.minZ}`, runway]));
  const own = [...runways.values()].filter((runway) => holds(square, middleX(runway), middleZ(runway)));
  return {
    places: geography.placesIn(square),
    districts: districtsIn(geography, square),
    runways: own,
    airfields: own.map(airfieldOf),
    tracks: [
      ...ways
        .map((way) => ({ ...shared(stretchOf(way, way.from, way.to, 0), square), kind: way.kind }))
        .filter(({ minX, maxX, minZ, maxZ }) => minX <= maxX && minZ <= maxZ),
      ...ropes
        .filter(([, top]) => holds(square, top.x, top.z))
        .map(([foot, top]): Track => ({ kind: 'rope', minX: foot.x, minZ: foot.z, maxX: top.x, maxZ: top.z })),
    ],
  };
}
