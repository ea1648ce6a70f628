import { MathUtils, Vector3 } from 'three';
import { scaleFor } from '../../core/scale';
import type { Solids } from '../../world/city';
import type { AxisCamera } from '../axis-camera';
import { Boom } from './boom';
import type { Rig, Subject } from './rig';

/** In metres, craft radii, radians and seconds. */
const ORBIT = { metres: 9, radii: 2.6, elevation: 0.27, rate: 0.3, from: 2.5, lookRate: 2, lookUp: 0.9 } as const;

/** Circles the craft slowly, with the horizon level. Looking about hurries it round, and raises or lowers it. */
export class OrbitRig implements Rig {
  private readonly boom = new Boom();
  private bearing?: number;

  frame(camera: AxisCamera, { pose, radius, look }: Subject, solids: Solids, dt: number): undefined {
    this.bearing = (this.bearing ?? pose.heading + ORBIT.from) + (ORBIT.rate + ORBIT.lookRate * look.right) * dt;
    const elevation = MathUtils.clamp(ORBIT.elevation - ORBIT.lookUp * look.up, -1, 1.2);
    const out = new Vector3().setFromSphericalCoords(
      ORBIT.metres * scaleFor(radius) ** 2 + ORBIT.radii * radius,
      Math.PI / 2 - elevation,
      -this.bearing,
    );
    // Facing back along the boom holds even where a wall leaves it no length.
    camera
      .face(this.bearing, -elevation)
      .position.copy(pose.position)
      .addScaledVector(out, this.boom.reach(pose.position, out, solids, dt, radius));
  }
}
