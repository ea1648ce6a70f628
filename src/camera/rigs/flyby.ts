import { MathUtils, type Vector3 } from 'three';
import { scaleFor } from '../../core/scale';
import type { Solids } from '../../world/city';
import { sweep } from '../../world/sweep';
import { type AxisCamera, WORLD_UP } from '../axis-camera';
import { freeShare } from './boom';
import type { Rig, Subject } from './rig';

/** The eye waits this many seconds ahead, and no nearer than this many metres. */
const AHEAD = { seconds: 2.2, least: 22 } as const;
/** Right and up of the craft's path, in metres beyond its radius. They are tried in turn. */
const STANDS = [
  [11, -3],
  [-9, 5],
  [7, 9],
  [-12, -2],
  [3, 2],
  [-3, 6],
] as const;
/** It moves on once the craft is this share of its first distance away again. */
const LEAVING = 0.8;
/** In seconds. A lamp post may cross the line of sight, but not a building. */
const LONGEST_HIDDEN = 0.25;
/** The lens keeps a field this many craft radii high, between these angles. */
const ZOOM = { radii: 9, narrowest: MathUtils.degToRad(16), widest: MathUtils.degToRad(62) } as const;

/** A fixed eye ahead of the craft that tracks it past, with the horizon level, and then takes a new stand. */
export class FlyByRig implements Rig {
  private eye?: Vector3;
  private range = 0;
  private hidden = 0;
  private stands = 0;

  frame(camera: AxisCamera, subject: Subject, solids: Solids, dt: number): number {
    const { position } = subject.pose;
    const sight = position.clone().sub(this.eye ?? position);
    const isLeaving = sight.dot(subject.velocity) > 0 && sight.length() > LEAVING * this.range;
    const isLost = sight.length() > 2 * this.range;
    this.hidden = this.eye && !isLost && sweep(solids, this.eye, sight, 0.01) ? this.hidden + dt : 0;
    if (!this.eye || isLeaving || isLost || this.hidden > LONGEST_HIDDEN) this.eye = this.takeStand(subject, solids);

    const { x, y, z } = sight.subVectors(position, this.eye);
    camera.face(Math.atan2(x, -z), Math.atan2(y, Math.hypot(x, z))).position.copy(this.eye);
    return MathUtils.clamp(
      2 * Math.atan2((ZOOM.radii * subject.radius) / 2, sight.length()),
      ZOOM.narrowest,
      ZOOM.widest,
    );
  }

  /** The first stand with a clear line to the craft, or else the one whose line is longest. */
  private takeStand({ pose, velocity, radius }: Subject, solids: Solids): Vector3 {
    const way = velocity.length() > 3 ? velocity.clone().normalize() : pose.n.clone().negate();
    const right = Math.abs(way.y) < 0.95 ? way.clone().cross(WORLD_UP).normalize() : pose.u;
    const scale = scaleFor(radius);
    const ahead = Math.max(scale * AHEAD.least, Math.sqrt(scale) * AHEAD.seconds * velocity.length());
    const first = this.stands++;
    const [best] = STANDS.map((_, i) => {
      const [aside, above] = STANDS[(first + i) % STANDS.length];
      const out = way
        .clone()
        .multiplyScalar(ahead)
        .addScaledVector(right, scale * aside + Math.sign(aside) * radius)
        .addScaledVector(WORLD_UP, scale * above);
      return { out, share: freeShare(pose.position, out, solids, radius) };
    }).sort((a, b) => b.share - a.share);
    // Short of the wall, where there is one, so that it does not fill half the picture.
    best.out.multiplyScalar(best.share < 1 ? 0.85 * best.share : 1);
    this.range = Math.max(2 * scale * AHEAD.least, best.out.length());
    this.hidden = 0;
    return best.out.add(pose.position);
  }
}
