import { Vector3 } from 'three';
import { AxisCamera } from '../camera/axis-camera';

/** The terms of dv/dt = a − k·v along the craft's (u, v, n), and the limit on the result's length. */
export interface Forcing {
  readonly acceleration: Vector3;
  readonly damping: Vector3;
  readonly cap: number;
}

/** All that a craft supplies to the integrator. */
export interface Drive {
  readonly linear: Forcing;
  readonly angular: Forcing;
}

export class Motion {
  readonly pose = new AxisCamera();
  /** In world axes, m/s. */
  readonly velocity = new Vector3();
  /** About the craft's (u, v, n), rad/s. */
  readonly spin = new Vector3();

  restAt(pose: AxisCamera): void {
    this.pose.copy(pose);
    this.velocity.set(0, 0, 0);
    this.spin.set(0, 0, 0);
  }

  /** Goes to a nearby pose, with the velocities that would take it there in `dt`. */
  moveTo(pose: AxisCamera, dt: number): void {
    const { x, y, z, w } = this.pose.orientation.clone().invert().multiply(pose.orientation);
    this.spin.set(x, y, z).multiplyScalar((2 * Math.sign(w)) / dt);
    this.velocity.subVectors(pose.position, this.pose.position).divideScalar(dt);
    this.pose.copy(pose);
  }
}

const rotation = new Vector3();

/** The exact solution of dv/dt = a − k·v after `dt`, in a form that stays accurate as k nears 0. */
export function dampedStep(v: number, a: number, k: number, dt: number): number {
  return k === 0 ? v + a * dt : v - ((a - k * v) * Math.expm1(-k * dt)) / k;
}

function force(v: Vector3, { acceleration: a, damping: k, cap }: Forcing, dt: number): Vector3 {
  v.set(dampedStep(v.x, a.x, k.x, dt), dampedStep(v.y, a.y, k.y, dt), dampedStep(v.z, a.z, k.z, dt));
  return v.lengthSq() > cap * cap ? v.setLength(cap) : v;
}

/** Accelerations become velocities. */
export function accelerate({ pose, velocity, spin }: Motion, drive: Drive, dt: number): void {
  pose.toWorld(force(pose.toLocal(velocity), drive.linear, dt));
  force(spin, drive.angular, dt);
}

/** Velocities move and turn the axis camera. */
export function advance({ pose, velocity, spin }: Motion, dt: number): void {
  pose.position.addScaledVector(velocity, dt);
  pose.turn(rotation.copy(spin).multiplyScalar(dt));
}
