import { MathUtils, Vector3 } from 'three';
import { WORLD_UP } from '../../camera/axis-camera';
import { GRAVITY } from '../../core/constants';
import type { Airframe } from '../../flight/aeroplane/airframe';
import { type Controls, NEUTRAL } from '../../flight/controls';
import type { Motion } from '../../flight/integrator';
import type { Guidance } from '../craft';

/** Gains in 1/s; the leads, in seconds, make up for the craft's lags. */
const ACROSS = { lead: 0.38, place: 1.1, drift: 1.7 };
const UPWARD = { lead: 0.26, place: 2.4, drift: 2.6 };
const BANK_GAIN = 0.8;
const THROTTLE = { cruise: 0.6, gain: 0.5 } as const;
/** In metres: the lengths of line that its direction and its bend are averaged over. */
const SMOOTHING = { direction: 8, bend: 32 } as const;
/** In g: the hardest push, and the least lift that a bank is worked out for. */
const LIMITS = { push: 0.85, lift: 0.5 } as const;
/** Keeps the pull finite in a steep bank. */
const LEAST_COSINE = 0.25;

/** Banks until the wing's lift points where the line bends, and pulls for the rest. */
export function bankAlong({ assist }: Airframe, { pose, velocity }: Motion, guidance: Guidance): Controls {
  const { line, distance, error } = guidance;
  const speed = velocity.length();
  const drift = line.directionAt(distance, SMOOTHING.direction).multiplyScalar(speed).sub(velocity);
  const wanted = (axis: Vector3, gains: typeof ACROSS): number =>
    speed * speed * line.bendAt(distance + speed * gains.lead, SMOOTHING.bend).dot(axis) +
    gains.place * error.dot(axis) +
    gains.drift * drift.dot(axis);
  const right = new Vector3().crossVectors(velocity, WORLD_UP).normalize();
  const upward = Math.max(-LIMITS.push * GRAVITY, wanted(right.clone().cross(velocity).normalize(), UPWARD));
  const bank = Math.atan2(wanted(right, ACROSS), Math.max(LIMITS.lift * GRAVITY, GRAVITY + upward));
  const pull = upward / (GRAVITY * Math.max(LEAST_COSINE, Math.cos(pose.bank)));
  return {
    ...NEUTRAL,
    roll: (bank + BANK_GAIN * (bank - pose.bank)) / assist.bank,
    pitch: pull / (assist.load - 1),
    thrust: MathUtils.clamp(THROTTLE.cruise + THROTTLE.gain * (guidance.speed - speed), 0, 1),
  };
}
