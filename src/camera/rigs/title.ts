import type { Solids } from '../../city/city';
import { clearance } from '../../city/sweep';
import type { AxisCamera } from '../axis-camera';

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
