// Has the land generated a piece at a time, before the tour's search asks for it all at once. It changes no result.
import type { Vector3 } from 'three';
import { chunksIn } from '../../courses/chunks-in';
import { around, mapSquares, type Rect } from '../../world/bounds';
import type { City } from '../../world/city';
import { REGION, regionIndex } from '../../world/terrain/land-plan';
import { PLACES_SOUGHT } from './itinerary';

/** In metres: how much sooner than it is needed a region is planned. */
const EARLY = 1500;
/** In metres: the square that the first legs lie in has its middle so far ahead, and reaches so far each way. */
const FIRST_LEGS = { ahead: 500, reach: 700 } as const;

/** Yields after each region in which a place may soon be sought. */
export function* scoutRegions({ geography }: City, { x, z }: Vector3): Generator<unknown> {
  if (geography.isFlat) return;
  const regionAt = (column: number, row: number): Rect => around(column * REGION, row * REGION, REGION / 2);
  for (const region of mapSquares(around(x, z, PLACES_SOUGHT + EARLY), regionIndex, regionAt))
    yield geography.placesIn(region);
}

export function* scoutStart(city: City, start: Vector3, way: Vector3): Generator<unknown> {
  const { ahead, reach } = FIRST_LEGS;
  yield* scoutRegions(city, start);
  yield* chunksIn(city, around(start.x + ahead * way.x, start.z + ahead * way.z, reach));
}
