// Particles keep no state. Each is worked out afresh from a seed and an age, so a replay or a photo's link shows the same.
import { Vector3 } from 'three';
import { Random } from '../../world/random';

const COUNT = 256;
const random = new Random(1);
const SCATTER = Array.from(
  { length: COUNT },
  () => new Vector3(random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)),
);

/** A point of the cube from −1 to 1, the same for the same whole number. */
export function scatter(seed: number): Readonly<Vector3> {
  return SCATTER[seed & (COUNT - 1)];
}

/** How far something that set off at 1 m/s has gone, where the air stops it with this time constant. */
export function coasted(seconds: number, lag: number): number {
  return lag * (1 - Math.exp(-seconds / lag));
}
