import type { TierName } from './quality';

export interface Rung {
  readonly tier: TierName;
  /** A share of the full width and height. */
  readonly resolution: number;
}

const LADDER: readonly Rung[] = [
  { tier: 'low', resolution: 0.5 },
  { tier: 'low', resolution: 0.7 },
  { tier: 'low', resolution: 1 },
  { tier: 'medium', resolution: 0.8 },
  { tier: 'medium', resolution: 1 },
  { tier: 'high', resolution: 0.8 },
  { tier: 'high', resolution: 1 },
];

/** Frame times in seconds. Between the two, nothing changes. */
const TOO_SLOW = 1 / 48;
const SMOOTH = 1 / 57;
const WINDOW = { seconds: 1.5, frames: 6 } as const;
const SMOOTH_WINDOWS_TO_CLIMB = 6;
/** A rung that failed is tried once more, after this many smooth windows, and then never again. */
const SMOOTH_WINDOWS_TO_RETRY = 60;

/** Holds the frame rate for `quality=auto`, by moving along a ladder of tiers and resolutions. */
export class Governor {
  private index: number;
  private readonly failures = LADDER.map(() => 0);
  private frames: number[] = [];
  private elapsed = 0;
  private smoothWindows = 0;
  /** The rung and frame time from which the present descent began. */
  private descent?: { index: number; frame: number };
  /** A frame time that no rung improves on, such as a display or a battery saver that holds 30 Hz. */
  private floor = 0;

  constructor(first: TierName) {
    this.index = LADDER.findLastIndex((rung) => rung.tier === first);
  }

  get rung(): Rung {
    return LADDER[this.index];
  }

  observe(frameSeconds: number): void {
    if (!(frameSeconds > 0)) return;
    this.frames.push(frameSeconds);
    this.elapsed += frameSeconds;
    if (this.elapsed < WINDOW.seconds || this.frames.length < WINDOW.frames) return;
    // A quantile ignores the odd hitch, such as a shader being compiled.
    const typical = this.frames.sort((a, b) => a - b)[Math.floor(this.frames.length * 0.7)];
    this.frames = [];
    this.elapsed = 0;
    if (typical > Math.max(TOO_SLOW, 1.2 * this.floor)) this.descend(typical);
    else this.hold(typical);
  }

  private descend(frame: number): void {
    this.smoothWindows = 0;
    this.descent ??= { index: this.index, frame };
    if (this.index > 0) {
      this.failures[this.index]++;
      this.index = Math.max(0, this.index - (frame > 2.5 * TOO_SLOW ? 2 : 1));
    } else if (frame > 0.9 * this.descent.frame) {
      // Drawing less did not help, so the better picture may as well come back.
      this.floor = frame;
      this.index = this.descent.index;
      this.descent = undefined;
    }
  }

  private hold(frame: number): void {
    this.descent = undefined;
    this.smoothWindows = frame < SMOOTH ? this.smoothWindows + 1 : 0;
    if (frame < SMOOTH) this.floor = 0;
    const wait = [SMOOTH_WINDOWS_TO_CLIMB, SMOOTH_WINDOWS_TO_RETRY][this.failures[this.index + 1]] ?? Infinity;
    if (this.smoothWindows < wait) return;
    this.index++;
    this.smoothWindows = 0;
  }
}
