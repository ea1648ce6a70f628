import { MathUtils, Matrix4, type Vector3 } from 'three';
import { type AxisCamera, WORLD_UP } from './axis-camera';

/** Nearer to ±up than this, the line of sight carries the up vector along. */
const CARRY_WITHIN = MathUtils.degToRad(10);
/** A larger tilt is made in pieces, so that it cannot hop over that cone. */
const LARGEST_PIECE = MathUtils.degToRad(5);
const TINY = 1e-6;

export type LookAtFault = 'eye at centre' | 'no up' | 'up along sight';

export function faultIn(eye: Vector3, centre: Vector3, up: Vector3): LookAtFault | undefined {
  const sight = centre.clone().sub(eye);
  if (sight.length() < TINY) return 'eye at centre';
  if (up.length() < TINY) return 'no up';
  return sight.normalize().cross(up.clone().normalize()).length() < TINY ? 'up along sight' : undefined;
}

/** A camera as an eye, a point that it looks at, and a rough up. It is the other form of an `AxisCamera`. */
export class LookAt {
  constructor(
    readonly eye: Vector3,
    readonly centre: Vector3,
    readonly up: Vector3,
  ) {}

  /** The same view, with the centre `distance` ahead, and the world's up wherever that gives it. */
  static of(camera: AxisCamera, distance: number): LookAt {
    const isLevel = Math.abs(camera.u.y) < 1e-9 && camera.v.y > Math.sin(CARRY_WITHIN);
    return new LookAt(
      camera.position.clone(),
      camera.clone().dolly(distance).position,
      (isLevel ? WORLD_UP : camera.v).clone(),
    );
  }

  get axes(): { u: Vector3; v: Vector3; n: Vector3 } {
    const n = this.eye.clone().sub(this.centre).normalize();
    const u = this.up.clone().cross(n).normalize();
    return { u, v: n.clone().cross(u), n };
  }

  /** Turns the centre about `u`, around the eye. */
  tilt(angle: number): this {
    const { u } = this.axes;
    const pieces = Math.ceil(Math.abs(angle) / LARGEST_PIECE);
    const sight = this.centre.clone().sub(this.eye);
    for (let i = 0; i < pieces; i++) {
      const fromUp = sight.applyAxisAngle(u, angle / pieces).angleTo(this.up);
      if (Math.min(fromUp, Math.PI - fromUp) < CARRY_WITHIN) this.up.applyAxisAngle(u, angle / pieces);
    }
    this.centre.addVectors(this.eye, sight);
    return this;
  }

  /** Moves the eye and the centre together. */
  truck(right: number): this {
    const { u } = this.axes;
    this.eye.addScaledVector(u, right);
    this.centre.addScaledVector(u, right);
    return this;
  }

  viewMatrix(): Matrix4 {
    const { u, v, n } = this.axes;
    return new Matrix4()
      .makeBasis(u, v, n)
      .transpose()
      .setPosition(-u.dot(this.eye), -v.dot(this.eye), -n.dot(this.eye));
  }
}
