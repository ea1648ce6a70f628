// Lift and drag at any angle of attack, the whole way round.
import { MathUtils } from 'three';
import type { Airframe } from './airframe';

/** The angle over which the flow lets go, once past the stall. */
const BREAK = MathUtils.degToRad(6);
/** A stalled wing is a flat plate, with this drag when square to the flow. */
const PLATE = 1.5;

/** 0 while the flow is attached, 1 once it has wholly separated. */
export function separation({ lift }: Airframe, alpha: number): number {
  return MathUtils.smoothstep(Math.abs(alpha), lift.stallAngle, lift.stallAngle + BREAK);
}

export function liftCoefficient(frame: Airframe, alpha: number, flaps: number): number {
  const { atZero, slope, most, stallAngle } = frame.lift;
  // A straight line that bends into a parabola, whose peak is the stall.
  const bendsAt = (2 * (most - atZero)) / slope - stallAngle;
  const angle = Math.min(Math.abs(alpha), stallAngle);
  const bent = Math.max(0, angle - bendsAt);
  const attached =
    atZero + flaps * frame.flaps.lift + Math.sign(alpha) * slope * (angle - bent ** 2 / (2 * (stallAngle - bendsAt)));
  const separated = separation(frame, alpha);
  if (separated === 0) return attached;
  const plate = PLATE * Math.sin(alpha) * Math.cos(alpha);
  const stalled = MathUtils.lerp(
    frame.stall.lift * attached,
    plate,
    MathUtils.smoothstep(Math.abs(alpha), stallAngle + BREAK, Math.PI / 3),
  );
  return MathUtils.lerp(attached, stalled, separated);
}

/** A twisted wing's tips meet the air at a lower angle than its root, and so go on flying after it has stalled. */
export function tipLiftCoefficient(frame: Airframe, alpha: number, flaps: number): number {
  const { tipDelay } = frame.stall;
  // Only the stall comes later: the lift before it is the whole wing's.
  const restored = frame.lift.slope * tipDelay * (1 - separation(frame, alpha - tipDelay));
  return liftCoefficient(frame, alpha - tipDelay, flaps) + restored;
}

/** `downwash` is the share of the induced drag that the ground leaves. */
export function dragCoefficient(frame: Airframe, alpha: number, lift: number, flaps: number, downwash: number): number {
  const { drag, span, area } = frame;
  const induced = (downwash * lift * lift * area) / (Math.PI * drag.spanEfficiency * span * span);
  return (
    drag.parasite + flaps * flaps * frame.flaps.drag + induced + separation(frame, alpha) * PLATE * Math.sin(alpha) ** 2
  );
}

/** Within a span of the ground, the wing's downwash is cut short. */
export function downwashAt({ span }: Airframe, height: number): number {
  const closeness = ((8 * height) / span) ** 2;
  return (0.25 + closeness) / (1 + closeness);
}
