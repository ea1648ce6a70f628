import { Frustum, Matrix4, Quaternion, Vector2, Vector3 } from 'three';
import type { View } from '../camera/view';
import type { Bounds, Point } from '../world/bounds';
import { Horizon } from './horizon';

/** A sight that follows a view takes in a little more than the view does, and holds until the eye has moved or turned this much. */
export const LEEWAY = { metres: 8, radians: 0.025 } as const;

/** A convex plan, from sea level up to `top`. The heights of its corners mean nothing. */
export interface Prism {
  readonly corners: readonly Point[];
  readonly top: number;
}

const UPRIGHT = new Matrix4();
const [matrix, halfAngles] = [new Matrix4(), new Vector2()];

/** What a projection's scale must be multiplied by to widen one of its half angles by the leeway, even at its corners. */
function widening(half: number, other: number): number {
  const margin = LEEWAY.radians * Math.hypot(1, Math.tan(other) * Math.cos(half));
  return Math.tan(half) / Math.tan(Math.min(half + margin, 1.57));
}

/** What one pass can see: whatever lies in its frustum and is not behind its horizon. */
export class Sight {
  readonly eye = new Vector3();
  readonly horizon = new Horizon();
  private readonly frustum = new Frustum();
  /** Of the view when it was last aimed. */
  private readonly position = new Vector3(Infinity, 0, 0);
  private readonly orientation = new Quaternion();
  private readonly halfAngles = new Vector2();
  private keys: readonly unknown[] = [];

  /** `toPicture` takes the world to the picture. */
  aim(toPicture: Matrix4, eye: Vector3): this {
    this.frustum.setFromProjectionMatrix(toPicture);
    this.horizon.clear(this.eye.copy(eye));
    return this;
  }

  /**
   * Aims anew if the view has used up its leeway or one of the `keys` has changed, and says whether it did. If it did
   * not, all that was chosen by it still holds. With a `reflection` it is the view of the world's mirror image.
   */
  follow(view: View, eye: Vector3, keys: readonly unknown[], reflection = UPRIGHT): boolean {
    const { camera, projection, isParallel } = view;
    halfAngles.set(Math.atan(1 / projection.elements[0]), Math.atan(1 / projection.elements[5]));
    const turn = this.orientation.angleTo(camera.orientation) + this.halfAngles.distanceTo(halfAngles);
    const isNear = turn < LEEWAY.radians && this.position.distanceTo(camera.position) < LEEWAY.metres;
    if (isNear && !isParallel && keys.every((key, i) => key === this.keys[i])) return false;

    this.keys = keys;
    this.position.copy(camera.position);
    this.orientation.copy(camera.orientation);
    const { x, y } = this.halfAngles.copy(halfAngles);
    if (isParallel) matrix.identity();
    else matrix.makeScale(widening(x, y), widening(y, x), 1);
    this.aim(matrix.multiply(view.matrix).multiply(reflection), eye.clone().applyMatrix4(reflection));
    if (!isParallel) for (const plane of this.frustum.planes) plane.constant += LEEWAY.metres;
    return true;
  }

  sees(bounds: Bounds): boolean {
    const { minX, minY, minZ, maxX, maxY, maxZ } = bounds;
    for (const { normal, constant } of this.frustum.planes) {
      const { x, y, z } = normal;
      if (x * (x > 0 ? maxX : minX) + y * (y > 0 ? maxY : minY) + z * (z > 0 ? maxZ : minZ) < -constant) return false;
    }
    return !this.horizon.hides(bounds, maxY);
  }

  /** No part of it is nearer than `near`, along the ground. */
  seesPrism({ corners, top }: Prism, near: number): boolean {
    for (const { normal, constant } of this.frustum.planes) {
      let furthestIn = -Infinity;
      for (const { x, z } of corners) furthestIn = Math.max(furthestIn, normal.x * x + normal.z * z);
      if (furthestIn + Math.max(0, normal.y * top) < -constant) return false;
    }
    return !this.horizon.hidesPlan(corners, top, near);
  }
}
