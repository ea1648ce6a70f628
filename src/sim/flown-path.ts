import type { Vector3 } from 'three';

/** In metres. */
export const PATH_SPACING = 25;
const MOST_POINTS = 800;

/** Where a craft has been, for the map. */
export class FlownPath {
  readonly points: Vector3[] = [];

  record(position: Vector3): void {
    if ((this.points.at(-1)?.distanceTo(position) ?? Infinity) < PATH_SPACING) return;
    if (this.points.push(position.clone()) > MOST_POINTS) this.points.shift();
  }
}
