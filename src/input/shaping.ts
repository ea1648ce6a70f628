export interface Shaping {
  readonly invert: boolean;
  readonly deadZone: number;
  /** 0 is a straight line, and 1 a cubic that is gentle near the centre. */
  readonly curve: number;
  readonly sensitivity: number;
}

export const UNSHAPED: Shaping = { invert: false, deadZone: 0, curve: 0, sensitivity: 1 };

/**
 * Zero inside the dead zone, then rising with the distance past it. `across` is the other axis of the same stick,
 * which makes the dead zone and the limit round, and keeps the direction true.
 */
export function shape(raw: number, across: number, { invert, deadZone, curve, sensitivity }: Shaping): number {
  const length = Math.hypot(raw, across);
  if (raw === 0 || !(length > deadZone && length < Infinity)) return 0;
  const past = Math.min(1, (length - deadZone) / (1 - deadZone));
  const strength = Math.min(1, sensitivity * past * (1 - curve + curve * past * past));
  return ((invert ? -raw : raw) / length) * strength;
}
