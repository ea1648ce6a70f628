/** What a pilot asks for, each axis in −1..1. Nothing past `input/` knows which device it came from. */
export interface Controls {
  /** + is nose up. */
  readonly pitch: number;
  /** + is nose right. */
  readonly yaw: number;
  /** + is right wing down. */
  readonly roll: number;
  /** + is forward. */
  readonly thrust: number;
  /** + is right. */
  readonly slide: number;
  /** + is up. */
  readonly lift: number;
  readonly boost: boolean;
  /** For an aeroplane, whose `thrust` is its lever, 0..1. Flaps and brake are 0..1; + trim is nose up. */
  readonly flaps: number;
  readonly trim: number;
  readonly brake: number;
  /** A throttle is not ready, so a craft that can hover holds its place. */
  readonly waits?: boolean;
}

export const ASSISTS = ['auto', 'locked', 'off'] as const;
export type Assist = (typeof ASSISTS)[number];

export const NEUTRAL: Controls = {
  pitch: 0,
  yaw: 0,
  roll: 0,
  thrust: 0,
  slide: 0,
  lift: 0,
  boost: false,
  flaps: 0,
  trim: 0,
  brake: 0,
};

function axis(value: number): number {
  return Number.isNaN(value) ? 0 : Math.min(1, Math.max(-1, value));
}

/** Brings every axis into range, so that no pilot, human or not, can put a NaN into the state. */
export function limited({
  pitch,
  yaw,
  roll,
  thrust,
  slide,
  lift,
  boost,
  flaps,
  trim,
  brake,
  waits,
}: Controls): Controls {
  return {
    pitch: axis(pitch),
    yaw: axis(yaw),
    roll: axis(roll),
    thrust: axis(thrust),
    slide: axis(slide),
    lift: axis(lift),
    boost,
    flaps: Math.max(0, axis(flaps)),
    trim: axis(trim),
    brake: Math.max(0, axis(brake)),
    waits,
  };
}
