import type { AxisCamera } from '../camera/axis-camera';
import type { Solids } from '../city/city';
import { clearance, sweep } from '../city/sweep';

const SPACING = 5;
const MOST_POSES = 80;
/** Far enough back to see what went wrong. */
const SET_BACK = 70;
const ROOM = { around: 5, ahead: 60 } as const;

/** The last few hundred metres flown, to find a place to resume from after a crash. */
export class Trail {
  private readonly poses: AxisCamera[];

  constructor(start: AxisCamera) {
    this.poses = [start.clone()];
  }

  record(pose: AxisCamera): void {
    const last = this.poses[this.poses.length - 1];
    if (last.position.distanceToSquared(pose.position) < SPACING * SPACING) return;
    this.poses.push(pose.clone());
    if (this.poses.length > MOST_POSES) this.poses.shift();
  }

  /** Goes back to the latest level pose with room around and ahead, or else to the roomiest one. */
  rewind(solids: Solids, radius: number): AxisCamera {
    let best = { index: 0, room: -1 };
    for (let index = Math.max(0, this.poses.length - 1 - SET_BACK / SPACING); index >= 0 && best.room < 1; index--) {
      const { position, n } = this.levelled(index);
      const ahead = sweep(solids, position, n.clone().multiplyScalar(-ROOM.ahead), radius)?.share ?? 1;
      const room = Math.min(ahead, clearance(solids, position, ROOM.around) / ROOM.around);
      if (room > best.room) best = { index, room };
    }
    this.poses.length = best.index + 1;
    return this.levelled(best.index);
  }

  private levelled(index: number): AxisCamera {
    const pose = this.poses[index];
    return pose.clone().face(pose.heading, 0);
  }
}
