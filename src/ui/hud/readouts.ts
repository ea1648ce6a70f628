import { MathUtils } from 'three';
import type { Point } from '../../city/bounds';

export const UNITS = {
  metric: { speed: { name: 'm/s', factor: 1 }, height: { name: 'm', factor: 1 } },
  aviation: { speed: { name: 'kt', factor: 3600 / 1852 }, height: { name: 'ft', factor: 1 / 0.3048 } },
} as const;

const POINTS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'];

/** Three digits, 000 to 359. */
export function headingText(radians: number): string {
  return String(Math.round(MathUtils.radToDeg(radians)) % 360).padStart(3, '0');
}

export function compassPoint(radians: number): string {
  return POINTS[Math.round(MathUtils.radToDeg(radians) / 45) % POINTS.length];
}

/** A whole number with a true minus sign, and never "−0". */
export function wholeText(value: number): string {
  return String(Math.round(value) + 0).replace('-', '−');
}

export function positionText({ x, z }: Point): string {
  return `x\u2002${wholeText(x)}\u2003z\u2002${wholeText(z)}`;
}
