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
/** Shares of the tolerance. Dropping the keys that matter least first lets more of them go in the end. */
const THINNINGS = [0.8, 1, 1];
const CHANNELS = 7;

const [fitted, flown] = [new Vector3(), new Vector3()];
const [fittedTurn, flownTurn] = [new Quaternion(), new Quaternion()];

/** Takes a pose at every step, and needs two or more. */
export class Recorder {
  private readonly values: number[] = [];
  private readonly last = new Quaternion();

  /** Takes up a flight from its track. */
  static of(track: Track): Recorder {
    const recorder = new Recorder();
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
  }

  track(precision = AS_FLOWN): Track {
    const last = this.values.length / CHANNELS - 1;
    const steps = Array.from({ length: Math.ceil(last / KEY_SPACING) + 1 }, (_, i) => Math.min(last, i * KEY_SPACING));
    let track = steps.map((step) => this.keyAt(step, precision));
    for (let added = new Set(track); added.size > 0; ) {
      const fresh = added;
      added = new Set();
      track = track.flatMap((key, i, keys) => {
        // A span's curve follows from four keys, and is as it was unless one of them is new.
        const isChanged = [i - 1, i, i + 1, i + 2].some((each) => fresh.has(keys[each]));
        if (!isChanged || !this.strays(keys, i, precision)) return [key];
        const middle = this.keyAt((key[0] + keys[i + 1][0]) >> 1, precision);
        added.add(middle);
        return [key, middle];
      });
    }
    return track;
  }

  /** The same without every key that the curve can do without. It takes many times as long. */
  sparseTrack(precision: Precision): Track {
    const track = [...this.track(precision)];
    for (const share of THINNINGS) {
      const limits = { metres: share * precision.metres, degrees: share * precision.degrees };
      for (let i = 1; i < track.length - 1; i++) {
        const between = this.keyAt((track[i][0] + track[i + 1][0]) >> 1, precision);
        if (!this.replace(track, i, 1, [], limits) && i < track.length - 2)
          this.replace(track, i, 2, [between], limits);
      }
    }
    return track;
  }

  /** Puts `keys` in place of `count` others, unless the curve would then stray. */
  private replace(track: Track[number][], at: number, count: number, keys: Track, limits: Limits): boolean {
    const old = track.splice(at, count, ...keys);
    // A key also sets the slopes at its neighbours.
    const strays = [at - 1, at, at - 2, at + keys.length].some((i) => this.strays(track, i, limits));
    if (strays) track.splice(at, keys.length, ...old);
    return !strays;
  }

  private keyAt(step: number, { grain: [position, turn] }: Precision): number[] {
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
  return Recorder.of(track).sparseTrack(precision);
}
