import { MathUtils, Matrix4, Quaternion, Vector3 } from 'three';

export const WORLD_UP: Readonly<Vector3> = new Vector3(0, 1, 0);
const WORLD_ORIGIN: Readonly<Vector3> = new Vector3();

const scratch = new Vector3();
const rotation = new Quaternion();
const basis = new Matrix4();

/**
 * A position and three unit axes: right `u`, up `v`, and `n`, with look = −n.
 * The axes are rebuilt from one unit quaternion after every turn, so error cannot pile up.
 */
export class AxisCamera {
  readonly position = new Vector3();
  readonly orientation = new Quaternion();
  readonly u = new Vector3(1, 0, 0);
  readonly v = new Vector3(0, 1, 0);
  readonly n = new Vector3(0, 0, 1);

  /** Nose up, about `u`. */
  tilt(angle: number): this {
    return this.turn(scratch.set(angle, 0, 0));
  }

  /** Nose right, about `v`. */
  pan(angle: number): this {
    return this.turn(scratch.set(0, -angle, 0));
  }

  /** Right side down, about the look axis. */
  cant(angle: number): this {
    return this.turn(scratch.set(0, 0, -angle));
  }

  truck(right: number): this {
    this.position.addScaledVector(this.u, right);
    return this;
  }

  pedestal(up: number): this {
    this.position.addScaledVector(this.v, up);
    return this;
  }

  dolly(forward: number): this {
    this.position.addScaledVector(this.n, -forward);
    return this;
  }

  /** Tilts, pans and cants at once: about `axis`, given along (u, v, n), by its length in radians. */
  turn(axis: Vector3): this {
    const angle = axis.length();
    if (angle === 0) return this;
    rotation.setFromAxisAngle(scratch.copy(axis).divideScalar(angle), angle);
    return this.orient(this.orientation.multiply(rotation));
  }

  orient(orientation: Quaternion): this {
    this.orientation.copy(orientation).normalize();
    this.u.set(1, 0, 0).applyQuaternion(this.orientation);
    this.v.set(0, 1, 0).applyQuaternion(this.orientation);
    this.n.set(0, 0, 1).applyQuaternion(this.orientation);
    return this;
  }

  /** Faces a compass heading and a pitch, with the horizon level. */
  face(heading: number, pitch: number): this {
    return this.orient(rotation.identity()).pan(heading).tilt(pitch);
  }

  /** Where the eye is at the centre, or `up` lies along the line of sight, the present orientation is kept. */
  lookAt(eye: Vector3, centre: Vector3, up: Vector3 = WORLD_UP): this {
    const n = eye.clone().sub(centre).normalize();
    const u = up.clone().cross(n);
    this.position.copy(eye);
    if (u.lengthSq() < 1e-18) return this;
    u.normalize();
    return this.orient(rotation.setFromRotationMatrix(basis.makeBasis(u, n.clone().cross(u), n)));
  }

  copy(other: AxisCamera): this {
    this.position.copy(other.position);
    return this.orient(other.orientation);
  }

  clone(): AxisCamera {
    return new AxisCamera().copy(this);
  }

  /** Takes the pose that lies `share` of the way from one camera to another. */
  between(from: AxisCamera, to: AxisCamera, share: number): this {
    this.position.lerpVectors(from.position, to.position, share);
    return this.orient(rotation.slerpQuaternions(from.orientation, to.orientation, share));
  }

  /** Rewrites a world direction along (u, v, n), in place. */
  toLocal(direction: Vector3): Vector3 {
    return direction.set(direction.dot(this.u), direction.dot(this.v), direction.dot(this.n));
  }

  /** Rewrites a direction along (u, v, n) as a world direction, in place. */
  toWorld(direction: Vector3): Vector3 {
    return direction.applyQuaternion(this.orientation);
  }

  /** World to eye space, for a world measured from `origin`. */
  viewMatrix(out = new Matrix4(), origin: Vector3 = WORLD_ORIGIN): Matrix4 {
    const { u, v, n } = this;
    const eye = scratch.subVectors(this.position, origin);
    // biome-ignore format: a matrix reads best in rows
    return out.set(
      u.x, u.y, u.z, -u.dot(eye),
      v.x, v.y, v.z, -v.dot(eye),
      n.x, n.y, n.z, -n.dot(eye),
      0, 0, 0, 1,
    );
  }

  /** Clockwise from north, 0..2π. */
  get heading(): number {
    const { u, n } = this;
    // Straight up or down the nose has no bearing, but the wings still do.
    const angle = Math.abs(n.y) > 1 - 1e-9 ? Math.atan2(u.z, u.x) : Math.atan2(-n.x, n.z);
    return MathUtils.euclideanModulo(angle, 2 * Math.PI);
  }

  /** The heading that is left once any tilt is taken out the shortest way. A flip or a roll does not swing it. */
  get twist(): number {
    return -2 * Math.atan2(this.orientation.y, this.orientation.w);
  }

  get pitch(): number {
    return Math.asin(MathUtils.clamp(-this.n.y, -1, 1));
  }

  /** Positive with the right side down, −π..π. */
  get bank(): number {
    return Math.atan2(-this.u.y, this.v.y);
  }
}

/** Inverts a turn and a shift: transposes the turn and undoes the shift. Of a view matrix, the last column is the eye. */
export function invertRigid(matrix: Matrix4, out = new Matrix4()): Matrix4 {
  const shift = scratch.setFromMatrixPosition(matrix);
  out.copy(matrix).setPosition(0, 0, 0).transpose();
  return out.setPosition(shift.applyMatrix4(out).negate());
}
