import type { AxisCamera } from '../../camera/axis-camera';
import { GENERATOR } from '../../city/generate';
import type { Assist, Controls } from '../../flight/controls';
import type { Gate } from '../courses/gates';
import type { Medals } from '../courses/medals';
import { STEP } from '../flight';
import { Recorder } from '../recorder';
import { type ContestName, courseKey, type Run, rulesFor } from '../run';
import type { Start } from '../start';
import { durationOf, poseAt } from '../track';
import { Mode, type Setup } from './mode';

const COUNT = { from: 3, steps: 96 } as const;
/** In seconds. It is the longest that a saved run may be. */
const TIME_LIMIT = 30 * 60;

/** A mode with a countdown, a recording and a result. */
export abstract class Contest extends Mode {
  abstract override readonly name: ContestName;
  override readonly wind: number = 0;
  /** None on a course that the city no longer has. */
  abstract readonly medals?: Medals;
  readonly gates: readonly Gate[] = [];
  readonly splits: number[] = [];
  /** For each split: what a run on the gold time would show. */
  readonly goldSplits?: readonly number[];
  /** The index of the gate that was being flown to, at each crash or miss. */
  readonly faults: number[] = [];
  /** The player's record. Once the run is over, it is the one that the run was measured against. */
  best?: Run;
  /** Once it is over, there is one of these two. */
  run?: Run;
  failure?: string;
  private knownKey?: string;
  private steps = -COUNT.from * COUNT.steps;
  private readonly recorder = new Recorder();

  constructor(
    private readonly setup: Setup,
    start: Start,
  ) {
    super(setup, start);
  }

  /** Seconds since the end of the countdown. */
  get elapsed(): number {
    return this.splits.length > 0 && this.run ? this.run.result : Math.max(0, this.steps) * STEP;
  }

  /** The number that the countdown shows, or 0 after it. */
  get count(): number {
    return Math.max(0, Math.ceil(-this.steps / COUNT.steps));
  }

  get key(): string {
    this.knownKey ??= courseKey(this.entry);
    return this.knownKey;
  }

  /** The run to beat, which flies along as a ghost. */
  get rival(): Run | undefined {
    return this.setup.challenge ?? this.best;
  }

  /** The rival is not the player's own record. */
  get isChallenge(): boolean {
    return this.setup.challenge !== undefined;
  }

  /** The challenge was flown on this very course, under the same rules. */
  get isComparable(): boolean {
    const { challenge } = this.setup;
    return !challenge || (this.medals !== undefined && courseKey(challenge) === this.key);
  }

  /** Nothing before the start, or after the rival has finished. */
  ghostAt(time: number): AxisCamera | undefined {
    const track = this.rival?.track;
    return track && time > 0 && time <= durationOf(track) ? poseAt(track, time) : undefined;
  }

  protected override step(controls: Controls, assist: Assist): void {
    if (this.steps <= 0 && this.steps % COUNT.steps === 0) this.signal(this.steps < 0 ? 'count' : 'go');
    if (this.steps === 0) this.recorder.add(this.flight.motion.pose);
    if (++this.steps <= 0) return;
    const { crashes } = this.flight;
    const result = this.compete(controls, assist);
    if (this.flight.crashes > crashes) this.faults.push(this.splits.length);
    this.recorder.add(this.flight.motion.pose);
    if (result !== undefined) {
      this.run = { ...this.entry, splits: this.splits, result, track: this.recorder.track() };
      this.isOver = true;
      this.signal('finish');
    } else if (this.elapsed >= TIME_LIMIT) {
      this.fail('Out of time');
    }
  }

  /** Runs one step, and returns the result if that was the last. */
  protected abstract compete(controls: Controls, assist: Assist): number | undefined;

  protected fail(reason: string): void {
    this.failure = reason;
    this.isOver = true;
  }

  /** Notes a gate as passed, `share` of the way through this step, and returns the time if it was the last. */
  protected split(share: number, call?: string): number | undefined {
    const time = Math.round(1000 * (this.steps - 1 + share) * STEP) / 1000;
    this.splits.push(time);
    this.signal('gate', call);
    return this.splits.length === this.gates.length ? time : undefined;
  }

  private get entry(): Omit<Run, 'splits' | 'result' | 'track'> {
    const { city, craft } = this.setup;
    const { name: mode, gates } = this;
    const course = mode === 'skim' ? 1 : this.setup.course;
    return {
      city: city.name,
      mode,
      craft: craft.name,
      course,
      generator: GENERATOR,
      rules: rulesFor({ mode, gates }),
      gates,
    };
  }
}
