import { MathUtils, Vector3 } from 'three';
import { type AxisCamera, WORLD_UP } from '../../camera/axis-camera';
import { GRAVITY } from '../../core/constants';
import type { Airframe } from '../../flight/aeroplane/airframe';
import { bearingOf, turnBetween } from '../../flight/aim';
import { type Controls, NEUTRAL } from '../../flight/controls';
import type { Motion } from '../../flight/integrator';
import type { Aiming, Guidance } from '../craft';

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
/** In 1/s: how fast an aim's error is taken out. A heading's is `turn` for each rad/s that the craft can roll, up to `most`. */
const AIM = { turn: 0.62, most: 1.3, climb: 1.3 } as const;
/** In m/s. Slower, the craft is on its wheels, and it is the nose that is aimed. */
const TAXIING = 20;
/** Of the nose wheel's travel, for each radian to go. */
const TAXI_GAIN = 3;

/** Banks until the wing's lift gives these accelerations, in m/s², and pulls for the rest. */
export function banking(
  { assist }: Airframe,
  pose: AxisCamera,
  across: number,
  upward: number,
): Pick<Controls, 'pitch' | 'roll'> {
  const rising = Math.max(-LIMITS.push * GRAVITY, upward);
  const bank = Math.atan2(across, Math.max(LIMITS.lift * GRAVITY, GRAVITY + rising));
  const pull = rising / (GRAVITY * Math.max(LEAST_COSINE, Math.cos(pose.bank)));
  return { roll: (bank + BANK_GAIN * (bank - pose.bank)) / assist.bank, pitch: pull / (assist.load - 1) };
}

export function bankAlong(airframe: Airframe, { pose, velocity }: Motion, guidance: Guidance): Controls {
  const { line, distance, error } = guidance;
  const speed = velocity.length();
  const drift = line.directionAt(distance, SMOOTHING.direction).multiplyScalar(speed).sub(velocity);
  const wanted = (axis: Vector3, gains: typeof ACROSS): number =>
    speed * speed * line.bendAt(distance + speed * gains.lead, SMOOTHING.bend).dot(axis) +
    gains.place * error.dot(axis) +
    gains.drift * drift.dot(axis);
  const right = new Vector3().crossVectors(velocity, WORLD_UP).normalize();
  const up = right.clone().cross(velocity).normalize();
  return {
    ...NEUTRAL,
    ...banking(airframe, pose, wanted(right, ACROSS), wanted(up, UPWARD)),
    thrust: MathUtils.clamp(THROTTLE.cruise + THROTTLE.gain * (guidance.speed - speed), 0, 1),
  };
}

/** The flight path is aimed, so the craft arrives at what is marked, whatever the wind. */
export function pathAiming(airframe: Airframe, taxiing = TAXIING): Aiming {
  const turnGain = Math.min(AIM.most, AIM.turn * airframe.assist.rollRate);
  const wayOf = ({ pose, velocity }: Motion): Vector3 =>
    velocity.length() < taxiing ? pose.n.clone().negate() : velocity;
  return {
    wayOf,
    steer(motion, aim): Partial<Controls> {
      const speed = motion.velocity.length();
      const { heading, pitch } = turnBetween(bearingOf(wayOf(motion)), aim);
      const wanted =
        speed < taxiing
          ? { pitch: 0, roll: TAXI_GAIN * heading }
          : banking(airframe, motion.pose, speed * turnGain * heading, speed * AIM.climb * pitch);
      return { pitch: MathUtils.clamp(wanted.pitch, -1, 1), roll: MathUtils.clamp(wanted.roll, -1, 1) };
    },
  };
}
