import type { Vector3 } from 'three';
import type { Solids } from '../../world/city';
import type { AxisCamera } from '../axis-camera';

/** Where the pilot's head is turned, each −1..1. */
export interface Look {
  readonly right: number;
  readonly up: number;
  /** 0..1: toward the panel, and into the distance. */
  readonly glance?: number;
  readonly zoom?: number;
}

/** The craft, as a rig needs to know it. */
export interface Subject {
  readonly pose: AxisCamera;
  readonly velocity: Vector3;
  readonly radius: number;
  readonly eyeHeight: number;
  readonly look: Look;
  /** In g, along the craft's axes: what pushes the pilot's head, beyond its weight in level flight. */
  readonly strain?: Vector3;
  /** 0..1. */
  readonly shake: number;
}

/** One way of following the craft. A cut makes a new one, so it begins with no memory. */
export interface Rig {
  /** Places the camera. It may return a vertical field of view, in radians, in place of the player's own. */
  frame(camera: AxisCamera, subject: Subject, solids: Solids, dt: number): number | undefined;
}
