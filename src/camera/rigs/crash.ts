import type { Vector3 } from 'three';
import type { Solids } from '../../world/city';
import type { AxisCamera } from '../axis-camera';
import { freeShare } from './boom';

const RECOIL = { distance: 26, rate: 7 } as const;

/** Falls back from a crash, against the way that the craft was `travelling`, and watches the wreck. */
export function crashRig(
  camera: AxisCamera,
  craft: AxisCamera,
  travelling: Vector3,
  solids: Solids,
  age: number,
): void {
  const eased = 1 - Math.exp(-RECOIL.rate * age);
  const back = travelling.clone().setLength(-RECOIL.distance);
  // After a crash on the ground, a little height shows the wreck better.
  if (craft.position.y < 3) back.y += 5;
  const room = freeShare(craft.position, back, solids);
  const eye = craft.position.clone().addScaledVector(back, room * eased);
  const watching = craft.clone().lookAt(eye, craft.position, craft.v);
  camera.between(craft, watching, eased).position.copy(eye);
}
