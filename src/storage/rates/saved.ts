// What each of a pilot's rates may be, and how they are read back from the settings.
import * as v from 'valibot';
import { DEFAULT_RATES, MOST, RATE_TYPES, type Rates, USUAL_AXIS } from '../../flight/quad/rates';

/** The least and the most, in Betaflight's whole numbers. */
export type Span = readonly [least: number, most: number];

const SHARE: Span = [0, 100];
const RATE_LIMIT: Span = [200, MOST.rate];

export const SPANS = {
  actual: { rcRate: [1, 200], superRate: [0, 200], expo: SHARE, limit: RATE_LIMIT },
  betaflight: { rcRate: [1, 255], superRate: SHARE, expo: SHARE, limit: RATE_LIMIT },
  throttle: { mid: SHARE, expo: SHARE, hover: SHARE, limit: [25, 100] },
  angleLimit: [10, MOST.tilt],
} as const;

export const LIMIT_TYPES = ['off', 'scale', 'clip'] as const;

function whole([least, most]: Span): v.GenericSchema<unknown, number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

function or<T>(schema: v.GenericSchema<unknown, T>, usual: T): v.GenericSchema<unknown, T> {
  return v.fallback(schema, usual);
}

function ratesOf(type: Rates['type']): v.GenericSchema<unknown, Rates> {
  const [spans, usual] = [SPANS[type], USUAL_AXIS[type]];
  const { throttle, angleLimit } = DEFAULT_RATES;
  const axis = v.object({
    rcRate: or(whole(spans.rcRate), usual.rcRate),
    superRate: or(whole(spans.superRate), usual.superRate),
    expo: or(whole(spans.expo), usual.expo),
    limit: or(whole(spans.limit), usual.limit),
  });
  const curve = v.object({
    mid: or(whole(SHARE), throttle.mid),
    expo: or(whole(SHARE), throttle.expo),
    hover: v.optional(or<number | undefined>(whole(SHARE), undefined)),
    limitType: or(v.picklist(LIMIT_TYPES), throttle.limitType),
    limit: or(whole(SPANS.throttle.limit), throttle.limit),
  });
  return v.object({
    type: v.literal(type),
    roll: or(axis, usual),
    pitch: or(axis, usual),
    yaw: or(axis, usual),
    throttle: or(curve, throttle),
    angleLimit: or(whole(SPANS.angleLimit), angleLimit),
  });
}

/** A bad number alone takes its default. With no known type the numbers mean nothing, and the whole is bad. */
export const SAVED_RATES = v.union(RATE_TYPES.map(ratesOf));
