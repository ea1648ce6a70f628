// The moving parts of sights: a wind turbine's blades, and a cable car's ropes and cabins.
import { Quaternion, Vector3 } from 'three';
import type { Point } from '../../world/bounds';
import type { Brush } from '../sprites';
import { heading, NOSE, part, type Viewer } from './viewer';

const BLADE_LENGTH = 52;
const BLADE = [
  part([1, 24, 4], [0, 1, 0.6], 0xf8f6f0),
  part([0.8, 21, 2.6], [0, 25, 0], 0xf8f6f0),
  part([0.6, 6, 1.8], [0, 46, -0.3], 0xd8402c, 0.6),
];
/** In rad/s. */
const SPIN = 0.95;
const CABIN = [
  part([7, 5.5, 4.6], [0, -10, 0], 0xd8342a),
  part([7.2, 2, 4.8], [0, -7.6, 0], 0x1f2c3c, 0.7, 0.8),
  part([0.5, 4.5, 0.5], [0, -4.5, 0], 0x30343c, 0.3),
];
/** In metres and m/s. Cabins go up one rope and down the other, `gauge` to each side of the masts' middles. */
const CABLE = { gauge: 6, apart: 190, speed: 9, sag: 0.012, pieces: 8 } as const;
const ROPE: Brush = { kind: 'matter', colour: 0x181c24 };

const [at, from, way, across] = Array.from({ length: 4 }, () => new Vector3());
const turn = new Quaternion();

export function addRotor(viewer: Viewer, hub: Point, range: number): void {
  const away = viewer.awayOf(hub, range);
  if (away >= 1 || !viewer.isInView(hub, BLADE_LENGTH)) return;
  for (let i = 0; i < 3; i++) {
    // Each keeps its own phase, as they do.
    turn.setFromAxisAngle(NOSE, SPIN * viewer.batch.time + hub.z + (2 * Math.PI * i) / 3);
    viewer.addModel(BLADE, at.copy(hub), turn, away, []);
  }
}

export function addCableCar(viewer: Viewer, [foot, top]: readonly [Point, Point], range: number): void {
  const { sprites, time } = viewer.batch;
  const length = way.copy(top).sub(foot).length();
  if (!viewer.isInView(at.copy(foot).addScaledVector(way, 0.5), 0.6 * length)) return;
  across.set(-way.z, 0, way.x).setLength(CABLE.gauge);
  heading(way.x, way.z, turn);
  /** The rope is straight between its pieces' ends, and a cabin must hang from that very line. */
  const place = (share: number, side: number): Vector3 => {
    const sagAt = (end: number): number => 4 * CABLE.sag * length * (end / CABLE.pieces) * (1 - end / CABLE.pieces);
    const piece = Math.floor(share * CABLE.pieces);
    at.copy(foot).addScaledVector(way, share).addScaledVector(across, side);
    at.y -= sagAt(piece) + (sagAt(piece + 1) - sagAt(piece)) * (share * CABLE.pieces - piece);
    return at;
  };
  for (const side of [-1, 1]) {
    for (let i = 0; i < CABLE.pieces; i++) {
      from.copy(place(i / CABLE.pieces, side));
      sprites.line(from, place((i + 1) / CABLE.pieces, side), 0.45, ROPE, viewer.presence(viewer.awayOf(at, range)));
    }
  }
  // At each mast a cabin swings round its far side, from one rope to the other.
  const bend = Math.PI * CABLE.gauge;
  const lap = 2 * (length + bend);
  const count = Math.round(lap / CABLE.apart);
  for (let i = 0; i < count; i++) {
    const round = (CABLE.speed * time + (i * lap) / count) % lap;
    const side = round < lap / 2 ? 1 : -1;
    const gone = round % (lap / 2);
    const share = Math.min(1, gone / length);
    const swing = Math.max(0, gone - length) / CABLE.gauge;
    place(side > 0 ? share : 1 - share, side * Math.cos(swing));
    at.x += side * Math.sin(swing) * across.z;
    at.z -= side * Math.sin(swing) * across.x;
    viewer.addModel(CABIN, at, turn, viewer.awayOf(at, range), []);
  }
}
