import type { Airframe } from './airframe';

/** The air alone turns a propeller at this share of its most, at the top speed. */
const WINDMILLING = 0.5;

/** The engine and the oncoming air both drive it, and its load grows with the square of its speed. */
export function rpmOf({ engine: { rpm }, speeds }: Airframe, power: number, speed: number): number {
  const driven = rpm.idle ** 2 + Math.cbrt(power * power) * (rpm.standing ** 2 - rpm.idle ** 2);
  const free = Math.sqrt(driven + ((WINDMILLING * rpm.most * speed) / speeds.top) ** 2);
  const isGoverned = rpm.standing === rpm.most;
  return isGoverned ? Math.min(free, rpm.most) : free;
}
