import { MathUtils, Matrix4 } from 'three';
import { AxisCamera } from './axis-camera';

const FURTHEST_NEAR = 1;
/** The near plane's corners stay this close to the eye, or closer than the nearest wall, so that none is cut open. */
export const NEAR_CORNER_REACH = 1.85;
const FAR = 60_000;
/** A window wider or narrower than this trims or opens the vertical field, to keep the horizontal one sane. */
const ASPECTS = { narrowest: 0.9, widest: 2.4 } as const;

/** What every rig yields, and all that the renderer needs to know of a camera. */
export class View {
  readonly camera = new AxisCamera();
  readonly projection = new Matrix4();

  /** `fieldOfView` is vertical, in radians, and `room` the distance to the nearest solid. */
  perspective(fieldOfView: number, aspect: number, room = NEAR_CORNER_REACH): void {
    const fit = MathUtils.clamp(aspect, ASPECTS.narrowest, ASPECTS.widest) / aspect;
    const top = Math.tan(fieldOfView / 2) * fit;
    const right = top * aspect;
    const near = Math.min(FURTHEST_NEAR, Math.max(room, 0.1) / Math.hypot(1, top, right));
    this.projection.makePerspective(-right * near, right * near, top * near, -top * near, near, FAR);
  }
}
