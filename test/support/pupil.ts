// Plans for the late pilot in school. A pupil knows nothing of a lesson but what the board says, and the ring ahead.
import { MathUtils } from 'three';
import { landingPlan, latePilot } from './late-pilot';
import { play } from './playing';

const { clamp, degToRad } = MathUtils;

/** It does what the board names, and otherwise puts the green mark on the ring, or lands as it has learned to. */
export function pupilPlan() {
  const landing = landingPlan();
  let [flaps, throttle, glances] = [undefined, 0, 0];
  return (seen, lever) => {
    const { says, names, task, target, hasRing, isDown } = seen;
    if (/Final|[Ll]ine up|Let the nose|Flare|brake /.test(says) && !hasRing) {
      return {
        ...landing({ ...seen, bug: seen.toldSpeed ?? seen.bug }, lever),
        yaw: task.includes('rudderRight') ? 0.2 : 0,
      };
    }
    if (names.includes('flapsDown')) flaps = 2 / 3;
    if (names.includes('flapsUp')) flaps = 0;
    throttle = Number(names.includes('forward')) - Number(names.includes('reverse'));
    // Told that it is a little fast or slow, it nudges the lever and waits.
    if (/Fast:|Slow:/.test(says) && glances++ % 6 > 0) throttle = 0;
    if (isDown) return { throttle, flaps, pitch: task.includes('noseUp') ? 0.5 : 0, roll: 3 * (target?.right ?? 0) };
    if (hasRing) {
      const pitch = names.includes('noseDown') ? -0.1 : clamp(2.5 * target.up, -0.3, 0.3);
      return { throttle, flaps, pitch, roll: clamp(2.2 * target.right, -0.8, 0.8) };
    }
    if (names.includes('noseDown')) return { throttle, flaps, pitch: -0.2, isRaw: /Stalled|regain/.test(says) };
    if (/no assist/.test(says)) return { throttle, pitch: 1, isRaw: true };
    return { throttle, flaps, pitch: clamp(3 * (degToRad(/climb away/.test(says) ? 3 : 0) - seen.path), -0.3, 0.3) };
  };
}

/** With the assist off, it must hold a bank and a pull for itself, and steer on the ground with its feet. */
export function withoutAssist(plan, { isTwitchy = false } = {}) {
  const gain = isTwitchy ? 0.35 : 1;
  let [held, last] = [0, undefined];
  return (seen, lever) => {
    const wanted = plan(seen, lever);
    const { roll = 0, pitch = 0 } = wanted;
    const nodding = seen.pitch - (last ?? seen).pitch;
    last = seen;
    if (seen.isDown) return { ...wanted, pitch: 0.6 * gain * pitch, roll: -seen.bank, yaw: 1.5 * roll };
    if (wanted.isRaw) return { ...wanted, roll: -gain * seen.bank };
    held = clamp(held + 0.02 * pitch, -0.5, 0.6);
    const banking = gain * (clamp(roll, -0.7, 0.7) * degToRad(55) - seen.bank);
    return { ...wanted, pitch: held + (isTwitchy ? 0.6 : 1) * (pitch - 5 * nodding), roll: 0.8 * banking };
  };
}

/** Flies a lesson to its end, or for eight minutes. `change` may alter what the pupil would have done. */
export function taught(attempt, { change = (wanted) => wanted, seconds = 480, ...hands } = {}) {
  const { pilot } = attempt.player;
  const learned = pupilPlan();
  const plan = (seen, lever) => change(learned(seen, lever), seen);
  const isTwitchy = attempt.player.physics.fullSpin.z > 2;
  const isAssisted = pilot.assist !== 'off';
  return play(
    attempt,
    latePilot(isAssisted ? plan : withoutAssist(plan, { isTwitchy }), { shake: isAssisted ? 0.04 : 0.01, ...hands }),
    seconds,
  );
}
