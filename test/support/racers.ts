// People, as far as a race can tell: they see what is on the screen, and their hands are late and unsteady.
import { MathUtils, Vector3 } from 'three';
import { STEP } from '../../src/core/constants';
import { Random } from '../../src/world/random';

const { clamp } = MathUtils;
/** In seconds: how long a hand's error lasts. */
const WANDER = 0.3;

/** Full travels for each radian. */
const GAINS = {
  flyer: { turn: 1.6, pitch: 1.6 },
  trainer: { turn: 3.5, pitch: 2 },
  aerobat: { turn: 3.5, pitch: 1 },
};

/** What `pilot` decides reaches the controls `delay` seconds later, off by about `noise` of their travel. */
export function human(pilot, { delay, noise }, seed) {
  const random = new Random(seed);
  const decisions = [];
  const error = { pitch: 0, yaw: 0, roll: 0 };
  return (game) => {
    decisions.push(pilot(game));
    const controls = { ...(decisions.length > delay / STEP ? decisions.shift() : decisions[0]) };
    for (const axis of ['pitch', game.player.craft.scheme.turnsBy]) {
      error[axis] += (-error[axis] * STEP) / WANDER + noise * Math.sqrt((6 * STEP) / WANDER) * random.between(-1, 1);
      controls[axis] = clamp(controls[axis], -1, 1) + error[axis];
    }
    return controls;
  };
}

/** Moves the stick toward a place, by how far off the nose it looks. An aeroplane's pilot goes by the flight path's mark. */
export function toward(place, { craft, motion: { pose, velocity } }) {
  const gain = GAINS[craft.name];
  const way = place.clone().sub(pose.position);
  const going = craft.scheme.hasLevers ? velocity : pose.n.clone().negate();
  const climb = (vector) => Math.atan2(vector.y, Math.hypot(vector.x, vector.z));
  const bearing = Math.atan2(going.x * way.z - going.z * way.x, going.x * way.x + going.z * way.z);
  return { [craft.scheme.turnsBy]: gain.turn * bearing, pitch: gain.pitch * (climb(way) - climb(going)), thrust: 1 };
}

const ringOf = ({ gates, splits }) => new Vector3(...gates[splits.length].position);
const isBlue = (marks) => marks.every(({ ease }) => ease === 0);

/** Aims at the next ring, and holds boost. */
function ringChaser(game) {
  return { ...toward(ringOf(game), game.player), boost: true };
}

/** The same, but looks on to the ring after as this one comes close, and boosts only while the line ahead is blue. */
function lineReader(game) {
  const { player, status, gates, splits } = game;
  const isClose = player.motion.pose.position.distanceTo(ringOf(game)) < 0.4 * player.motion.velocity.length();
  const ring = isClose && gates[splits.length + 1] ? new Vector3(...gates[splits.length + 1].position) : ringOf(game);
  return { ...toward(ring, player), boost: isBlue(status.markers.guide.slice(0, 12)) };
}

/** Follows the line itself, and lifts off at the last moment. */
function lineFollower({ status, player }) {
  const { guide } = status.markers;
  const ahead = guide[2 + Math.round(player.motion.velocity.length() / 25)];
  return { ...toward(ahead?.position ?? status.target, player), boost: isBlue(guide.slice(0, 5)) };
}

export const SKILLS = {
  newcomer: { pilot: ringChaser, delay: 0.2, noise: 0.12 },
  regular: { pilot: lineReader, delay: 0.17, noise: 0.09 },
  expert: { pilot: lineFollower, delay: 0.12, noise: 0.05 },
};

export const racerOf = (skill, seed) => human(SKILLS[skill].pilot, SKILLS[skill], seed);
