// A pilot who is not the autopilot: it sees only what the screen shows, sees it late, and has unsteady hands.
import { MathUtils } from 'three';
import { STEP } from '../../src/core/constants';
import { whiteLights } from '../../src/sim/final';
import { approachSpeedOf } from '../../src/sim/speeds';
import { Random } from '../../src/world/random';

const { clamp, degToRad, euclideanModulo } = MathUtils;

/** In seconds: it looks this often, and holds the controls in between. */
const GLANCE = 0.1;
/** The most that an eye misjudges: an angle on the screen, the bank, and the share of a distance aside. */
const EYE = { angle: degToRad(0.2), bank: degToRad(1.5), aside: 0.2 };
/** As the game's own keys move them, in full travels a second. */
const KEYS = { throttle: 0.7, outward: 1.6, back: 5 };

const wrapped = (angle) => euclideanModulo(angle + Math.PI, 2 * Math.PI) - Math.PI;
const wordsIn = (phrase = []) => phrase.map((part) => part.words ?? (typeof part === 'string' ? part : '')).join('');
const controlsIn = (phrase = []) => phrase.flatMap((part) => part.control ?? []);

/**
 * The screen, as a person reads it: the tape's whole number and its mark, the green mark against the horizon, the marks and
 * the ring, the four lights, the runway's slant, and the words. It gives no height, sink rate, wind or position.
 */
function screenOf({ player, aids, status }, random) {
  const { pose, velocity } = player.motion;
  const { instruments } = player;
  const blur = (most) => most * random.between(-1, 1);
  const level = Math.hypot(velocity.x, velocity.z);
  const isMoving = level > 5;
  const track = isMoving ? Math.atan2(velocity.x, -velocity.z) : pose.heading;
  const path = isMoving ? Math.atan2(velocity.y, level) : 0;
  const fromMark = (place) => {
    const { x, y, z } = place.clone().sub(pose.position);
    const up = Math.atan2(y, Math.hypot(x, z)) - path + blur(EYE.angle);
    return { up, right: wrapped(Math.atan2(x, -z) - track) + blur(EYE.angle) };
  };
  const { final, flare } = aids;
  const { lesson, markers, target } = status;
  return {
    speed: Math.round(instruments.airspeed),
    bug: Math.round(approachSpeedOf(instruments)),
    isDown: instruments.isOnGround,
    path: path + blur(EYE.angle),
    pitch: pose.pitch + blur(EYE.angle),
    bank: pose.bank + blur(EYE.bank),
    // The centreline's far end is where the runway points, and its slant shows how far aside the eye is.
    runway: final && {
      right: wrapped(Math.PI / 2 - track) + blur(EYE.angle),
      aside: final.offCentre * (1 + blur(EYE.aside)) + blur(0.5),
      lights: whiteLights(final),
      marks: -final.long > 120 ? fromMark(final.aim) : undefined,
    },
    target: target && fromMark(target),
    hasRing: markers !== undefined,
    flare: flare && {
      nose: flare.nose,
      isIdle: flare.isIdle,
      up: Math.atan2(-flare.sink, level) - path + blur(EYE.angle),
    },
    says: wordsIn(lesson?.task) + wordsIn(lesson?.tip),
    names: controlsIn(lesson?.tip ?? lesson?.task),
    toldSpeed: lesson?.task.find((part) => part.speed)?.speed,
    task: controlsIn(lesson?.task),
  };
}

/** What a person who has read the manual does about it. `throttle` is the key that is held: 1, 0 or −1. */
export function landingPlan() {
  let [hasFlared, isIdle, lastSpeed, trend, usual] = [false, false, undefined, 0, 0.3];
  return (seen, lever) => {
    const { runway, flare, speed, bug } = seen;
    hasFlared ||= flare !== undefined;
    isIdle ||= seen.isDown || flare?.isIdle;
    trend += 0.08 * ((speed - (lastSpeed ?? speed)) / GLANCE - trend);
    lastSpeed = speed;
    const cut = hasFlared ? 0.05 : 0.4;
    const turn = runway ? runway.right - clamp(runway.aside / 220, -cut, cut) : (seen.target?.right ?? 0);
    if (seen.isDown) return { roll: clamp(3 * turn, -0.5, 0.5), throttle: -1, brake: 1, flaps: 2 / 3 };
    const mostBank = hasFlared ? 0.12 : 0.5;
    // Two white lights are right; for each one off, the green mark goes a degree the other way.
    const marks = runway ? runway.marks : seen.target;
    const onPath = marks ? marks.up + degToRad(2 - (runway?.lights ?? 2)) : degToRad(-3) - seen.path;
    usual = clamp(usual + 0.001 * (bug - speed), 0, 0.6);
    const wanted = Math.min(0.7, usual + 0.07 * (bug - speed) - 0.1 * trend);
    return {
      roll: clamp(1.6 * turn, -mostBank, mostBank),
      pitch: clamp(flare ? 7 * flare.up : 4 * onPath, -0.4, 0.5),
      throttle: isIdle ? -1 : Math.abs(wanted - lever) > 0.05 ? Math.sign(wanted - lever) : 0,
      flaps: 2 / 3,
    };
  };
}

/**
 * Flies `plan` by what was on the screen `delay` seconds ago. With `isByKeys` a control is a key that is down or up, and
 * builds up as the game's do; otherwise it is a stick in a hand that wanders by `shake`.
 */
export function latePilot(plan, { seed = 1, delay = 0.2, shake = 0.04, isByKeys = false } = {}) {
  const random = new Random(seed);
  const waiting = [];
  const [stick, owed, wander] = [0, 1, 2].map(() => ({ pitch: 0, roll: 0, yaw: 0 }));
  let [hands, lever, levers, nextGlance] = [{}, 0, undefined, 0];
  const decide = (seen) => {
    const wanted = plan(seen, lever);
    hands = { ...wanted };
    for (const axis of ['pitch', 'roll', 'yaw']) {
      const asked = wanted[axis] ?? 0;
      wander[axis] = 0.7 * wander[axis] + shake * random.between(-1, 1);
      // A key is tapped as often as the wish is strong. One glance's tap is worth about a tenth of the stick.
      owed[axis] = clamp(0.8 * owed[axis] + asked - stick[axis], -0.3, 0.3);
      const key = Math.abs(owed[axis]) > 0.07 && owed[axis] * asked > 0 ? Math.sign(asked) : 0;
      hands[axis] = isByKeys ? key : asked + wander[axis];
    }
  };
  return (attempt) => {
    const { time, player } = attempt;
    // The game sets the levers whenever it places the craft.
    if (levers !== player.levers) [levers, lever] = [player.levers, player.levers.throttle];
    if (time >= nextGlance) {
      nextGlance = time + GLANCE - STEP / 2;
      waiting.push({ due: time + delay - STEP / 2, seen: screenOf(attempt, random) });
    }
    if (time >= waiting[0]?.due) decide(waiting.shift().seen);
    for (const axis of ['pitch', 'roll', 'yaw']) {
      const [now, wanted] = [stick[axis], hands[axis] ?? 0];
      const rate = wanted * now >= 0 && Math.abs(wanted) > Math.abs(now) ? KEYS.outward : KEYS.back;
      stick[axis] = isByKeys ? now + clamp(wanted - now, -rate * STEP, rate * STEP) : wanted;
    }
    lever = clamp(lever + (hands.throttle ?? 0) * KEYS.throttle * STEP, 0, 1);
    return { ...stick, thrust: lever, flaps: hands.flaps ?? levers.flaps, brake: hands.brake ?? 0 };
  };
}
