// The eye of a craft whose pilot is not aboard.
import { MathUtils } from 'three';
import type { AxisCamera } from '../../camera/axis-camera';
import { STEP } from '../../core/constants';
import type { Actor } from '../../sim/actor';

/** What its lens adds to the player's field of view. */
export const WIDER = MathUtils.degToRad(30);
/** A gimbal looks level at the first tilt, in degrees, and this many times as far from it as the setting is. */
const GIMBAL = { level: 30, gain: 2 } as const;

/** Level, and facing the way that the craft does, however it tilts. */
export function steadied(pose: AxisCamera): AxisCamera {
  return pose.clone().face(pose.twist, 0);
}

/** Where the craft holds its place, the lens hangs on a gimbal, as a camera drone's does. */
export function hasGimbal({ craft, pilot }: Actor): boolean {
  return craft.hasGoggles === true && pilot.assist === 'locked';
}

/** `tilt` is in degrees. */
export function lensOf(actor: Actor, tilt: number): AxisCamera {
  const { figure, motion } = actor;
  if (hasGimbal(actor))
    return figure.pose.clone().face(figure.pose.heading, MathUtils.degToRad(GIMBAL.gain * (tilt - GIMBAL.level)));
  // A figure lags the simulation by a step, which a pilot would feel, so the lens is turned on by one.
  const lead = motion.spin.clone().multiplyScalar(STEP);
  return figure.pose.clone().turn(lead).tilt(MathUtils.degToRad(tilt));
}
