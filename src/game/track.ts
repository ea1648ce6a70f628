// A flight as poses: few enough to fit in a link, and never further than TOLERANCE from what was flown.
import { MathUtils, Quaternion, Vector3 } from 'three';
import { AxisCamera } from '../camera/axis-camera';
import { STEP } from './flight';
import { stretchAt } from './stretch';

/** Whole numbers, a row for each key: its step, its position in eighths of a metre, and its quaternion in 1/100. */
export type Track = readonly (readonly number[])[];

const PER_METRE = 8;
const PER_UNIT = 100;
const TOLERANCE = { metres: 0.35, radians: MathUtils.degToRad(5) } as const;
/** In steps. Keys lie this far apart, and closer wherever the curve through them would stray. */
const KEY_SPACING = 32;
/** No craft is this fast, in m/s, so such a move is a cut: a return to a gate, or a new start after a crash. */
const CUT_SPEED = 250;
const CHANNELS = 7;

const turn = new Quaternion();

function isCut(a: readonly number[], b: readonly number[]): boolean {
  return Math.hypot(b[1] - a[1], b[2] - a[2], b[3] - a[3]) / PER_METRE > CUT_SPEED * STEP * (b[0] - a[0]);
}

/** Per step, of the parabola through a key and its neighbours. A cut is no neighbour. */
function slopeAt(track: Track, i: number, column: number): number {
  const [before, key, after] = [track[i - 1], track[i], track[i + 1]];
  const slope = (a: readonly number[], b: readonly number[]): number => (b[column] - a[column]) / (b[0] - a[0]);
  const [hasBefore, hasAfter] = [before && !isCut(before, key), after && !isCut(key, after)];
  if (!hasBefore || !hasAfter) return hasBefore ? slope(before, key) : hasAfter ? slope(key, after) : 0;
  return MathUtils.lerp(slope(before, key), slope(key, after), (key[0] - before[0]) / (after[0] - before[0]));
}

/** The pose at `step`, which lies between key `i` and the next, on a cubic through the keys. */
function poseAfter(track: Track, i: number, step: number, pose: AxisCamera): AxisCamera {
  const [from, to] = [track[i], track[i + 1]];
  const steps = to[0] - from[0];
  const share = MathUtils.clamp((step - from[0]) / steps, 0, 1);
  const t = isCut(from, to) ? Math.floor(share) : share;
  const at = (column: number): number =>
    MathUtils.lerp(from[column], to[column], t * t * (3 - 2 * t)) +
    steps * t * (1 - t) * ((1 - t) * slopeAt(track, i, column) - t * slopeAt(track, i + 1, column));
  pose.position.set(at(1), at(2), at(3)).divideScalar(PER_METRE);
  return pose.orient(turn.set(at(4), at(5), at(6), at(7)));
}

export function durationOf(track: Track): number {
  return track[track.length - 1][0] * STEP;
}

/** Before the start and after the end, it holds still. */
export function poseAt(track: Track, time: number, pose = new AxisCamera()): AxisCamera {
  // Rounding must not leave a whole step just short of a cut.
  const step = time / STEP + 1e-6;
  const key = stretchAt(track.length, (i) => track[i][0], step);
  return poseAfter(track, key, step, pose);
}

export function velocityAt(track: Track, time: number, out: Vector3): Vector3 {
  out.subVectors(poseAt(track, time + STEP).position, poseAt(track, time).position).divideScalar(STEP);
  return out.length() > CUT_SPEED ? out.setScalar(0) : out;
}

/** Takes a pose at every step. */
export class Recorder {
  private readonly values: number[] = [];
  private readonly last = new Quaternion();

  add({ position, orientation }: AxisCamera): void {
    // A quaternion and its negative are one orientation: the nearer keeps the numbers smooth.
    const sign = this.last.dot(orientation) < 0 ? -1 : 1;
    this.last.set(sign * orientation.x, sign * orientation.y, sign * orientation.z, sign * orientation.w);
    this.values.push(...position, ...this.last);
  }

  /** Needs two poses or more. */
  track(): Track {
    const last = this.values.length / CHANNELS - 1;
    const steps = Array.from({ length: Math.ceil(last / KEY_SPACING) + 1 }, (_, i) => Math.min(last, i * KEY_SPACING));
    for (let track = steps.map((step) => this.keyAt(step)); ; ) {
      const finer = track.flatMap((key, i, keys) =>
        this.strays(keys, i) ? [key, this.keyAt((key[0] + keys[i + 1][0]) >> 1)] : [key],
      );
      if (finer.length === track.length) return track;
      track = finer;
    }
  }

  private keyAt(step: number): number[] {
    const values = this.values.slice(step * CHANNELS, (step + 1) * CHANNELS);
    return [step, ...values.map((value, i) => Math.round(value * (i < 3 ? PER_METRE : PER_UNIT)) + 0)];
  }

  private strays(track: Track, i: number): boolean {
    const [pose, position, orientation] = [new AxisCamera(), new Vector3(), new Quaternion()];
    for (let step = track[i][0] + 1; step < (track[i + 1]?.[0] ?? 0); step++) {
      poseAfter(track, i, step, pose);
      const metres = pose.position.distanceTo(position.fromArray(this.values, step * CHANNELS));
      const radians = pose.orientation.angleTo(orientation.fromArray(this.values, step * CHANNELS + 3));
      if (metres > TOLERANCE.metres || radians > TOLERANCE.radians) return true;
    }
    return false;
  }
}
