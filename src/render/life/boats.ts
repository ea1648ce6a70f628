import { Quaternion, Vector3 } from 'three';
import { distanceToRect } from '../../world/bounds';
import { type BoatKind, type Fleet, HULLS } from '../../world/life/boats';
import type { Brush } from '../sprites';
import { SLACK } from './shortlist';
import { heading, NOSE, type Part, part, type Viewer } from './viewer';

const [WHITE, GLASS, DECK] = [0xf8f6f0, 0x27384c, 0xb98d5c];
const MODELS: Record<BoatKind, readonly Part[]> = {
  sail: [
    part([11, 2.4, 4.5], [-2, -0.6, 0], 0),
    part([4, 2.2, 2.4], [5.5, -0.3, 0], 0, 0.4),
    part([4, 1, 2.8], [-1.5, 1.8, 0], DECK, 0.2, 0.3),
    part([7.6, 3.6, 0.5], [-2.4, 3.2, 0], 1),
    part([6, 3.8, 0.45], [-1.6, 6.8, 0], 1),
    part([4.2, 4, 0.4], [-0.7, 10.6, 0], 1),
    part([2.2, 4.2, 0.35], [0.3, 14.6, 0], 1, 0.6),
    part([0.35, 17, 0.35], [1.6, 1.8, 0], DECK, 0.15),
    part([4.8, 4, 0.4], [4.9, 2.6, 0], 2, 0.5),
    part([3.2, 4, 0.35], [4.1, 6.6, 0], 2, 0.4),
    part([1.6, 4, 0.3], [3.3, 10.6, 0], 2, 0.25),
  ],
  ferry: [
    part([32, 3.6, 10], [-3, -0.6, 0], 0),
    part([6, 3.8, 6], [16, -0.6, 0], 0, 0.5),
    part([26, 3.6, 8.6], [-3, 3, 0], WHITE),
    part([24, 1.4, 8.9], [-2.6, 4.2, 0], GLASS, 0.7, 0.6),
    part([15, 3, 7], [0, 6.6, 0], WHITE, 0.6),
    part([13, 1.2, 7.3], [1.2, 7.6, 0], GLASS, 0.3, 0.6),
    part([3, 3.4, 3], [-4, 9.6, 0], 0, 0.35),
  ],
  ship: [
    part([122, 10, 22], [-9, -1, 0], 0),
    part([11, 12, 15], [57.5, -1, 0], 0),
    part([7, 13, 7], [66.5, -1, 0], 0, 0.5),
    part([13, 20, 19], [-56, 9, 0], WHITE),
    part([13.4, 2, 22], [-55.6, 25, 0], GLASS, 0.5, 0.6),
    part([5, 7, 6], [-59, 29, 0], 1, 0.4),
    part([23, 10, 19], [-34, 9, 0], 1),
    part([23, 7, 19], [-10, 9, 0], 2),
    part([23, 12, 19], [14, 9, 0], 3),
    part([23, 6, 19], [38, 9, 0], 1),
  ],
};
// biome-ignore format: a table
const PAINTS: Record<BoatKind, readonly (readonly number[])[]> = {
  sail: [[0x24466e, WHITE, WHITE], [WHITE, WHITE, 0xe2492f], [WHITE, WHITE, 0xf2b632], [0x8c3a2c, WHITE, WHITE]],
  ferry: [[0xd9482c], [0x1f5fa8], [0x1f7a58], [0xe8a820]],
  ship: [[0x24364f, 0xc9502e, 0xe0b040, 0x2f74b5], [0x8a2c24, 0x2f74b5, 0xe6e2d8, 0x2f8c6c]],
};
/** In metres, on the highest tier. */
export const BOAT_RANGES: Record<BoatKind, number> = { sail: 2400, ferry: 3600, ship: 4400 };
/** In lengths of the hull. */
const WAKES: Record<BoatKind, number> = { sail: 3, ferry: 3.6, ship: 1.9 };
const WAKE_PIECES = 4;
/** A wake spreads by this much to each side in a metre. */
const SPREAD = 0.13;
/** In radians, with the wind abeam. */
const HEEL = 0.2;
const FOAM: Brush = { kind: 'matter', colour: 0xffffff };
const LANTERN: Brush = { kind: 'light', colour: 0xffe2b0 };

const [at, bow, stern, lamp] = Array.from({ length: 4 }, () => new Vector3());
const [before, after, from, to] = Array.from({ length: 4 }, () => new Vector3());
const [turn, heel] = [new Quaternion(), new Quaternion()];

/** Two arms from the bow and a churned line from the stern, along the track that the boat has come by. */
function addWake({ batch }: Viewer, { circuit, level }: Fleet, kind: BoatKind, along: number, opacity: number): void {
  const { length, beam } = HULLS[kind];
  const piece = ((WAKES[kind] + 1) * length) / WAKE_PIECES;
  const pieces = batch.density < 1 && kind === 'sail' ? WAKE_PIECES - 1 : WAKE_PIECES;
  circuit.place(along + 0.4 * length, before).y = after.y = level + 0.3;
  for (let i = 0; i < pieces; i++) {
    circuit.place(along + 0.4 * length - (i + 1) * piece, after);
    const strength = opacity * (1 - i / pieces);
    const [acrossX, acrossZ] = [(before.z - after.z) / piece, (after.x - before.x) / piece];
    for (let side = -1; side <= 1; side += 2) {
      const near = side * (0.35 * beam + SPREAD * i * piece);
      const far = near + side * SPREAD * piece;
      from.set(before.x + acrossX * near, before.y, before.z + acrossZ * near);
      to.set(after.x + acrossX * far, after.y, after.z + acrossZ * far);
      batch.sprites.line(from, to, 0.5 + 0.05 * beam * (1 + i / 2), FOAM, 0.7 * strength);
    }
    if (i > 0 && kind !== 'sail') batch.sprites.line(before, after, 0.3 * beam, FOAM, 0.8 * strength);
    before.copy(after);
  }
}

export interface Boat {
  readonly fleet: Fleet;
  readonly kind: BoatKind;
  readonly start: number;
  readonly paint: number;
}

/** Those of a fleet that are in range, or soon could be. */
export function boatsNear(viewer: Viewer, fleet: Fleet, rangeShare: number): Boat[] {
  const { circuit, level, speed, boats } = fleet;
  const { centre } = viewer.coverage;
  if (distanceToRect(circuit.bounds, centre.x, centre.z) > BOAT_RANGES.ship + SLACK) return [];
  const isNear = ({ kind, start }: Fleet['boats'][number]): boolean => {
    circuit.place(start + speed * viewer.batch.time, at).y = level;
    return viewer.awayOf(at, rangeShare * BOAT_RANGES[kind] + SLACK) < 1;
  };
  return boats.filter(isNear).map((boat) => ({ fleet, ...boat }));
}

export function addBoat(viewer: Viewer, { fleet, kind, start, paint }: Boat, rangeShare: number): void {
  const { circuit, level, speed } = fleet;
  const { time, night, sprites } = viewer.batch;
  const { length, height } = HULLS[kind];
  const along = start + speed * time;
  circuit.place(along, at).y = level;
  const away = viewer.awayOf(at, rangeShare * BOAT_RANGES[kind]);
  if (away >= 1 || !viewer.isInView(at, (WAKES[kind] + 1) * length)) return;
  circuit.place(along + 0.3 * length, bow).sub(circuit.place(along - 0.3 * length, stern));
  heading(bow.x, bow.z, turn);
  if (kind === 'sail')
    turn.multiply(heel.setFromAxisAngle(NOSE, (-HEEL * bow.z) / bow.length() + 0.04 * Math.sin(1.3 * time + paint)));
  viewer.addModel(MODELS[kind], at, turn, away, PAINTS[kind][paint % PAINTS[kind].length]);
  const wake = viewer.presence(away / 0.8) * (1 - 0.5 * night);
  if (wake > 0) addWake(viewer, fleet, kind, along, wake);
  if (night === 0) return;
  const presence = viewer.presence(away);
  lamp.set(kind === 'ship' ? -0.4 * length : 0, height, 0).multiplyScalar(presence);
  sprites.spot(lamp.applyQuaternion(turn).add(at), 3, LANTERN, night * presence);
}
