// Fits a track to a flight: few keys, and never further from it than a given precision.
import { MathUtils, Quaternion, Vector3 } from 'three';
import type { AxisCamera } from '../camera/axis-camera';
import { isSmall } from '../courses/handling';
import type { Craft } from '../crafts/craft';
import { curveAfter, followTurn, PER_METRE, PER_UNIT, type Track } from './track';

/** How far the curve may stray at any step. */
interface Limits {
  readonly metres: number;
  readonly degrees: number;
}

export interface Precision extends Limits {
  /** A key's position and quaternion are multiples of these, in a track's own units. The limits must allow for that. */
  readonly grain: readonly [position: number, turn: number];
}

export const AS_FLOWN: Precision = { grain: [1, 1], metres: 0.35, degrees: 5 };

/** A small craft flies within a hand of walls. The grain of a track allows little less. */
const FINELY: Precision = { ...AS_FLOWN, metres: 0.15 };

export const asFlownBy = (craft: Craft): Precision => (isSmall(craft) ? FINELY : AS_FLOWN);

/** In steps. Keys lie this far apart, and closer wherever the curve through them would stray. */
const KEY_SPACING = 32;
/** In steps. A flight is fitted as it goes, this often and this far back, so that its finish finds the work done. */
const AS_IT_GOES = { every: 8 * KEY_SPACING, back: 12 * KEY_SPACING } as const;
/** Shares of the tolerance. Dropping the keys that matter least first lets more of them go in the end. */
const THINNINGS = [0.8, 1, 1];
const CHANNELS = 7;

const [fitted, flown] = [new Vector3(), new Vector3()];
const [fittedTurn, flownTurn] = [new Quaternion(), new Quaternion()];

/** A span's curve follows from its own two keys and the one to each side. This number tells any such four apart. */
function spanId(steps: readonly number[], i: number): number {
  const gapAfter = (key: number): number => (key < 0 || key >= steps.length - 1 ? 0 : steps[key + 1] - steps[key]);
  const base = KEY_SPACING + 1;
  return ((steps[i] * base + gapAfter(i - 1)) * base + gapAfter(i)) * base + gapAfter(i + 1);
}

/** Takes a pose at every step, and needs two or more. */
export class Recorder {
  private readonly values: number[] = [];
  private readonly last = new Quaternion();
  /** Whether each span that has been checked strays, by `spanId`. */
  private readonly checked = new Map<number, boolean>();

  constructor(private readonly precision = AS_FLOWN) {}

  /** Takes up a flight from its track. */
  static of(track: Track, precision: Precision): Recorder {
    const recorder = new Recorder(precision);
    const pose = { position: new Vector3(), orientation: new Quaternion() };
    for (let i = 0; i < track.length - 1; i++) {
      const curve = curveAfter(track, i);
      for (let step = i === 0 ? 0 : track[i][0] + 1; step <= track[i + 1][0]; step++) {
        curve(step, pose.position, pose.orientation);
        recorder.add(pose);
      }
    }
    return recorder;
  }

  add({ position, orientation }: Pick<AxisCamera, 'position' | 'orientation'>): void {
    const { x, y, z, w } = followTurn(this.last, orientation);
    this.values.push(position.x, position.y, position.z, x, y, z, w);
    const { lastStep } = this;
    if (lastStep % AS_IT_GOES.every === 0) this.keyStepsFrom(Math.max(0, lastStep - AS_IT_GOES.back));
  }

  track(): Track {
    return this.keyStepsFrom(0).map((step) => this.keyAt(step));
  }

  /** The same without every key that the curve can do without. It takes many times as long. */
  sparseTrack(): Track {
    const { precision } = this;
    const track = [...this.track()];
    for (const share of THINNINGS) {
      const limits = { metres: share * precision.metres, degrees: share * precision.degrees };
      for (let i = 1; i < track.length - 1; i++) {
        const between = this.keyAt((track[i][0] + track[i + 1][0]) >> 1);
        if (!this.replace(track, i, 1, [], limits) && i < track.length - 2)
          this.replace(track, i, 2, [between], limits);
      }
    }
    return track;
  }

  private get lastStep(): number {
    return this.values.length / CHANNELS - 1;
  }

  /** Where the keys lie from `first` to the end. Each span that strays is halved, until none does. */
  private keyStepsFrom(first: number): number[] {
    const { lastStep } = this;
    let steps: number[] = [];
    for (let step = first; step < lastStep; step += KEY_SPACING) steps.push(step);
    steps.push(lastStep);
    for (;;) {
      const finer = [steps[0]];
      for (let i = 0; i < steps.length - 1; i++) {
        if (this.needsHalving(steps, i)) finer.push((steps[i] + steps[i + 1]) >> 1);
        finer.push(steps[i + 1]);
      }
      if (finer.length === steps.length) return steps;
      steps = finer;
    }
  }

  private needsHalving(steps: readonly number[], i: number): boolean {
    const id = spanId(steps, i);
    let strays = this.checked.get(id);
    if (strays === undefined) {
      const keys = steps.slice(Math.max(0, i - 1), i + 3).map((step) => this.keyAt(step));
      strays = this.strays(keys, Math.min(i, 1), this.precision);
      this.checked.set(id, strays);
    }
    return strays;
  }

  /** Puts `keys` in place of `count` others, unless the curve would then stray. */
  private replace(track: Track[number][], at: number, count: number, keys: Track, limits: Limits): boolean {
    const old = track.splice(at, count, ...keys);
    // A key also sets the slopes at its neighbours.
    const strays = [at - 1, at, at - 2, at + keys.length].some((i) => this.strays(track, i, limits));
    if (strays) track.splice(at, keys.length, ...old);
    return !strays;
  }

  private keyAt(step: number): number[] {
    const [position, turn] = this.precision.grain;
    const rounded = (value: number, grain: number): number => grain * Math.round(value / grain) + 0;
    const values = this.values.slice(step * CHANNELS, (step + 1) * CHANNELS);
    return [
      step,
      ...values.map((value, i) => (i < 3 ? rounded(value * PER_METRE, position) : rounded(value * PER_UNIT, turn))),
    ];
  }

  private strays(track: Track, i: number, { metres, degrees }: Limits): boolean {
    if (i < 0 || i >= track.length - 1) return false;
    const curve = curveAfter(track, i);
    const leastLikeness = Math.cos(MathUtils.degToRad(degrees) / 2);
    for (let step = track[i][0] + 1; step < track[i + 1][0]; step++) {
      curve(step, fitted, fittedTurn);
      const gap = fitted.distanceTo(flown.fromArray(this.values, step * CHANNELS));
      const likeness = Math.abs(fittedTurn.dot(flownTurn.fromArray(this.values, step * CHANNELS + 3)));
      if (gap > metres || likeness < leastLikeness) return true;
    }
    return false;
  }
}

/** A track with fewer keys, for a link. */
export function thinned(track: Track, precision: Precision): Track {
  return Recorder.of(track, precision).sparseTrack();
}
