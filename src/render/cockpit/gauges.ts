// The dials that have a needle and a scale.
import { MathUtils } from 'three';
import { FACTORS, type Units } from '../../core/units';
import type { SpeedLimits } from '../../crafts/cockpit';
import type { Readings } from '../../sim/readings';
import { arc, faceOf, INKS, type Layer, type Mark, needle, polar, RIM, steps, tick, words } from './art';

interface Scale {
  readonly values: readonly [first: number, last: number];
  readonly angles: readonly [first: number, last: number];
  /** Between numbers, and between marks. */
  readonly every: readonly [numbers: number, marks: number];
  /** What is printed for a value, where that is not the value itself. */
  readonly print?: (value: number) => string;
  /** Of the numbers: their size, and how far out they stand. */
  readonly lettering?: readonly [size: number, radius: number];
}

const BAND = { radius: RIM - 5.5, width: 9 } as const;

/** The needle rests on a pin a little past each end. */
function angleOf({ values, angles }: Scale, value: number): number {
  return MathUtils.clamp(MathUtils.mapLinear(value, ...values, ...angles), angles[0] - 4, angles[1] + 4);
}

function marksOf(scale: Scale): Mark[] {
  const { values, every, print = String, lettering: [size, radius] = [30, 60] } = scale;
  return [
    ...steps(...values, every[1]).map((value) => tick(angleOf(scale, value), 9, 2.2)),
    ...steps(...values, every[0]).flatMap((value) => [
      tick(angleOf(scale, value), 15, 4),
      words(print(value), polar(angleOf(scale, value), radius), size),
    ]),
  ];
}

function band(scale: Scale, from: number, to: number, ink: string): Mark {
  return arc(angleOf(scale, from), angleOf(scale, to), BAND.radius, BAND.width, ink);
}

const redLine = (scale: Scale, value: number): Mark => tick(angleOf(scale, value), 20, 6, INKS.red);
const caption = (text: string, x: number, y: number): Mark => words(text, [x, y], 17, INKS.dim);

function pointer(scale: Scale, read: (readings: Readings) => number): Layer {
  return needle(86, 7, (readings) => angleOf(scale, read(readings)));
}

export function airspeed({ flaps, stall, caution, never }: SpeedLimits, units: Units): Layer[] {
  const factor = FACTORS[units].speed;
  // Any more numbers than these would run together.
  const step = [10, 20, 40].find((each) => never * factor < 8 * each) ?? 40;
  const scale: Scale = {
    values: [0, step * Math.ceil((never * factor) / step)],
    angles: [0, 325],
    every: [step, step / (step === 10 ? 5 : 4)],
    print: (value) => (value === 0 ? '' : String(value)),
    lettering: never * factor < 90 ? [27, 56] : [23, 54],
  };
  return [
    faceOf(
      band(scale, stall * factor, caution * factor, INKS.green),
      band(scale, caution * factor, never * factor, INKS.yellow),
      ...(flaps ? [arc(angleOf(scale, flaps[0] * factor), angleOf(scale, flaps[1] * factor), 78, 5, INKS.white)] : []),
      ...marksOf(scale),
      redLine(scale, never * factor),
      caption(units === 'metric' ? 'm/s' : 'KT', 0, -22),
    ),
    pointer(scale, (readings) => readings.airspeed * factor),
  ];
}

/** The long needle goes round once in a thousand, the short one in ten thousand, and the mark at the rim in ten times that. */
export function altimeter(units: Units): Layer[] {
  const scale: Scale = { values: [0, 9.8], angles: [0, 352.8], every: [1, 0.2] };
  const turns =
    (height: number) =>
    (readings: Readings): number =>
      (360 * readings.altitude * FACTORS[units].height) / height;
  return [
    faceOf(...marksOf(scale), caption('ALT', 0, -24), caption(units === 'metric' ? '100 m' : '100 ft', 0, 25)),
    {
      reach: [10, RIM],
      marks: [{ path: `M-8 ${1 - RIM}h16l-8 15z`, ink: INKS.amber }],
      pose: (readings) => ({ turn: turns(100_000)(readings) }),
    },
    needle(50, 14, turns(10_000), INKS.amber),
    needle(86, 7, turns(1000)),
  ];
}

export function climb(units: Units): Layer[] {
  const isMetric = units === 'metric';
  const most = isMetric ? 10 : 20;
  const scale: Scale = {
    values: [-most, most],
    angles: [-245, 65],
    every: isMetric ? [2, 1] : [5, 1],
    print: (value) => String(Math.abs(value)),
    lettering: [27, 59],
  };
  const factor = FACTORS[units].climb / (isMetric ? 1 : 100);
  return [
    faceOf(
      ...marksOf(scale),
      caption('UP', -8, -25),
      caption('DN', -8, 25),
      caption(isMetric ? 'm/s' : '100 fpm', 48, 0),
    ),
    pointer(scale, (readings) => readings.climb * factor),
  ];
}

/** Total energy, in m/s or in knots. The thin needle is the average. */
export function variometer(units: Units): Layer[] {
  const most = units === 'metric' ? 5 : 10;
  const scale: Scale = {
    values: [-most, most],
    angles: [-230, 50],
    every: [most / 5, most / 10],
    print: (value) => String(Math.abs(value)),
    lettering: [27, 59],
  };
  const factor = FACTORS[units].speed;
  return [
    faceOf(band(scale, 0, most, INKS.green), ...marksOf(scale), caption(units === 'metric' ? 'm/s' : 'KT', 58, 0)),
    needle(82, 4, ({ meanClimb }) => angleOf(scale, meanClimb * factor), INKS.amber),
    pointer(scale, ({ netClimb }) => netClimb * factor),
  ];
}

export function tachometer(green: number, red: number): Layer[] {
  const scale: Scale = { values: [0, 35], angles: [-130, 130], every: [5, 1], lettering: [27, 58] };
  return [
    faceOf(
      band(scale, green / 100, red / 100, INKS.green),
      ...marksOf(scale),
      redLine(scale, red / 100),
      caption('RPM', 0, 52),
      caption('×100', 0, 70),
    ),
    pointer(scale, ({ rpm }) => rpm / 100),
  ];
}

/** Two thin needles stay at the most and the least that have been pulled. */
export function load(limit: number): Layer[] {
  const scale: Scale = { values: [-8, 12], angles: [-234, 86], every: [2, 1], lettering: [25, 59] };
  const tellTale = (read: (readings: Readings) => number): Layer =>
    needle(82, 3, (readings) => angleOf(scale, read(readings)), INKS.amber);
  return [
    faceOf(band(scale, limit, 12, INKS.red), ...marksOf(scale), words('g', [0, 24], 26, INKS.dim)),
    tellTale(({ mostLoad }) => mostLoad),
    tellTale(({ leastLoad }) => leastLoad),
    pointer(scale, (readings) => readings.load),
  ];
}

/** The needle hangs like the flap itself, behind a wing seen from its tip. */
export function flaps(most: number): Layer[] {
  const scale: Scale = { values: [0, most], angles: [90, 216], every: [10, 10], lettering: [27, 60] };
  const wing = { path: 'M0 -9Q-50 -26 -72 -4Q-74 9 0 9z', ink: INKS.dim };
  return [
    faceOf(...marksOf(scale), wing, words('FLAPS', [0, -48], 26, INKS.dim)),
    pointer(scale, (readings) => readings.flaps * most),
  ];
}
