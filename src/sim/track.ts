// A flight as key poses, and the curve through them.
import { MathUtils, Quaternion, Vector3 } from 'three';
import { AxisCamera } from '../camera/axis-camera';
import { STEP } from '../core/constants';
import { stretchAt } from '../core/stretch';

/** Whole numbers, a row for each key: its step, its position in eighths of a metre, and its quaternion in 1/100. */
export type Track = readonly (readonly number[])[];

export const PER_METRE = 8;
export const PER_UNIT = 100;
/** No craft is this fast, in m/s, so such a move is a cut: a return to a gate, or a new start after a crash. */
const CUT_SPEED = 250;
/** In m/s. */
const SLOWEST_WAY = 4;
const COLUMNS = [1, 2, 3, 4, 5, 6, 7];

const turn = new Quaternion();

function isCut(a: readonly number[], b: readonly number[]): boolean {
  return Math.hypot(b[1] - a[1], b[2] - a[2], b[3] - a[3]) / PER_METRE > CUT_SPEED * STEP * (b[0] - a[0]);
}

/** Sets `last` to `orientation`. A quaternion and its negative are one orientation, and the nearer keeps a curve smooth. */
export function followTurn(last: Quaternion, orientation: Quaternion): Quaternion {
  const { x, y, z, w } = orientation;
  return last.dot(orientation) < 0 ? last.set(-x, -y, -z, -w) : last.set(x, y, z, w);
}

/** Per step, of the parabola through a key and its neighbours. A cut is no neighbour. */
function slopeAt(track: Track, i: number, column: number): number {
  const [before, key, after] = [track[i - 1], track[i], track[i + 1]];
  const slope = (a: readonly number[], b: readonly number[]): number => (b[column] - a[column]) / (b[0] - a[0]);
  const [hasBefore, hasAfter] = [before && !isCut(before, key), after && !isCut(key, after)];
  if (!hasBefore) return hasAfter ? slope(key, after) : 0;
  if (!hasAfter) return slope(before, key);
  return MathUtils.lerp(slope(before, key), slope(key, after), (key[0] - before[0]) / (after[0] - before[0]));
}

/** The cubic from key `i` to the next. It sets a position and an orientation for any step between them. */
export function curveAfter(
  track: Track,
  i: number,
): (step: number, position: Vector3, orientation: Quaternion) => void {
  const [from, to] = [track[i], track[i + 1]];
  const steps = to[0] - from[0];
  const isJump = isCut(from, to);
  const [leaving, arriving] = [i, i + 1].map((key) => COLUMNS.map((column) => slopeAt(track, key, column)));
  const at = (column: number, t: number): number =>
    MathUtils.lerp(from[column], to[column], t * t * (3 - 2 * t)) +
    steps * t * (1 - t) * ((1 - t) * leaving[column - 1] - t * arriving[column - 1]);
  return (step, position, orientation) => {
    const share = MathUtils.clamp((step - from[0]) / steps, 0, 1);
    const t = isJump ? Math.floor(share) : share;
    position.set(at(1, t), at(2, t), at(3, t)).divideScalar(PER_METRE);
    orientation.set(at(4, t), at(5, t), at(6, t), at(7, t)).normalize();
  };
}

export function durationOf(track: Track): number {
  return track[track.length - 1][0] * STEP;
}

/** Sets `pose` to the track's at any time, and keeps its last curve for the next. Outside the track, it holds still. */
export function readerOf(track: Track): (time: number, pose: AxisCamera) => AxisCamera {
  let last: { readonly key: number; readonly curve: ReturnType<typeof curveAfter> } | undefined;
  return (time, pose) => {
    // Rounding must not leave a whole step just short of a cut.
    const step = time / STEP + 1e-6;
    const key = stretchAt(track.length, (i) => track[i][0], step);
    if (last?.key !== key) last = { key, curve: curveAfter(track, key) };
    last.curve(step, pose.position, turn);
    return pose.orient(turn);
  };
}

export function poseAt(track: Track, time: number): AxisCamera {
  return readerOf(track)(time, new AxisCamera());
}

/** The steps at which the craft is suddenly somewhere else. */
export function cutsIn(track: Track): number[] {
  return track.flatMap((key, i) => (i > 0 && isCut(track[i - 1], key) ? key[0] : []));
}

/** The same path with the nose along it and the wings level. Too slow to show a way, it faces as it did before. */
export function facingAlong(track: Track): Track {
  const pose = new AxisCamera();
  const last = new Quaternion();
  return track.map((key, i) => {
    const way = new Vector3(...[1, 2, 3].map((column) => slopeAt(track, i, column) / PER_METRE / STEP));
    const level = Math.hypot(way.x, way.z);
    if (level > SLOWEST_WAY) pose.face(Math.atan2(way.x, -way.z), Math.atan2(way.y, level));
    followTurn(last, pose.orientation);
    return [...key.slice(0, 4), ...last.toArray().map((value) => Math.round(PER_UNIT * value) + 0)];
  });
}
