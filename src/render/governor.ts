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

/** A frame time, in seconds. */
const TOO_SLOW = 1 / 48;
const WINDOW = { seconds: 1.5, frames: 6 } as const;
/** A display never shows how much time is to spare, so the rung above has to be tried. Each failure puts that off longer. */
const CLIMB = { afterWindows: 6, backOff: 10 } as const;
/** A rung that has held for this many windows is forgiven its failures: those were passing. */
const PROVEN = 20;
/** Frame times within this factor count as equal. */
const SAME = 1.15;

/** Holds the frame rate for `quality=auto`, by moving along a ladder of tiers and resolutions. */
export class Governor {
  private index: number;
  private readonly failures = LADDER.map(() => 0);
  private frames: number[] = [];
  private elapsed = 0;
  private smoothWindows = 0;
  /** Each rung that the present descent has left, with its frame time. */
  private descent: { index: number; frame: number }[] = [];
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
    if (typical > Math.max(TOO_SLOW, SAME * this.floor)) this.descend(typical);
    else this.hold(typical);
  }

  private descend(frame: number): void {
    this.smoothWindows = 0;
    this.descent.push({ index: this.index, frame });
    if (this.index > 0) {
      this.failures[this.index]++;
      this.index = Math.max(0, this.index - (frame > 2.5 * TOO_SLOW ? 2 : 1));
      return;
    }
    // No rung is faster than this one, so the best that was as fast may as well come back.
    const asFast = this.descent.filter((left) => left.frame <= SAME * frame);
    for (const { index } of asFast) this.failures[index] = 0;
    this.floor = frame;
    this.index = asFast[0].index;
    this.descent = [];
  }

  private hold(frame: number): void {
    this.descent = [];
    if (frame < TOO_SLOW) this.floor = 0;
    if (++this.smoothWindows > PROVEN) this.failures[this.index] = 0;
    if (
      this.index === LADDER.length - 1 ||
      this.smoothWindows < CLIMB.afterWindows * CLIMB.backOff ** this.failures[this.index + 1]
    )
      return;
    this.index++;
    this.smoothWindows = 0;
  }
}
