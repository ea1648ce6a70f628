import { MathUtils } from 'three';
import type { AxisCamera } from '../axis-camera';

const SHAKE_ANGLE = MathUtils.degToRad(0.5);
const NECK = { across: MathUtils.degToRad(140), up: MathUtils.degToRad(75) } as const;
const WIDENING = { from: 25, to: 115, angle: MathUtils.degToRad(11) } as const;

/** Where the pilot's head is turned, each −1..1. */
export interface Look {
  readonly right: number;
  readonly up: number;
}

export function turnHead(camera: AxisCamera, look: Look): AxisCamera {
  return camera.pan(look.right * NECK.across).tilt(look.up * NECK.up);
}

/** Looks out from the craft. `shake` is 0..1. */
export function cockpitRig(
  camera: AxisCamera,
  craft: AxisCamera,
  eyeHeight: number,
  look: Look,
  shake: number,
  time: number,
): void {
  turnHead(camera.copy(craft).pedestal(eyeHeight), look);
  camera.tilt(shake * SHAKE_ANGLE * Math.sin(time * 71)).cant(shake * SHAKE_ANGLE * Math.sin(time * 53));
}

/** The extra field of view that makes speed felt. */
export function wideningAt(speed: number): number {
  return WIDENING.angle * MathUtils.smoothstep(speed, WIDENING.from, WIDENING.to);
}
