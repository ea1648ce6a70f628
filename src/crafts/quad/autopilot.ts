import { MathUtils, type Vector3 } from 'three';
import { WORLD_UP } from '../../camera/axis-camera';
import { GRAVITY } from '../../core/constants';
import { bearingOf, directionOf, headingChange } from '../../flight/aim';
import { type Controls, NEUTRAL } from '../../flight/controls';
import type { Motion } from '../../flight/integrator';
import { DEFAULT_RATES } from '../../flight/quad/rates';
import { FULL } from '../../flight/quad/stabiliser';
import type { Aiming, Guidance } from '../craft';

/** In 1/s, and the first in 1/s². */
const GAINS = { place: 4.5, drift: 3.6, speed: 2, height: 2.2, heading: 4 } as const;
/** In seconds. They make up for the time that it takes to tilt, and to change its climb. */
const LEADS = { tilt: 0.13, climb: 0.24, nose: 0.3 } as const;
/** In metres: the line is read over this much of it, each way. */
const REACH = 2;
/** In 1/s: about what the air takes from its speed. */
const DRAG = 0.42;
/** No more than a player has with the usual settings: by the stick, and with the bank that a turn adds. */
const TILT = {
  forward: Math.tan(MathUtils.degToRad(DEFAULT_RATES.angleLimit)),
  turning: Math.tan(MathUtils.degToRad(60)),
} as const;

const facingOf = ({ pose }: Motion): Vector3 => directionOf({ heading: pose.heading, pitch: 0 });
const liftFor = (climb: number): number => climb / (climb > 0 ? FULL.climb : FULL.sink);

function yawToward(motion: Motion, heading: number): number {
  const turn = headingChange(bearingOf(facingOf(motion)).heading, heading);
  return MathUtils.clamp((GAINS.heading * turn) / FULL.turn, -1, 1);
}

/** It tilts for the acceleration that keeps it on the line, and only looks where it is going. */
export function tiltAlong(motion: Motion, { line, distance, error, speed: wanted }: Guidance): Controls {
  const { velocity } = motion;
  const speed = velocity.length();
  const way = line.directionAt(distance, REACH).setY(0).normalize();
  const side = way.clone().cross(WORLD_UP);
  const bend = line.bendAt(distance + speed * LEADS.tilt, 2 * REACH).dot(side);
  const across = speed * speed * bend + GAINS.place * error.dot(side) - GAINS.drift * velocity.dot(side);
  const along = MathUtils.clamp((DRAG * speed + GAINS.speed * (wanted - speed)) / GRAVITY, -TILT.forward, TILT.forward);
  const lean = way.multiplyScalar(along).addScaledVector(side, across / GRAVITY);
  lean.setLength(Math.atan(Math.min(lean.length(), TILT.turning)) / FULL.tilt);
  const facing = facingOf(motion);
  return {
    ...NEUTRAL,
    pitch: -lean.dot(facing),
    roll: lean.dot(facing.clone().cross(WORLD_UP)),
    yaw: yawToward(motion, bearingOf(line.directionAt(distance + speed * LEADS.nose)).heading),
    lift: liftFor(speed * line.directionAt(distance + speed * LEADS.climb, REACH).y + GAINS.height * error.y),
  };
}

/** It faces the mark, and climbs or sinks toward it as fast as it goes forward, unless the throttle says otherwise. */
export const PATH_AIMING: Aiming = {
  wayOf: facingOf,

  steer(motion, aim, { lift }): Partial<Controls> {
    const forward = Math.max(0, motion.velocity.dot(facingOf(motion)));
    const climb = MathUtils.clamp(liftFor(forward * Math.tan(aim.pitch)), -1, 1);
    return { yaw: yawToward(motion, aim.heading), lift: lift || climb };
  },
};
