import { MathUtils } from 'three';
import type { AxisCamera } from '../camera/axis-camera';
import type { Physics } from '../flight/physics';
import type { Solids } from '../world/city';
import { clearance, sweep } from '../world/sweep';

const { degToRad } = MathUtils;

const SPACING = 5;
const MOST_POSES = 140;
const TRY_EVERY = 18;
/** Turn and pitch in degrees, the least first. Facing the same wall again would only repeat the crash. */
const FACINGS = [
  ...[0, ...[6, 12, 20, 30, 45, 60, 90, 135].flatMap((turn) => [turn, -turn]), 180].map((turn) => [turn, 0]),
  ...[20, 40, 60].flatMap((pitch) => [
    [0, pitch],
    [180, pitch],
  ]),
];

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
export class ResumePoints {
  private readonly poses: AxisCamera[];

  constructor(
    start: AxisCamera,
    private readonly physics: Physics,
  ) {
    this.poses = [start.clone()];
  }

  record(pose: AxisCamera): void {
    const last = this.poses[this.poses.length - 1];
    if (last.position.distanceToSquared(pose.position) < SPACING * SPACING) return;
    this.poses.push(pose.clone());
    if (this.poses.length > MOST_POSES) this.poses.shift();
  }

  /** Goes back to the latest pose with room around it and open air ahead, or else to the best that there is. */
  rewind(solids: Solids): AxisCamera {
    const { radius, resumeRoom } = this.physics;
    const { back, around, ahead } = resumeRoom;
    const behind = this.poses.slice(0, Math.max(1, this.poses.length - back / SPACING)).reverse();
    const choices = behind
      .filter((_, i) => i % TRY_EVERY === 0)
      .flatMap((from) =>
        FACINGS.map(([turn, pitch]) => ({
          from,
          pose: from.clone().face(from.heading + degToRad(turn), degToRad(pitch)),
        })),
      );
    const { from, pose } = bestOf(choices, ({ pose: { position, n } }) => {
      const room = Math.min(1, (clearance(solids, position, around) + radius) / around);
      return room * (sweep(solids, position, n.clone().multiplyScalar(-ahead), radius)?.share ?? 1);
    });
    this.poses.length = this.poses.indexOf(from) + 1;
    return pose;
  }
}
