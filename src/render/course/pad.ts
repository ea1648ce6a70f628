import { Vector3 } from 'three';
import { AxisCamera } from '../../camera/axis-camera';
import type { Gate } from '../../courses/gates';
import type { Batch } from '../batch';
import { COURSE_COLOURS } from './colours';
import { addRing } from './ring';

/** In metres. */
const BAR = 0.7;
const BEACON = { from: 12, cubes: 14, apart: 9, side: 1.6, rate: 1.2, whole: 70 } as const;

/** A square on the deck, and over it a column of falling cubes that shows from across the city. */
export function addPad({ boxes, time, eye, scale }: Batch, { position, radius }: Gate): void {
  const frame = new AxisCamera().face(0, Math.PI / 2);
  frame.position.fromArray(position);
  const bar = BAR * scale;
  addRing(boxes, frame, { sides: 4, radius, width: bar, depth: bar, colours: [COURSE_COLOURS.next], glow: 1 });
  const fallen = (time * BEACON.rate) % 1;
  for (let i = 0; i < BEACON.cubes; i++) {
    const cube = frame.clone().dolly(scale * (BEACON.from + BEACON.apart * (i + 1 - fallen)));
    // It shrinks away at the foot of the column, and before it can fill the pilot's view.
    const share = Math.min(1, (i + 1 - fallen) / 3, cube.position.distanceTo(eye) / scale / BEACON.whole);
    boxes.add(cube, new Vector3().setScalar(scale * BEACON.side * share * share), COURSE_COLOURS.next, 1);
  }
}
