// The camera, seen from outside, and the numbers that move it.
import { MathUtils, Vector3 } from 'three';
import { Boom } from '../../camera/rigs/boom';
import { View } from '../../camera/view';
import { headingChange } from '../../flight/aim';
import type { Controls } from '../../flight/controls';
import type { Actor } from '../../sim/actor';
import type { Solids } from '../../world/city';

/** One of the six ways to move, at each stage of the pipeline. Turns are in degrees. */
export interface Channel {
  readonly name: string;
  readonly isTurn: boolean;
  readonly input: number;
  readonly acceleration: number;
  readonly velocity: number;
}

/** The outside eye looks on from behind and to one side, and follows the heading lazily, so that a turn shows. */
const OUTSIDE_EYE = { turn: -0.95, pitch: -0.42, distance: 30, followRate: 0.8, fieldOfView: 0.9 } as const;
/** How much of the frustum is drawn: in metres, or for a parallel view in heights of its picture. */
const FRUSTUM_DEPTH = { perspective: 9, parallel: 0.8 } as const;
/** In heights of a parallel picture: the outside view's own. */
const OUTSIDE_SPAN = 2.6;

/** Of a craft or a photo's camera. A replay has no physics, and so has none. */
export function channelsOf({ motion, drive }: Pick<Actor, 'motion' | 'drive'>, controls: Controls): Channel[] {
  if (!drive) return [];
  const along = [drive.linear.acceleration, motion.pose.toLocal(motion.velocity.clone())];
  const about = [drive.angular.acceleration, motion.spin].map((rate) => rate.clone().multiplyScalar(MathUtils.RAD2DEG));
  const channel = (name: string, input: number, rates: Vector3[], axis: 'x' | 'y' | 'z', sign: number): Channel => {
    const [acceleration, velocity] = rates.map((rate) => sign * rate[axis]);
    return { name, isTurn: rates === about, input, acceleration, velocity };
  };
  return [
    channel('Dolly', controls.thrust, along, 'z', -1),
    channel('Truck', controls.slide, along, 'x', 1),
    channel('Pedestal', controls.lift, along, 'y', 1),
    channel('Tilt', controls.pitch, about, 'x', 1),
    channel('Pan', controls.yaw, about, 'y', -1),
    channel('Cant', controls.roll, about, 'z', -1),
  ];
}

export class Inspector {
  readonly outside = new View();
  /** The frustum's four edges, each from the camera's plane outward, and how long to draw an axis. */
  edges: (readonly [Vector3, Vector3])[] = [];
  axisLength = 0;
  /** Where the outside view is drawn, in CSS pixels from the picture's top left. */
  box?: { readonly left: number; readonly top: number; readonly width: number; readonly height: number };
  private readonly boom = new Boom();
  private heading?: number;

  showIn(box: Inspector['box']): void {
    this.box = box;
  }

  follow(view: View, solids: Solids, dt: number): void {
    const { camera, isParallel, projection } = view;
    const { outside } = this;
    const aspect = this.box ? this.box.width / this.box.height : 1;
    const span = 2 / projection.elements[5];
    const depth = isParallel ? FRUSTUM_DEPTH.parallel * span : FRUSTUM_DEPTH.perspective;
    this.axisLength = 0.75 * depth;
    this.edges = [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ].map(([x, y]) => {
      const { origin, direction } = view.rayThrough(x, y);
      return [origin, origin.clone().addScaledVector(direction, -depth / direction.dot(camera.n))];
    });

    const behind = headingChange(this.heading ?? camera.heading, camera.heading);
    this.heading = camera.heading - behind * Math.exp(-OUTSIDE_EYE.followRate * dt);
    outside.camera.face(this.heading + OUTSIDE_EYE.turn, OUTSIDE_EYE.pitch).position.copy(camera.position);
    if (isParallel) {
      outside.parallel(OUTSIDE_SPAN * span, aspect);
    } else {
      const out = new Vector3().addScaledVector(outside.camera.n, OUTSIDE_EYE.distance);
      outside.camera.position.addScaledVector(out, Math.max(0.15, this.boom.reach(camera.position, out, solids, dt)));
      outside.perspective(OUTSIDE_EYE.fieldOfView, aspect);
    }
  }
}
