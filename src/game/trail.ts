import { MathUtils } from 'three';
import type { AxisCamera } from '../camera/axis-camera';
import type { Solids } from '../city/city';
import { clearance, sweep } from '../city/sweep';

const SPACING = 5;
const MOST_POSES = 80;
/** Far enough back to see what went wrong. */
const SET_BACK = 70;
const ROOM = { around: 5, ahead: 180 } as const;
/** In degrees, the least first. Facing the same wall again would only repeat the crash. */
const TURNS = [0, ...[6, 12, 20, 30, 45, 60, 90, 135].flatMap((turn) => [turn, -turn]), 180];

/** The first choice that scores a full 1, or else the highest. */
function bestOf<T>(choices: readonly T[], scoreOf: (choice: T) => number): T {
  let best = { choice: choices[0], score: -1 };
  for (let i = 0; i < choices.length && best.score < 1; i++) {
    const score = scoreOf(choices[i]);
    if (score > best.score) best = { choice: choices[i], score };
  }
  return best.choice;
}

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

  /** Goes back to the latest pose with room around it, or else the roomiest, and faces it, level, toward open air. */
  rewind(solids: Solids, radius: number): AxisCamera {
    const candidates = this.poses.slice(0, Math.max(1, this.poses.length - SET_BACK / SPACING)).reverse();
    const pose = bestOf(candidates, ({ position }) => clearance(solids, position, ROOM.around) / ROOM.around);
    this.poses.length = this.poses.indexOf(pose) + 1;
    const facings = TURNS.map((turn) => pose.clone().face(pose.heading + MathUtils.degToRad(turn), 0));
    return bestOf(facings, ({ position, n }) => {
      const margin = Math.max(radius, clearance(solids, position, ROOM.around) - 1);
      return sweep(solids, position, n.clone().multiplyScalar(-ROOM.ahead), margin)?.share ?? 1;
    });
  }
}
