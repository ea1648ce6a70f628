import { MathUtils, Matrix4, Vector3 } from 'three';
import { AxisCamera } from './axis-camera';

const FURTHEST_NEAR = 1;
/** The near plane's corners stay this close to the eye, or closer than the nearest wall, so that none is cut open. */
export const NEAR_CORNER_REACH = 1.85;
/** In metres: the smallest hull keeps an eye this far from any wall. */
const LEAST_ROOM = 0.06;
const FAR = 120_000;
/** A parallel view has no true eye, and holds all that lies this far before or behind its camera. */
const PARALLEL_DEPTH = 9000;
/** A window wider or narrower than this trims or opens the vertical field, to keep the horizontal one sane. */
const ASPECTS = { narrowest: 0.9, widest: 2.4 } as const;

/** The way that a parallel projection's rays run, for one metre of depth, along (u, v, n). */
export function raySlant(depthScale: number): Vector3 {
  return new Vector3(-depthScale * Math.SQRT1_2, -depthScale * Math.SQRT1_2, -1);
}

/** What every rig yields, and all that the renderer needs to know of a camera. */
export class View {
  readonly camera = new AxisCamera();
  readonly projection = new Matrix4();
  /** As last asked for, before any fitting to the window. */
  fieldOfView = 1;
  /** Of a section: how far before the camera it begins. */
  cut?: number;
  /** A photo's eye may pass into a building, and then sees out through its walls. */
  isInWall = false;

  get isParallel(): boolean {
    return this.projection.elements[15] === 1;
  }

  /** World to the picture, which runs from −1 to 1 each way. */
  get matrix(): Matrix4 {
    return this.camera.viewMatrix().premultiply(this.projection);
  }

  /** `fieldOfView` is vertical, in radians, and `room` the distance to the nearest solid. */
  perspective(fieldOfView: number, aspect: number, room = NEAR_CORNER_REACH): void {
    this.fieldOfView = fieldOfView;
    this.cut = undefined;
    this.isInWall = room < LEAST_ROOM;
    const fit = MathUtils.clamp(aspect, ASPECTS.narrowest, ASPECTS.widest) / aspect;
    const top = Math.tan(fieldOfView / 2) * fit;
    const right = top * aspect;
    const near = Math.min(FURTHEST_NEAR, Math.max(room, LEAST_ROOM) / Math.hypot(1, top, right));
    this.projection.makePerspective(-right * near, right * near, top * near, -top * near, near, FAR);
  }

  /** `span` is the picture's height in metres. With a `depthScale` it is oblique: depth is drawn at that length. */
  parallel(span: number, aspect: number, depthScale = 0, cut?: number): void {
    this.cut = cut;
    this.isInWall = false;
    const [right, top] = [(span * aspect) / 2, span / 2];
    const { x, y } = raySlant(depthScale);
    this.projection
      .makeOrthographic(-right, right, top, -top, cut ?? -PARALLEL_DEPTH, PARALLEL_DEPTH)
      .multiply(new Matrix4().makeShear(0, 0, 0, 0, x, y));
  }

  /** The line of sight through a point of the picture, from where it crosses the camera's own plane. */
  rayThrough(x: number, y: number): { origin: Vector3; direction: Vector3 } {
    const inverse = this.projection.clone().invert();
    const near = new Vector3(x, y, -1).applyMatrix4(inverse);
    const direction = new Vector3(x, y, 0).applyMatrix4(inverse).sub(near).normalize();
    const origin = near.addScaledVector(direction, -near.z / direction.z);
    return { origin: this.camera.toWorld(origin).add(this.camera.position), direction: this.camera.toWorld(direction) };
  }
}
