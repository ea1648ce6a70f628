import type { Solids } from '../../world/city';
import { clearance } from '../../world/sweep';
import type { AxisCamera } from '../axis-camera';
import { ChaseRig } from './chase';
import type { Subject } from './rig';

const DRIFT = { sideways: 26, upward: 7, pan: 0.045, period: 46 } as const;
const WALL_MARGIN = 3;

/** Drifts about the start, within the room that there is, so that the city moves behind the title. */
export function titleRig(camera: AxisCamera, start: AxisCamera, solids: Solids, time: number): void {
  const reach = DRIFT.sideways + DRIFT.upward;
  const room = Math.max(0, clearance(solids, start.position, reach + WALL_MARGIN) - WALL_MARGIN) / reach;
  const phase = (2 * Math.PI * time) / DRIFT.period;
  camera
    .copy(start)
    .truck(room * DRIFT.sideways * Math.sin(phase))
    .pedestal(room * DRIFT.upward * Math.sin(2 * phase))
    .pan(-DRIFT.pan * Math.sin(phase));
}

/** In radians. */
const ASIDE = 0.3;

/** Turning the eye left and down puts the craft clear of a menu. */
export function makeRoomForMenu(camera: AxisCamera, aspect: number): void {
  const { heading, pitch } = camera;
  camera.face(heading - ASIDE * Math.max(0, Math.min(aspect, 2) - 1), pitch - (aspect < 1 ? 2.2 : 0.7) * ASIDE);
}

/** Turns slowly about an aeroplane, to show it off. */
export class ShowcaseRig extends ChaseRig {
  private time = 0;

  override frame(camera: AxisCamera, subject: Subject, solids: Solids, dt: number): undefined {
    this.time += dt;
    super.frame(camera, { ...subject, look: { right: -0.2 + 0.1 * Math.sin(0.25 * this.time), up: 0 } }, solids, dt);
  }
}
