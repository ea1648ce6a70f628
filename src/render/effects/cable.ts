import { Vector3 } from 'three';
import type { Batch } from '../batch';
import type { DrawnActor } from '../picture';
import type { Brush } from '../sprites';

/** Under the belly, along (right, up, back). */
const HOOK = [0, -0.6, -0.4] as const;
/** Each piece is longer and thicker than the last, so that all of it shows. In metres. */
const PIECES = { count: 9, growth: 2, radius: 0.02, perMetre: 0.0012 } as const;
const BRUSH: Brush = { kind: 'matter', colour: 0x2a2c30 };

const [hook, near, far] = [new Vector3(), new Vector3(), new Vector3()];

/** A winch's. */
export function addCable({ sprites }: Batch, { instruments, figure: { pose } }: DrawnActor): void {
  const drum = instruments?.cable?.drum;
  if (!drum) return;
  pose.toWorld(hook.set(...HOOK)).add(pose.position);
  far.copy(hook);
  for (let i = 1; i <= PIECES.count; i++) {
    near.copy(far);
    far.lerpVectors(hook, drum, PIECES.growth ** (i - PIECES.count));
    sprites.line(near, far, PIECES.radius + PIECES.perMetre * near.distanceTo(hook), BRUSH, 1);
  }
}
