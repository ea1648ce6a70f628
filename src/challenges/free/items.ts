import type { City } from '../../world/city';
import { type Cube, hideCube } from './cubes';
import { lotsOf } from './lots';
import { GATE_COUNT, placeGate, type RaceGate } from './race-gates';

/** What free flight adds to a city: its cubes, by their numbers, and its race gates. */
export interface Items {
  readonly cubes: readonly Cube[];
  readonly gates: readonly RaceGate[];
}

/** It generates some hundreds of chunks, so it is work for the planner. */
export function placeItems(city: City): Items {
  return {
    cubes: lotsOf(city.geography).map((lot) => hideCube(city, lot)),
    gates: Array.from({ length: GATE_COUNT }, (_, i) => placeGate(city, i + 1)),
  };
}
