import { MathUtils, Matrix4 } from 'three';
import { AxisCamera } from './axis-camera';

const FURTHEST_NEAR = 1;
/** The near plane's corners stay this close to the eye, inside the craft's radius, so that no wall is cut open. */
const NEAR_CORNER_REACH = 1.85;
const FAR = 60_000;
/** A window wider or narrower than this trims or opens the vertical field, to keep the horizontal one sane. */
const ASPECTS = { narrowest: 0.9, widest: 2.4 } as const;

/** What every rig yields, and all that the renderer needs to know of a camera. */
export class View {
  readonly camera = new AxisCamera();
  readonly projection = new Matrix4();

  /** `fieldOfView` is vertical, in radians. */
  perspective(fieldOfView: number, aspect: number): void {
    const fit = MathUtils.clamp(aspect, ASPECTS.narrowest, ASPECTS.widest) / aspect;
    const top = Math.tan(fieldOfView / 2) * fit;
    const right = top * aspect;
    const near = Math.min(FURTHEST_NEAR, NEAR_CORNER_REACH / Math.hypot(1, top, right));
    this.projection.makePerspective(-right * near, right * near, top * near, -top * near, near, FAR);
  }
}
