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
/** In m/s: the strongest that the game has. It comes from 20° left of the runway. */
const CROSSWIND_SPEED = 12;

const isDown: Check = ({ touchdown }) => touchdown !== undefined;
const isFlaring: Check = (flight) => isDown(flight) || (flight.runway.isOver && flight.arena.aids.flare !== undefined);

const APPROACHING: Pick<Step, 'isApproach' | 'failures'> = {
  isApproach: true,
  failures: [
    [({ touchdown }) => touchdown !== undefined && !touchdown.runway, 'Landed off the runway'],
    [({ isOnGround, runway }) => isOnGround && !runway.isOver, 'Ran off the runway'],
    [({ runway }) => runway.left < 0, 'Flew past the runway'],
    [
      ({ runway }) => Math.abs(runway.offCentre) > LINE.lost || -runway.long > LINE.furthest,
      'Flew away from the runway',
    ],
    [({ isStopped, touchdown }) => isStopped && (touchdown?.score ?? 0) < PASS_MARK, 'Down, but not well enough'],
  ],
};

const TIPS: Step['tips'] = [
  [({ runway }) => whiteLights(runway) === 0, ['Low. ', ...RAISE]],
  ...speedTips(0.92, 1.08),
  FLAPS,
  [({ runway }) => whiteLights(runway) === 4, ['High. ', ...LOWER]],
  [({ runway }) => runway.offCentre > LINE.near, ['The centreline is to your left']],
  [({ runway }) => runway.offCentre < -LINE.near, ['The centreline is to your right']],
];

const LINING_UP: Step = {
  ...APPROACHING,
  task: ['Line up with the centreline ', { control: 'sideways' }],
  tips: TIPS,
  until: (flight) => Math.abs(flight.runway.offCentre) < LINE.near || -flight.runway.long < LINE.by || isDown(flight),
};
const FINAL: Step = {
  ...APPROACHING,
  task: (flight) => ['Final: keep the green mark between the blue ones, at ', { speed: approachSpeedOf(flight) }],
  tips: TIPS,
  until: isFlaring,
};
const FLARE: Step = { ...APPROACHING, task: ['Flare: bring the green mark up with the amber ones'], until: isDown };
const STOP: Step = {
  ...APPROACHING,
  task: [...STOPPING, ', and keep straight ', { control: 'sideways' }],
  until: ({ isStopped }) => isStopped,
};

/** From a final approach to a stop. */
export const COMING_IN = [FINAL, FLARE, STOP];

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
  plan: coached({ steps: [LINING_UP, ...COMING_IN], setOut }),
};

export const CROSSWIND: LessonCourse = {
  name: 'Crosswind',
  blurb: 'land in a gusty wind from the left',
  praise: { heading: 'Down in a crosswind', text: 'Steer where you are going, not where you point.' },
  plan: coached({
    wind: CROSSWIND_SPEED,
    steps: [
      { ...LINING_UP, task: ['The wind is from the left. Turn into it to line up ', { control: 'sideways' }] },
      { ...FINAL, task: ['Let the nose point left. Keep the green mark between the blue ones'] },
      { ...FLARE, task: ['Flare, and straighten the nose with a touch of right rudder ', { control: 'rudderRight' }] },
      STOP,
    ],
    setOut,
  }),
};
