import type { Units } from '../../core/units';

const NAUTICAL_MILE = 1852;

/** As “40 s”, “12 min” or “3 h 05 min”. */
export function durationText(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return `${Math.floor(seconds)} s`;
  if (minutes < 60) return `${minutes} min`;
  return `${Math.floor(minutes / 60).toLocaleString('en')} h ${String(minutes % 60).padStart(2, '0')} min`;
}

export function distanceText(metres: number, units: Units): string {
  const [amount, unit] = units === 'metric' ? [metres / 1000, 'km'] : [metres / NAUTICAL_MILE, 'NM'];
  return `${amount.toLocaleString('en', { maximumFractionDigits: amount < 100 ? 1 : 0 })} ${unit}`;
}
