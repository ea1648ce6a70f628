import { MathUtils } from 'three';
import type { Solids } from '../../world/city';
import type { AxisCamera } from '../axis-camera';
import type { Look, Rig, Subject } from './rig';

const SHAKE_ANGLE = MathUtils.degToRad(0.5);
const NECK = { across: MathUtils.degToRad(140), up: MathUtils.degToRad(75) } as const;
const WIDENING = { from: 25, to: 115, angle: MathUtils.degToRad(11) } as const;

export function turnHead(camera: AxisCamera, look: Look): AxisCamera {
  return camera.pan(look.right * NECK.across).tilt(look.up * NECK.up);
}

/** Looks out from the craft. */
export class CockpitRig implements Rig {
  private time = 0;

  frame(camera: AxisCamera, { pose, eyeHeight, look, shake }: Subject, _: Solids, dt: number): undefined {
    this.time += dt;
    turnHead(camera.copy(pose).pedestal(eyeHeight), look);
    camera.tilt(shake * SHAKE_ANGLE * Math.sin(this.time * 71)).cant(shake * SHAKE_ANGLE * Math.sin(this.time * 53));
  }
}

/** The extra field of view that makes speed felt. */
export function wideningAt(speed: number): number {
  return WIDENING.angle * MathUtils.smoothstep(speed, WIDENING.from, WIDENING.to);
}
