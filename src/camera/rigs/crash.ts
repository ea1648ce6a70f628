import type { Vector3 } from 'three';
import { scaleFor } from '../../core/scale';
import type { Solids } from '../../world/city';
import type { AxisCamera } from '../axis-camera';
import { freeShare } from './boom';

/** It cuts to a share of the distance, in metres, and falls back through the rest. */
const RECOIL = { distance: 24, rate: 7, fromShare: 0.55 } as const;

/** Falls back from a crash, against the way that the craft was `travelling`, and watches the wreck. */
export function crashRig(
  camera: AxisCamera,
  craft: AxisCamera,
  travelling: Vector3,
  solids: Solids,
  age: number,
  radius: number,
): void {
  const eased = 1 - (1 - RECOIL.fromShare) * Math.exp(-RECOIL.rate * age);
  const back = travelling.clone().setLength(-RECOIL.distance * scaleFor(radius));
  // After a crash on the ground, a little height shows the wreck better.
  const { x, y, z } = craft.position;
  if (Math.abs(y - solids.groundAt(x, z)) < 3) back.y += 5 * scaleFor(radius);
  const room = freeShare(craft.position, back, solids, radius);
  const eye = craft.position.clone().addScaledVector(back, room * eased);
  camera.copy(craft).lookAt(eye, craft.position, craft.v);
}
