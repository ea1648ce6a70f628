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

/** Turning the eye left and down puts the craft clear of a menu. A `share` under 1 leaves more of the sky in view. */
export function makeRoomForMenu(camera: AxisCamera, aspect: number, share = 1): void {
  const { heading, pitch } = camera;
  const turn = share * ASIDE;
  camera.face(heading - turn * Math.max(0, Math.min(aspect, 2) - 1), pitch - (aspect < 1 ? 2.2 : 0.7) * turn);
}

/** Turns slowly about a craft, to show it off. */
export class ShowcaseRig extends ChaseRig {
  /** How far round to the side it goes, as a share of a turn of the head. */
  protected readonly round: number = 0.2;
  private time = 0;

  override frame(camera: AxisCamera, subject: Subject, solids: Solids, dt: number): undefined {
    this.time += dt;
    const right = this.round * (0.5 * Math.sin(0.25 * this.time) - 1);
    super.frame(camera, { ...subject, look: { right, up: 0 } }, solids, dt);
  }
}

/** Keeps nearly behind the craft, to show the place that lies ahead of it. */
export class VistaRig extends ShowcaseRig {
  protected override readonly round = 0.05;
}
