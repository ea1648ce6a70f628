// What each kind of stage must define, and what they share.
import { MathUtils, Vector3 } from 'three';
import { AxisCamera } from '../../../camera/axis-camera';
import type { Medals } from '../../../courses/medals';
import type { Challenge, Contest, Setup } from '../../challenge';
import type { Gauge } from '../../status';
import type { Place, Pose } from '../stage';

/** A kind of stage, given its objective. The stage itself adds the air and the medals. */
export interface StageRules extends Pick<Contest, 'measure' | 'gates' | 'props' | 'leaderIn'> {
  readonly label: string;
  plan(setup: Setup, medals: Medals): Challenge;
}

/** What a faultless flight scores, in a stage that marks it out of so many. */
export const FULL_MARKS = 1000;

export function vectorOf([x, y, z]: Place | Pose): Vector3 {
  return new Vector3(x, y, z);
}

export function poseOf(written: Pose): AxisCamera {
  const [, , , heading, pitch = 0] = written;
  const pose = new AxisCamera().face(MathUtils.degToRad(heading), MathUtils.degToRad(pitch));
  pose.position.copy(vectorOf(written));
  return pose;
}

/** 1 up to `good`, and falling evenly to 0 at `bad`. */
export function merit(measure: number, { good, bad }: { good: number; bad: number }): number {
  return MathUtils.clamp(MathUtils.inverseLerp(bad, good, measure), 0, 1);
}

export function moodOf(share: number): Gauge['mood'] {
  if (share >= 0.85) return 'good';
  return share >= 0.4 ? 'fair' : 'bad';
}

/** Whole tenths of a second, within what a run can hold. */
export function asPenalty(seconds: number): number {
  return Math.min(999, Math.round(10 * seconds) / 10);
}
