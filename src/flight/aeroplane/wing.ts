// Lift and drag at any angle of attack, the whole way round.
import { MathUtils } from 'three';
import type { Airframe } from './airframe';

/** The angle over which the flow lets go, once past the stall. */
const BREAK = MathUtils.degToRad(6);
/** A stalled wing is a flat plate, with this drag when square to the flow. */
const PLATE = 1.5;

/** 0 while the flow is attached, 1 once it has wholly separated. `delay` is how much later than the root this part stalls. */
export function separation({ lift }: Airframe, alpha: number, delay = 0): number {
  return MathUtils.smoothstep(Math.abs(alpha) - delay, lift.stallAngle, lift.stallAngle + BREAK);
}

export function liftCoefficient(frame: Airframe, alpha: number, flaps: number, delay = 0): number {
  const { atZero, slope, most, stallAngle } = frame.lift;
  // A straight line that bends into a parabola, whose peak is the stall.
  const bendsAt = (2 * (most - atZero)) / slope - stallAngle;
  const peaksAt = stallAngle + delay;
  const angle = Math.min(Math.abs(alpha), peaksAt);
  const bent = Math.max(0, angle - bendsAt);
  const attached =
    atZero + flaps * frame.flaps.lift + Math.sign(alpha) * slope * (angle - bent ** 2 / (2 * (peaksAt - bendsAt)));
  const separated = separation(frame, alpha, delay);
  if (separated === 0) return attached;
  const plate = PLATE * Math.sin(alpha) * Math.cos(alpha);
  const stalled = MathUtils.lerp(
    frame.stall.lift * attached,
    plate,
    MathUtils.smoothstep(Math.abs(alpha), peaksAt + BREAK, Math.PI / 3),
  );
  return MathUtils.lerp(attached, stalled, separated);
}

/** `downwash` is the share of the induced drag that the ground leaves. */
export function dragCoefficient(
  frame: Airframe,
  alpha: number,
  lift: number,
  flaps: number,
  downwash: number,
  delay = 0,
): number {
  const { drag, span, area } = frame;
  const induced = (downwash * lift * lift * area) / (Math.PI * drag.spanEfficiency * span * span);
  const separated = separation(frame, alpha, delay) * PLATE * Math.sin(alpha) ** 2;
  return drag.parasite + flaps * flaps * frame.flaps.drag + induced + separated;
}

/** Within a span of the ground, the wing's downwash is cut short. */
export function downwashAt({ span }: Airframe, height: number): number {
  const closeness = ((8 * height) / span) ** 2;
  return (0.25 + closeness) / (1 + closeness);
}
