// People who fly the quad: by the keys through the whole app, or in acro by a radio's sticks.
import { MathUtils, Vector3 } from 'three';
import { GRAVITY, STEP } from '../../src/core/constants';
import { Random } from '../../src/world/random';
import { sweep } from '../../src/world/sweep';

const { clamp } = MathUtils;
const UP = new Vector3(0, 1, 0);
/** In seconds. A finger holds a key, or leaves it, for at least this long. */
const GLANCE = 0.1;
const KEYS = {
  ahead: ['KeyW', 'KeyS'],
  right: ['KeyD', 'KeyA'],
  turn: ['ArrowRight', 'ArrowLeft'],
  up: ['Space', 'KeyC'],
};

/**
 * Plays `game` until its flight ends, or for `seconds`. `plan` gives how much is wanted of each pair of keys, and the
 * fingers tap that out `delay` seconds later, off by up to `shake`.
 */
export function byKeys(game, plan, { delay = 0.2, shake = 0.15, seed = 1, seconds = 200 } = {}) {
  const random = new Random(seed);
  const plans = Array.from({ length: Math.round(delay / GLANCE) }, () => ({}));
  const owed = {};
  let down = [];
  const hold = (keys) => {
    for (const code of down) if (!keys.includes(code)) game.dispatch('keyup', { code, key: code });
    for (const code of keys) if (!down.includes(code)) game.dispatch('keydown', { code, key: code });
    down = keys;
  };
  for (let time = 0; time < seconds && game.screen === 'flight'; time += GLANCE) {
    plans.push(plan(game.frame.attempt));
    const wanted = plans.shift();
    const { pitch, roll, yaw, lift } = game.frame.controls;
    const felt = { ahead: -pitch, right: roll, turn: yaw, up: lift };
    hold(
      Object.entries(KEYS).flatMap(([axis, [more, less]]) => {
        const asked = wanted[axis]
          ? clamp(wanted[axis] + shake * Math.abs(wanted[axis]) ** 0.5 * random.between(-1, 1), -1, 1)
          : 0;
        // A held key builds up, and a player feels how far it has.
        const lacking = asked - felt[axis];
        owed[axis] = asked && clamp((owed[axis] ?? 0) + lacking, -0.5, 0.5);
        const press = (owed[axis] + lacking / 2) * asked > 0 ? Math.sign(asked) : 0;
        return press === 0 ? [] : [press > 0 ? more : less];
      }),
    );
    game.run(GLANCE);
  }
  hold([]);
  return game.frame.attempt;
}

/** Along the level heading: to the right, up and ahead. */
function seenFrom({ heading }, vector) {
  const { x, y, z } = vector.clone().applyAxisAngle(UP, heading);
  return { right: x, up: y, ahead: -z };
}

/** Turns toward the line a second ahead, and eases off while it is amber or well to one side. */
export function lineChaser({ status, player: { motion } }, speed = 14) {
  if (!status.target) return {};
  const { position } = motion.pose;
  const { guide } = status.markers;
  const reach = 3 + 0.7 * motion.velocity.length();
  const target = guide.find((mark) => mark.position.distanceTo(position) > reach)?.position ?? status.target;
  const way = seenFrom(motion.pose, target.clone().sub(position));
  const going = seenFrom(motion.pose, motion.velocity);
  const bearing = Math.atan2(way.right, way.ahead);
  const ease = Math.max(0, ...guide.slice(0, 6).map((mark) => mark.ease));
  const wanted = speed * Math.max(0.3, 1 - 0.3 * Math.abs(bearing) - 0.2 * ease);
  return {
    turn: bearing,
    ahead: 0.7 + 0.08 * (wanted - going.ahead),
    up: Math.abs(way.up) > 0.5 ? 0.12 * way.up : 0,
  };
}

/** Climbs until the way to the next pad is clear, flies there, stops, and sinks. */
export function padSeeker({ status: { target }, player: { motion }, city }, { speed = 14, braking = 0.7 } = {}) {
  if (!target) return {};
  const { pose, velocity } = motion;
  const level = target.clone().sub(pose.position).setY(0);
  const [way, going] = [level, velocity].map((vector) => seenFrom(pose, vector));
  const [distance, height] = [level.length(), pose.position.y - target.y];
  const hit = distance > 2 && sweep(city, pose.position.clone().addScaledVector(UP, 0.2), level, 0.25);
  const isLow = distance > 2 && sweep(city, pose.position.clone().addScaledVector(UP, -1), level, 0.6);
  // A deck may overhang, so it keeps well out until it is above it.
  const isUnder = height < -0.5;
  const room = hit ? hit.share * distance - 3 : distance - (isUnder ? 12 : 0);
  const wanted = Math.min(speed, braking * Math.max(0, room)) / distance;
  const up = isUnder ? 1 : distance < 1.2 ? -1 : isLow ? 1 : height > 2.5 ? -0.25 * (height - 2) : 0;
  return {
    turn: distance > 6 ? Math.atan2(way.right, way.ahead) : 0,
    ahead: 0.04 * going.ahead + 0.28 * (wanted * way.ahead - going.ahead),
    right: 0.28 * (wanted * way.right - going.right),
    up,
  };
}

/** The same plan on a pad's sticks. */
export const asSticks = ({ ahead = 0, right = 0, turn = 0, up = 0 }) => ({
  pitch: -clamp(ahead, -1, 1),
  roll: clamp(right, -1, 1),
  yaw: clamp(turn, -1, 1),
  lift: clamp(up, -1, 1),
});

/** It knows of the lesson only what the board says, and where the HUD points. */
export function pupil(attempt) {
  const { task, tip = [] } = attempt.status.lesson;
  const says = (phrase, words) => phrase.some((part) => part.includes?.(words));
  if (says(task, 'pad')) return padSeeker(attempt, { speed: 6, braking: 0.4 });
  if (says(task, 'rings')) return lineChaser(attempt, 9);
  const told = tip.length > 0 ? tip : task;
  const way = (more, less) => Number(says(told, more)) - Number(says(told, less));
  // It takes bigger bites while the horizon is far out.
  const bite = attempt.player.motion.pose.v.y < 0.8 ? 0.25 : 0.15;
  const { y: climb } = attempt.player.motion.velocity;
  const steadying = says(task, 'hover') && tip.length === 0 && Math.abs(climb) > 2 ? -0.3 * Math.sign(climb) : 0;
  return {
    up: 0.3 * way('Throttle up', 'Throttle down') + steadying,
    ahead: bite * way('Tilt forward', 'Tilt back'),
    right: says(told, 'Flip') ? 1 : bite * way('Roll right', 'Roll left'),
  };
}

/** The stick that asks for this many rad/s, on Betaflight's usual rates: 70°/s at the centre and 670°/s at the end. */
function stickFor(rate) {
  const degrees = Math.min(670, Math.abs(MathUtils.radToDeg(rate)));
  return (Math.sign(rate) * (Math.sqrt(70 * 70 + 2400 * degrees) - 70)) / 1200;
}

/** Flies a course in acro at this share of its par speed, by sticks that are `delay` seconds late. */
export function acroRacer({ line, speeds }, { pace = 1, delay = 0.05 } = {}) {
  const sticks = Array.from({ length: Math.round(delay / STEP) }, () => ({ thrust: 0.43 }));
  let [along, trim] = [0, 0];
  return ({ player: { motion }, count }) => {
    const { pose, velocity } = motion;
    along = line.locate(pose.position, along);
    const speed = velocity.length();
    const error = line.pointAt(along).sub(pose.position);
    const wanted = pace * speeds[Math.min(speeds.length - 1, line.indexAt(along) + 3)];
    const push = line
      .bendAt(along + speed * (0.13 + delay), 4)
      .multiplyScalar(speed * speed)
      .addScaledVector(error, 4)
      .addScaledVector(
        line
          .directionAt(along, 2)
          .multiplyScalar(Math.min(wanted, speed + 4))
          .sub(velocity),
        3,
      )
      .addScaledVector(velocity, 0.42);
    push.y = Math.max(3, push.y + GRAVITY);
    if (count === 0) trim += 0.05 * error.y * STEP;
    const up = pose.toLocal(push.clone().normalize());
    const nose = pose.toLocal(line.directionAt(along + 4));
    sticks.push({
      pitch: stickFor(8 * up.z),
      roll: stickFor(8 * up.x),
      yaw: stickFor(3 * Math.atan2(nose.x, -nose.z)),
      thrust: trim + 0.43 * Math.sqrt(Math.max(0, push.dot(pose.v)) / GRAVITY) + 0.012 * velocity.dot(pose.v),
    });
    return sticks.shift();
  };
}
