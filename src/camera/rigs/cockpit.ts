import { MathUtils, Vector3 } from 'three';
import type { Solids } from '../../world/city';
import type { AxisCamera } from '../axis-camera';
import type { Look, Rig, Subject } from './rig';

const SHAKE_ANGLE = MathUtils.degToRad(0.5);
const NECK = { across: MathUtils.degToRad(140), up: MathUtils.degToRad(75) } as const;
/** In metres and radians: how the pilot bends toward the panel, and the field of view that then holds all of it. */
export const GLANCE = { forward: 0.06, down: MathUtils.degToRad(25), fieldOfView: MathUtils.degToRad(52) } as const;
/** In metres: for each g along the craft's axes, and at the most. */
const LEAN = { perLoad: new Vector3(0.06, 0.007, 0.04), most: 0.025 } as const;
const WIDENING = { from: 25, to: 115, angle: MathUtils.degToRad(11) } as const;

const lean = new Vector3();

export function turnHead(camera: AxisCamera, look: Look): AxisCamera {
  return camera.pan(look.right * NECK.across).tilt(look.up * NECK.up);
}

/** Looks out from the craft. */
export class CockpitRig implements Rig {
  private time = 0;

  frame(camera: AxisCamera, { pose, eyeHeight, look, strain, shake }: Subject, _: Solids, dt: number): undefined {
    this.time += dt;
    const { glance = 0 } = look;
    camera
      .copy(pose)
      .pedestal(eyeHeight)
      .dolly(glance * GLANCE.forward);
    if (strain)
      camera.position.sub(pose.toWorld(lean.multiplyVectors(strain, LEAN.perLoad).clampScalar(-LEAN.most, LEAN.most)));
    turnHead(camera, look).tilt(-glance * GLANCE.down);
    camera.tilt(shake * SHAKE_ANGLE * Math.sin(this.time * 71)).cant(shake * SHAKE_ANGLE * Math.sin(this.time * 53));
  }
}

/** The extra field of view that makes speed felt. */
export function wideningAt(speed: number): number {
  return WIDENING.angle * MathUtils.smoothstep(speed, WIDENING.from, WIDENING.to);
}
