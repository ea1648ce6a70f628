// Whole attempts in Node, flown through `Controls`.
import './kinds';
import { Session } from '../../src/app/session';
import { Director } from '../../src/app/viewing/director';
import { Attempt } from '../../src/challenges/attempt';
import { kindOf } from '../../src/challenges/catalogue';
import { STEP } from '../../src/core/constants';
import { courseOf } from '../../src/courses/course';
import { craftNamed } from '../../src/crafts/catalogue';
import { NEUTRAL } from '../../src/flight/controls';
import { DEFAULT_RATES, MOST } from '../../src/flight/quad/rates';
import { Autopilot } from '../../src/sim/pilots/autopilot';
import { City } from '../../src/world/city';

function choiceOf({
  city = 'Northlight',
  land = 'river',
  craft = 'flyer',
  mode = 'free',
  course = 1,
  start = 'air',
  place = {},
}) {
  return {
    city: typeof city === 'string' ? new City(city, land) : city,
    craft: craftNamed(craft),
    mode,
    course,
    start,
    place,
  };
}

export function attemptAt({ weather = 'clear', wind = 0, assist = 'auto', rival = undefined, ...options }) {
  const choice = choiceOf(options);
  return new Attempt(
    kindOf({ mode: choice.mode, craft: choice.craft.name }),
    { ...choice, rival },
    { assist, weather, wind },
  );
}

/** For a test in which finishes go to `records`. */
export function sessionAt({ records, ...options }) {
  return new Session(choiceOf(options), { current: { assist: 'auto', weather: 'clear', wind: 0 } }, records);
}

/** Flies an attempt, or a session's, until it is over, `seconds` have passed, or `pilot` returns nothing. */
export function play(flown, pilot, seconds = 600) {
  const attempt = flown.attempt ?? flown;
  for (let step = 0; step < Math.round(seconds / STEP) && !attempt.isOver; step++) {
    const controls = pilot(attempt);
    if (!controls) break;
    flown.advance(STEP, { ...NEUTRAL, ...controls });
  }
  return attempt;
}

export const courseIn = ({ city, player, entry }) => courseOf(city, player.craft, entry.course);

const STRAIGHT = { ...DEFAULT_RATES.roll, rcRate: DEFAULT_RATES.roll.superRate };
const LINEAR = { ...DEFAULT_RATES, roll: STRAIGHT, pitch: STRAIGHT, yaw: STRAIGHT, angleLimit: MOST.tilt };

/** What an autopilot would do, as a player's sticks. Its controls are linear, so the player's rates are made so too. */
export function sticksFor(autopilot, player) {
  player.pilot.rates = LINEAR;
  return autopilot.controlsFor(player);
}

/** Flies a course at this share of its speed. */
export function racer({ line, speeds }, pace = 1) {
  const autopilot = new Autopilot(line, 0);
  return ({ player }) => {
    const planned = speeds[Math.min(speeds.length - 1, line.indexAt(autopilot.distance) + 2)];
    autopilot.speed = pace === 1 && player.craft.handling.pace.kind === 'energy' ? Infinity : pace * planned;
    return sticksFor(autopilot, player);
  };
}

export function raced(options, pace = 1) {
  const attempt = attemptAt({ mode: 'race', ...options });
  return play(attempt, racer(courseIn(attempt), pace), 300);
}

/** Gives a function that runs one frame of a scene, and returns that frame with its camera. */
export function filming(scene, view, dt, director = new Director()) {
  const settings = { view, fieldOfView: 64, speedEffects: 1, shake: 1, cameraTilt: 25 };
  return (controls = {}, look = { right: 0, up: 0 }) => {
    scene.advance(dt, { ...NEUTRAL, ...controls });
    const { wreck } = scene.subject;
    const frame = { scene, wreck, settings, phase: 'flying', isPlaying: true, events: scene.takeEvents() };
    director.frame(frame, look, 16 / 9, dt);
    return { ...frame, camera: director };
  };
}
