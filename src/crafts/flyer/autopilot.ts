import { Vector3 } from 'three';
import { type AxisCamera, WORLD_UP } from '../../camera/axis-camera';
import { bearingOf, turnBetween } from '../../flight/aim';
import { type Controls, NEUTRAL } from '../../flight/controls';
import type { Motion } from '../../flight/integrator';
import type { Aiming, Guidance } from '../craft';
import { TUNING } from './physics';

/** In 1/s. */
const GAINS = { nose: 5, place: 3, speed: 3 } as const;
/** In seconds. They make up for the craft's lags. */
const LEADS = { drift: 1 / TUNING.sideDamping, turn: 1 / TUNING.turnDamping } as const;
const BOOST_FROM = 0.9 * TUNING.forward;
/** The rate asked for each radian to go, in 1/s, less a share of the present rate. Together they are critically damped. */
const AIM = { gain: 7, damping: 0.7 } as const;

const noseOf = ({ n }: AxisCamera): Vector3 => n.clone().negate();

/** The controls that move the nose's tip at `swing`, in rad/s. A pull swings it along v, and a turn about world up. */
function swinging(pose: AxisCamera, swing: Vector3): Pick<Controls, 'pitch' | 'yaw'> {
  const turning = noseOf(pose).cross(WORLD_UP);
  const yaw = swing.dot(pose.u) / turning.dot(pose.u);
  const pitch = swing.dot(pose.v) - yaw * turning.dot(pose.v);
  return { pitch: pitch / TUNING.turnRate, yaw: yaw / TUNING.turnRate };
}

/** The nose follows the line, and sliding and rising take out what error is left. */
export function steerAlong({ pose, velocity }: Motion, { line, distance, error, speed: wanted }: Guidance): Controls {
  const speed = velocity.length();
  const nose = noseOf(pose);
  const aim = line.directionAt(distance + speed * LEADS.drift);
  const bend = line.bendAt(distance + speed * (LEADS.drift + LEADS.turn));
  const right = nose.clone().cross(WORLD_UP).normalize();
  const push = wanted + GAINS.speed * (wanted - speed);
  return {
    ...NEUTRAL,
    ...swinging(pose, bend.multiplyScalar(speed).addScaledVector(aim.sub(nose), GAINS.nose)),
    slide: (GAINS.place * error.dot(right)) / TUNING.sideways,
    lift: (GAINS.place * error.dot(right.cross(nose))) / TUNING.sideways,
    thrust: push / (push < 0 ? TUNING.reverse : TUNING.forward),
    boost: speed < wanted && wanted > BOOST_FROM,
  };
}

/** The nose is aimed, since the craft goes where it points. */
export const NOSE_AIMING: Aiming = {
  wayOf: ({ pose }) => noseOf(pose),

  steer({ pose, spin }, aim): Partial<Controls> {
    const nose = noseOf(pose);
    const { heading, pitch } = turnBetween(bearingOf(nose), aim);
    const turning = nose.clone().cross(WORLD_UP);
    const rising = turning.clone().cross(nose).normalize();
    const present = pose.toWorld(new Vector3(-spin.y, spin.x, 0));
    const swing = turning.multiplyScalar(heading).addScaledVector(rising, pitch).multiplyScalar(AIM.gain);
    const wanted = swinging(pose, swing.addScaledVector(present, -AIM.damping));
    // Cutting both alike keeps the swing's direction.
    const excess = Math.max(1, Math.hypot(wanted.pitch, wanted.yaw));
    return { pitch: wanted.pitch / excess, yaw: wanted.yaw / excess };
  },
};
