// What a map shows of free flight's cubes.
import type { Vector3 } from 'three';
import type { Finds } from '../../app/exploring/finds';
import { unitHash } from '../../world/random';

/** In metres. */
export const HINT_RADIUS = 220;
/** Of that radius, each way: the most that the cube lies off the middle. */
const OFF_CENTRE = 0.6;

/** The middle of a ring that holds the nearest hidden cube, without giving its place away. */
export function hintFor(finds: Finds, from: Vector3): { x: number; z: number } | undefined {
  const cube = finds.nearestHidden(from);
  if (!cube) return undefined;
  const { x, z } = cube.position;
  const off = (seed: number): number =>
    OFF_CENTRE * HINT_RADIUS * (2 * unitHash(seed, Math.round(x), Math.round(z)) - 1);
  return { x: x + off(1), z: z + off(2) };
}
