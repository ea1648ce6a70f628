// A pilot's own rates: how far a stick asks the craft to turn, and how the throttle's travel is spread. The curves are Betaflight's.
import { MathUtils } from 'three';
import { keptBy } from '../../world/memo';

/** The whole numbers that Betaflight keeps as `rc_rate`, `srate`, `expo` and `rate_limit`. */
export interface AxisRates {
  readonly rcRate: number;
  readonly superRate: number;
  readonly expo: number;
  /** In °/s. */
  readonly limit: number;
}

/** In hundredths. */
export interface ThrottleCurve {
  readonly mid: number;
  readonly expo: number;
  /** What `mid` gives. Firmware before 2025.12 has none, and another curve. */
  readonly hover?: number;
  readonly limitType: 'off' | 'scale' | 'clip';
  readonly limit: number;
}

export const RATE_TYPES = ['actual', 'betaflight'] as const;
export const RATE_AXES = ['roll', 'pitch', 'yaw'] as const;

export interface Rates extends Readonly<Record<(typeof RATE_AXES)[number], AxisRates>> {
  readonly type: (typeof RATE_TYPES)[number];
  readonly throttle: ThrottleCurve;
  /** In degrees: the tilt of a full stick in angle mode. */
  readonly angleLimit: number;
}

/** In °/s, and in degrees. No setting asks for more. */
export const MOST = { rate: 1998, tilt: 80 } as const;

export const USUAL_AXIS: Record<Rates['type'], AxisRates> = {
  actual: { rcRate: 7, superRate: 67, expo: 0, limit: MOST.rate },
  betaflight: { rcRate: 100, superRate: 70, expo: 0, limit: MOST.rate },
};

/** Betaflight's own, but for the tilt: at its 60° a held key would point the camera at the ground. */
export const DEFAULT_RATES: Rates = {
  type: 'actual',
  roll: USUAL_AXIS.actual,
  pitch: USUAL_AXIS.actual,
  yaw: USUAL_AXIS.actual,
  throttle: { mid: 50, expo: 0, limitType: 'off', limit: 100 },
  angleLimit: 45,
};

const CURVES: Record<Rates['type'], (axis: AxisRates, stick: number) => number> = {
  actual({ rcRate, superRate, expo }, stick): number {
    const bent = MathUtils.lerp(stick, stick ** 5, expo / 100);
    return 10 * (rcRate * stick + Math.max(0, superRate - rcRate) * Math.abs(stick) * bent);
  },
  betaflight({ rcRate, superRate, expo }, stick): number {
    const reach = Math.abs(stick);
    const gain = (rcRate + 14.54 * Math.max(0, rcRate - 200)) / 100;
    return (
      (200 * gain * stick * MathUtils.lerp(1, reach ** 3, expo / 100)) / Math.max(0.01, 1 - (reach * superRate) / 100)
    );
  },
};

/** In °/s, for a stick at −1..1. */
export function rateAt(rates: Rates, axis: (typeof RATE_AXES)[number], stick: number): number {
  const { limit } = rates[axis];
  return MathUtils.clamp(CURVES[rates.type](rates[axis], stick), -limit, limit);
}

function unlimitedThrottle(curve: ThrottleCurve, stick: number): number {
  const [mid, expo] = [curve.mid / 100, curve.expo / 100];
  // How far the stick is from the middle to its end, −1..1.
  const off = stick === mid ? 0 : (stick - mid) / (stick > mid ? 1 - mid : mid);
  if (curve.hover === undefined) return mid + (stick - mid) * MathUtils.lerp(1, off * off, expo);
  const hover = curve.hover / 100;
  return hover + (off > 0 ? 1 - hover : hover) * off * MathUtils.lerp(1, Math.abs(off), expo);
}

/** Both are 0..1. */
export function throttleAt({ throttle }: Rates, stick: number): number {
  const [open, limit] = [unlimitedThrottle(throttle, stick), throttle.limit / 100];
  return { off: open, scale: open * limit, clip: Math.min(open, limit) }[throttle.limitType];
}

const sticks = keptBy<Rates, number>();

/** Where the stick gives this throttle, found by halving. It is asked in each frame, and so kept. */
export function stickFor(rates: Rates, throttle: number): number {
  return sticks(rates, throttle, () => {
    let stick = 0.5;
    for (let step = 0.25; step > 1e-10; step /= 2) stick += throttleAt(rates, stick) < throttle ? step : -step;
    return stick;
  });
}
