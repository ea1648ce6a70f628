// What each of a pilot's rates may be, and how they are read back from the settings.
import * as v from 'valibot';
import { DEFAULT_RATES, MOST, RATE_TYPES, type Rates, USUAL_AXIS } from '../../flight/quad/rates';
import { whole } from '../number-schemas';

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

function or<T>(schema: v.GenericSchema<unknown, T>, usual: T): v.GenericSchema<unknown, T> {
  return v.fallback(schema, usual);
}

function wholeOr(span: Span, usual: number): v.GenericSchema<unknown, number> {
  return or(whole(...span), usual);
}

function ratesOf(type: Rates['type']): v.GenericSchema<unknown, Rates> {
  const [spans, usual] = [SPANS[type], USUAL_AXIS[type]];
  const { throttle, angleLimit } = DEFAULT_RATES;
  const axis = v.object({
    rcRate: wholeOr(spans.rcRate, usual.rcRate),
    superRate: wholeOr(spans.superRate, usual.superRate),
    expo: wholeOr(spans.expo, usual.expo),
    limit: wholeOr(spans.limit, usual.limit),
  });
  const curve = v.object({
    mid: wholeOr(SHARE, throttle.mid),
    expo: wholeOr(SHARE, throttle.expo),
    hover: v.optional(or<number | undefined>(whole(...SHARE), undefined)),
    limitType: or(v.picklist(LIMIT_TYPES), throttle.limitType),
    limit: wholeOr(SPANS.throttle.limit, throttle.limit),
  });
  return v.object({
    type: v.literal(type),
    roll: or(axis, usual),
    pitch: or(axis, usual),
    yaw: or(axis, usual),
    throttle: or(curve, throttle),
    angleLimit: wholeOr(SPANS.angleLimit, angleLimit),
  });
}

/** A bad number alone takes its default. With no known type the numbers mean nothing, and the whole is bad. */
export const SAVED_RATES = v.union(RATE_TYPES.map(ratesOf));
