import { MathUtils } from 'three';
import { decimalText } from '../../app/wording';
import { counted } from '../../core/counted';
import { FACTORS } from '../../core/units';
import type { Touchdown } from '../../sim/touchdown';
import type { Point } from '../../world/bounds';

/** `step` is the spacing of a tape's numbers. */
export const UNITS = {
  metric: {
    speed: { name: 'm/s', factor: FACTORS.metric.speed, step: 5 },
    height: { name: 'm', factor: FACTORS.metric.height, step: 20 },
    climb: { name: 'm/s', text: tenthsText },
  },
  aviation: {
    speed: { name: 'kt', factor: FACTORS.aviation.speed, step: 10 },
    height: { name: 'ft', factor: FACTORS.aviation.height, step: 100 },
    climb: {
      name: 'fpm',
      text: (rate: number): string => wholeText(10 * Math.round((rate * FACTORS.aviation.climb) / 10)),
    },
  },
} as const;

const POINTS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'];

/** Three digits, 000 to 359. */
export function headingText(radians: number): string {
  return String(Math.round(MathUtils.radToDeg(radians)) % 360).padStart(3, '0');
}

export function compassPoint(radians: number): string {
  return POINTS[Math.round(MathUtils.radToDeg(radians) / 45) % POINTS.length];
}

export function wholeText(value: number): string {
  return decimalText(value, 0);
}

export function positionText({ x, z }: Point): string {
  return `x\u2002${wholeText(x)}\u2003z\u2002${wholeText(z)}`;
}

export function tenthsText(value: number): string {
  return decimalText(value, 1);
}

export function distanceText(metres: number, units: keyof typeof UNITS): string {
  const { factor, name } = UNITS[units].height;
  return `${wholeText(metres * factor)} ${name}`;
}

/** As "12 m left": `more` is the word for a positive distance. */
export function offsetText(metres: number, units: keyof typeof UNITS, more: string, less: string): string {
  return `${distanceText(Math.abs(metres), units)} ${metres >= 0 ? more : less}`;
}

/** A bare "3 m left" would read as the runway that remains. */
function sidewaysText(metres: number, units: keyof typeof UNITS): string {
  return Math.abs(metres) < 0.5 ? 'on centre' : `${offsetText(metres, units, 'right', 'left')} of centre`;
}

export function speedText(metresASecond: number, units: keyof typeof UNITS): string {
  const { factor, name } = UNITS[units].speed;
  return `${wholeText(metresASecond * factor)} ${name}`;
}

export function touchdownText({ sinkRate, bounces, runway }: Touchdown, units: keyof typeof UNITS): string {
  const { climb } = UNITS[units];
  const where = runway
    ? [sidewaysText(runway.offCentre, units), offsetText(runway.long, units, 'long', 'short')]
    : ['off the runway'];
  return [
    `Sink ${climb.text(sinkRate)} ${climb.name}`,
    ...(bounces > 0 ? [counted(bounces, 'bounce')] : []),
    ...where,
  ].join(' · ');
}
