import { Quaternion, Vector3 } from 'three';
import type { Service } from '../../world/life/timetables';
import type { Brush } from '../sprites';
import { heading, part, type Viewer } from './viewer';

const CAR = { pitch: 25, count: 7 } as const;
export const TRAIN_LENGTH = CAR.pitch * CAR.count;
const GLASS = 0x1f2c3c;
const CARRIAGE = [
  part([24, 4.8, 3.9], [0, 0.5, 0], 0),
  part([22, 1.5, 4.1], [0, 2.7, 0], GLASS, 1, 0.8),
  part([23, 0.5, 3.1], [0, 5.3, 0], 1, 0.3),
];
const ENGINE = [
  ...CARRIAGE,
  part([4, 2.4, 3.5], [14, 0.5, 0], 1, 0.5),
  part([1.6, 1.6, 3.3], [12.8, 2.9, 0], GLASS, 0.25),
];
// biome-ignore format: a table
const PAINTS = [[0xd8342a, 0xf4f0e8], [0xf6f4ee, 0xd8342a], [0xf2b62c, 0x2c3c54]];
const HEADLAMP: Brush = { kind: 'light', colour: 0xfff4d8 };

const at = new Vector3();
const turn = new Quaternion();

export function addTrain(viewer: Viewer, train: Service, range: number): void {
  const { x, y, z, east, paint } = train;
  if (viewer.awayOf(train, range + TRAIN_LENGTH) >= 1 && !viewer.coverage.parallel) return;
  if (!viewer.isInView(train, TRAIN_LENGTH)) return;
  heading(east, 0, turn);
  for (let i = 0; i < CAR.count; i++) {
    at.set(x - east * (i + 0.5) * CAR.pitch, y, z);
    viewer.addModel(i === 0 ? ENGINE : CARRIAGE, at, turn, viewer.awayOf(at, range), PAINTS[paint % PAINTS.length]);
  }
  const { sprites, night } = viewer.batch;
  sprites.spot(at.set(x + 4 * east, y + 2, z), 5, HEADLAMP, night * viewer.presence(viewer.awayOf(at, range)));
}
