// The flare that the HUD asks for: a sink rate that dies away with the height.

/** In m/s: the sink wanted at the ground, and how much more for each metre above it. */
const SINK = { atGround: 0.35, perMetre: 0.26 } as const;
/** In seconds. The cue comes up this early, and then asks for what will be needed once a hand has answered. */
const LEAD = { warning: 1.1, hand: 0.35 } as const;
/** In m/s. Sinking this much faster than asked needs a pull, and slower than `floating` is no way down. */
const SLACK = { pull: 0.1, floating: 0.1 } as const;
/** In metres. It is always due under the first, and never above the second. */
export const FLARE_HEIGHT = { least: 4.5, most: 12 } as const;
/** A headwind dies away near the ground and takes speed with it, so under this pace the power stays on until this height. */
const KEEPS_POWER = { pace: 0.95, height: 1.3 } as const;

/** A slow craft follows the mouse's aim late, so the aim is led by this many times the sink that is still to be lost. */
const AIM_LEAD = 5;

export interface Flare {
  /** In m/s: the sink to fly now. */
  readonly sink: number;
  /** The same, for a mouse that aims. */
  readonly aimedSink: number;
  readonly nose: 'raise' | 'hold' | 'lower';
  /** It is time to close the throttle. */
  readonly isIdle: boolean;
}

function sinkAt(height: number): number {
  return SINK.atGround + SINK.perMetre * Math.max(0, height);
}

/** `height` is of the wheels, and `sink` is positive downward. */
export function isFlareDue(height: number, sink: number): boolean {
  const isLate = height < FLARE_HEIGHT.least || sink > sinkAt(height - LEAD.warning * sink);
  return sink > 0 && height < FLARE_HEIGHT.most && isLate;
}

/** `pace` is the share of the approach speed. Once the throttle has been called for, it stays so. */
export function flareAt(height: number, sink: number, pace: number, before?: Flare): Flare {
  const wanted = sinkAt(height - LEAD.hand * sink);
  const isIdle = before?.isIdle || pace > KEEPS_POWER.pace || height < KEEPS_POWER.height;
  const flare = { sink: wanted, aimedSink: wanted - AIM_LEAD * Math.max(0, sink - wanted), isIdle };
  if (sink < SLACK.floating) return { ...flare, nose: 'lower' };
  return { ...flare, nose: sink > wanted + SLACK.pull ? 'raise' : 'hold' };
}
