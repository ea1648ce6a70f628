import { whiteLights } from '../../../sim/final';
import { approachSpeedOf } from '../../../sim/speeds';
import { findStart } from '../../../sim/start';
import { middleZ } from '../../../world/bounds';
import { STOPPING } from '../../approach/referee';
import { coached } from '../coach';
import type { Check, Exercise, LessonCourse, Step } from '../lesson';
import { FLAPS, LOWER, RAISE, speedTips } from './words';

/** The landing contest's bronze. A landing with no flare, or under power, falls short of it. */
const PASS_MARK = 60;
/** In metres: off the centreline to count as on it, before the bars to be lined up by, and so far off as to be lost. */
const LINE = { near: 10, by: 500, lost: 700, furthest: 3500 } as const;
/** In metres, to the right. Left to itself, the craft then misses the runway. */
const START_ASIDE = 45;
/** In m/s: a light, gusty wind down the runway, and a steady one from its left. Gusts ask for a little more speed. */
const WINDY = { wind: 4, across: 5, pace: 1.05 } as const;
/** Climbing this fast, in m/s, this many metres over the runway and at this power, the pilot has given the landing up. */
const GOING_ROUND = { climb: 1, height: 12, power: 0.9 } as const;
/** Of the approach speed. */
const SPEED_SLACK = 0.08;

const isDown: Check = ({ touchdown }) => touchdown !== undefined;
const isFlaring: Check = (flight) => isDown(flight) || (flight.runway.isOver && flight.arena.aids.flare !== undefined);

const isGoingRound: Check = ({ runway, climb, power }) =>
  runway.isOver && runway.height > GOING_ROUND.height && climb > GOING_ROUND.climb && power > GOING_ROUND.power;

const APPROACHING: Pick<Step, 'isApproach' | 'failures'> = {
  isApproach: true,
  failures: [
    [({ touchdown }) => touchdown !== undefined && !touchdown.runway, 'Landed off the runway'],
    [({ isOnGround, runway }) => isOnGround && !runway.isOver, 'Ran off the runway'],
    [isGoingRound, 'Went around'],
    [({ runway }) => runway.left < 0, 'Flew past the runway'],
    [
      ({ runway }) => Math.abs(runway.offCentre) > LINE.lost || -runway.long > LINE.furthest,
      'Flew away from the runway',
    ],
    [({ isStopped, touchdown }) => isStopped && (touchdown?.score ?? 0) < PASS_MARK, 'Down, but not well enough'],
  ],
};

/** `pace` is the share of the approach speed to fly at. */
function tipsAt(pace: number): Step['tips'] {
  return [
    [({ runway }) => whiteLights(runway) === 0, ['Low. ', ...RAISE]],
    ...speedTips(pace - SPEED_SLACK, pace + SPEED_SLACK),
    FLAPS,
    [({ runway }) => whiteLights(runway) === 4, ['High. ', ...LOWER]],
    [({ runway }) => runway.offCentre > LINE.near, ['The centreline is to your left']],
    [({ runway }) => runway.offCentre < -LINE.near, ['The centreline is to your right']],
  ];
}

function liningUp(words: string, pace = 1): Step {
  return {
    ...APPROACHING,
    task: [words, { control: 'sideways' }],
    tips: tipsAt(pace),
    until: (flight) => Math.abs(flight.runway.offCentre) < LINE.near || -flight.runway.long < LINE.by || isDown(flight),
  };
}

function final(words: string, pace = 1): Step {
  return {
    ...APPROACHING,
    task: (flight) => [words, { speed: pace * approachSpeedOf(flight) }],
    tips: tipsAt(pace),
    until: isFlaring,
  };
}

const FLARING = {
  words: 'Flare: bring the green mark up with the amber ones',
  aiming: 'Flare: keep your aim between the amber marks',
};
const FLARE: Step = { ...APPROACHING, task: [FLARING], until: isDown };
const STOP: Step = {
  ...APPROACHING,
  task: [...STOPPING, ', and keep straight ', { control: 'sideways' }],
  until: ({ isStopped }) => isStopped,
};

/** From a final approach to a stop. */
export const COMING_IN = [final('Final: keep the green mark between the blue ones, at '), FLARE, STOP];

const setOut: Exercise['setOut'] = ({ city, craft }) => {
  const { runway } = city.geography.airfield(0);
  const start = findStart(city, craft, 'final', { at: { x: runway.minX, y: 0, z: middleZ(runway) } });
  start.pose.position.z += START_ASIDE;
  return { start };
};

export const LANDING: LessonCourse = {
  name: 'Landing',
  blurb: 'line up, hold the slope, flare and stop',
  praise: { heading: 'Safely down', text: 'A steady approach makes a soft landing.' },
  plan: coached({ steps: [liningUp('Line up with the centreline '), ...COMING_IN], setOut }),
};

export const CROSSWIND: LessonCourse = {
  name: 'Crosswind',
  blurb: 'land in a gusty wind from the left',
  praise: { heading: 'Down in a crosswind', text: 'Steer where you are going, not where you point.' },
  plan: coached({
    wind: WINDY.wind,
    crosswind: WINDY.across,
    steps: [
      liningUp('The wind is from the left. Turn into it to line up ', WINDY.pace),
      final('Let the nose point left. Keep the green mark between the blue ones, at ', WINDY.pace),
      { ...FLARE, task: [FLARING, ', and tap right rudder to straighten ', { control: 'rudderRight' }] },
      STOP,
    ],
    setOut,
  }),
};
