import type { Point } from '../bounds';
import type { Character } from '../character';
import { banksAt } from './banks';

export const START_HEIGHT = 96;
const DISTANCE_BEHIND_BANK = 170;

/** Over the avenue that leads north, across the river, into the home downtown. */
export function startPoint(city: Character): Point {
  return { x: 0, y: START_HEIGHT, z: banksAt(city, 0, 0).south + DISTANCE_BEHIND_BANK };
}
