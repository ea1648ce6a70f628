import { Vector3 } from 'three';
import { findStart } from '../../../sim/start';
import { middleZ } from '../../../world/bounds';
import { coached } from '../coach';
import type { Check, Flight, LessonCourse, Step } from '../lesson';
import { CLIMB_OUT, routeThrough } from './route';
import { CLEAN, isOpen, LANDED_EARLY, LOWER, OPEN, RAISE } from './words';

/** In stall speeds: where the nose is raised, and under which a climb is too steep. */
const SPEEDS = { rotate: 1.1, least: 1.18 } as const;
/** In metres. */
const OFF_CENTRE = 5;
const AIRBORNE = 6;
const RINGS = { along: [1300, 2000], radius: 18 } as const;

const rotateSpeed = ({ stallSpeed }: Flight): number => SPEEDS.rotate * stallSpeed;
const isAirborne: Check = ({ runway }) => runway.height > AIRBORNE;

const ROLLING: Pick<Step, 'tips' | 'failures'> = {
  tips: [
    [({ controls }) => controls.brake > 0.1, ['Let go of the brakes']],
    [(flight) => !isOpen(flight), OPEN],
    [({ runway }) => runway.offCentre > OFF_CENTRE, ['Steer left, back to the centreline']],
    [({ runway }) => runway.offCentre < -OFF_CENTRE, ['Steer right, back to the centreline']],
  ],
  failures: [[({ isOnGround, runway }) => isOnGround && !runway.isOver, 'Ran off the runway']],
};

/** From standing to the first few metres of the climb. */
export const TAKING_OFF: readonly Step[] = [
  { task: OPEN, failures: ROLLING.failures, until: (flight) => isOpen(flight) || isAirborne(flight) },
  {
    ...ROLLING,
    task: (flight) => ['Keep to the centreline ', { control: 'sideways' }, ' until ', { speed: rotateSpeed(flight) }],
    until: (flight) => flight.airspeed > rotateSpeed(flight) || isAirborne(flight),
  },
  { ...ROLLING, task: [...RAISE, ' to lift off'], until: isAirborne },
];

export const CLIMBING: Omit<Step, 'until'> = {
  task: ['Climb with the green mark on the ring ', { control: 'noseUp' }],
  tips: [
    [
      ({ isOnGround, airspeed, stallSpeed, climb }) => !isOnGround && climb > 3 && airspeed < SPEEDS.least * stallSpeed,
      ['Slow. ', ...LOWER],
    ],
    [(flight) => !isOpen(flight) && flight.pace < 1.1, OPEN],
    CLEAN,
    [({ climb }) => climb < 0, RAISE],
  ],
  // There is no ring behind it to go back to.
  failures: [[({ arena }) => arena.faults.length > 0, 'Missed the ring'], LANDED_EARLY, ...(ROLLING.failures ?? [])],
};

export const TAKE_OFF: LessonCourse = {
  name: 'Take-off',
  blurb: 'from standing to a steady climb',
  praise: { heading: 'Airborne', text: 'Full power, straight down the line, and a gentle pull.' },
  plan: coached({
    steps: [...TAKING_OFF, { ...CLIMBING, until: ({ passed }) => passed === RINGS.along.length }],
    setOut({ city, craft }) {
      const { runway } = city.geography.airfield(0);
      const start = findStart(city, craft, 'runway', { at: { x: runway.minX, y: 0, z: middleZ(runway) } });
      const { position } = start.pose;
      const points = [0, CLIMB_OUT.roll, ...RINGS.along].map((along) =>
        new Vector3(along, CLIMB_OUT.slope * Math.max(0, along - CLIMB_OUT.roll), 0).add(position),
      );
      return { start, route: routeThrough(points, [2, 3], RINGS.radius) };
    },
  }),
};
