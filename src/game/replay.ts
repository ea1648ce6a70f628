import { MathUtils } from 'three';
import type { Run } from './run';
import { durationOf } from './track';

export const REPLAY_SPEEDS = [0.25, 0.5, 1, 2, 4] as const;

/** The clock of a run that is being watched. */
export class Replay {
  time = 0;
  speed = 1;
  isPlaying = true;
  readonly duration: number;

  constructor(readonly run: Run) {
    this.duration = durationOf(run.track);
  }

  /** At the end, playing starts again. */
  toggle(): void {
    this.isPlaying = !this.isPlaying;
    if (this.isPlaying && this.time === this.duration) this.time = 0;
  }

  seek(time: number): void {
    this.time = MathUtils.clamp(time, 0, this.duration);
  }

  /** Returns the seconds of the run that passed. */
  advance(seconds: number): number {
    const before = this.time;
    if (this.isPlaying) this.seek(before + seconds * this.speed);
    if (this.time === this.duration) this.isPlaying = false;
    return this.time - before;
  }
}
