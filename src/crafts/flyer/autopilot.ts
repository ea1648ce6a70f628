import { WORLD_UP } from '../../camera/axis-camera';
import { type Controls, NEUTRAL } from '../../flight/controls';
import type { Motion } from '../../flight/integrator';
import type { Guidance } from '../craft';
import { TUNING } from './physics';

/** In 1/s. */
const GAINS = { nose: 5, place: 3, speed: 3 } as const;
/** In seconds. They make up for the craft's lags. */
const LEADS = { drift: 1 / TUNING.sideDamping, turn: 1 / TUNING.turnDamping } as const;
const BOOST_FROM = 0.9 * TUNING.forward;

/** The nose follows the line, and sliding and rising take out what error is left. */
export function steerAlong({ pose, velocity }: Motion, { line, distance, error, speed: wanted }: Guidance): Controls {
  const speed = velocity.length();
  const nose = pose.n.clone().negate();
  const aim = line.directionAt(distance + speed * LEADS.drift);
  const bend = line.bendAt(distance + speed * (LEADS.drift + LEADS.turn));
  const swing = bend.multiplyScalar(speed).addScaledVector(aim.sub(nose), GAINS.nose);
  // A pull swings the nose along v, and a turn swings it about world up.
  const turning = nose.clone().cross(WORLD_UP);
  const yaw = swing.dot(pose.u) / turning.dot(pose.u);
  const pitch = swing.dot(pose.v) - yaw * turning.dot(pose.v);
  const right = turning.normalize();
  const push = wanted + GAINS.speed * (wanted - speed);
  return {
    ...NEUTRAL,
    pitch: pitch / TUNING.turnRate,
    yaw: yaw / TUNING.turnRate,
    slide: (GAINS.place * error.dot(right)) / TUNING.sideways,
    lift: (GAINS.place * error.dot(right.cross(nose))) / TUNING.sideways,
    thrust: push / (push < 0 ? TUNING.reverse : TUNING.forward),
    boost: speed < wanted && wanted > BOOST_FROM,
  };
}
