import { Vector3 } from 'three';
import { stretchAt } from '../core/stretch';

/** A path as points a few metres apart, measured along its length. It may grow at its end. */
export class Line {
  readonly points: Vector3[] = [];
  readonly distances: number[] = [];

  constructor(points: readonly Vector3[]) {
    this.extend(points);
  }

  get length(): number {
    return this.distances[this.distances.length - 1];
  }

  extend(points: readonly Vector3[]): void {
    for (const point of points) {
      const last = this.points.at(-1);
      this.distances.push(last ? this.length + last.distanceTo(point) : 0);
      this.points.push(point);
    }
  }

  /** Drops the points before `distance`, and keeps the measure of the rest. */
  forget(distance: number): void {
    const count = this.indexAt(distance);
    this.points.splice(0, count);
    this.distances.splice(0, count);
  }

  /** Of the stretch that holds `distance`, or of the nearer end's. */
  indexAt(distance: number): number {
    return stretchAt(this.points.length, (i) => this.distances[i], distance);
  }

  /** Past either end it runs straight on. */
  pointAt(distance: number): Vector3 {
    const { points, distances } = this;
    const i = this.indexAt(distance);
    const share = (distance - distances[i]) / (distances[i + 1] - distances[i]);
    return new Vector3().lerpVectors(points[i], points[i + 1], share);
  }

  /** The mean over `reach` either way. */
  directionAt(distance: number, reach = 6): Vector3 {
    return this.pointAt(distance + reach)
      .sub(this.pointAt(distance - reach))
      .normalize();
  }

  /** Points into the bend, with a length of one over its radius. */
  bendAt(distance: number, reach = 12): Vector3 {
    return this.directionAt(distance + reach / 2, reach / 2)
      .sub(this.directionAt(distance - reach / 2, reach / 2))
      .divideScalar(reach);
  }

  /** How far along `point` lies, searching from `near`, so that a line which crosses itself is no trouble. */
  locate(point: Vector3, near: number): number {
    let distance = near;
    for (let i = 0; i < 3; i++) distance -= this.pointAt(distance).sub(point).dot(this.directionAt(distance));
    return distance;
  }
}
