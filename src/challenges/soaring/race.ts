// A glider's races: round turn points, and along a ridge.
import { gateAt } from '../../courses/gates';
import { soaringCourseOf, soaringStyleOf } from '../../courses/soaring/course';
import { poseAt } from '../../sim/track';
import type { Challenge, ChallengeKind, GateRules, Setup } from '../challenge';
import { startOf } from '../gate-run';
import { RACE_MODE } from '../modes';
import { medalsOf, RINGS } from '../race/race';
import { onOtherGates } from '../run';
import { SoaringReferee } from './referee';

/** In metres, for a gate that is known only from the way that was flown through it. */
const GUESSED_RADIUS = 45;

function plan({ city, craft, course: number, rival }: Setup): Challenge {
  const course = soaringCourseOf(city, craft, number);
  const { weather, wind, blurb } = soaringStyleOf(number, city.land);
  const old = onOtherGates(rival, course.gates);
  const { gates } = old ?? course;
  return {
    ...{ weather, wind, gates },
    start: { pose: old ? poseAt(old.track, 0) : startOf(course) },
    blurb: `${blurb}; pass through or over ${gates.length} rings`,
    ...(!old && { line: course.line, ...medalsOf(course) }),
    referee: (arena) => new SoaringReferee(gates, old ? [] : course.thermals, arena),
  };
}

export const TURN_POINTS: Omit<GateRules, 'plan'> = {
  ...RINGS,
  guess: ({ position, n }) => gateAt(position, n.clone().negate(), GUESSED_RADIUS),
};

export const SOARING_RACE: ChallengeKind = {
  mode: RACE_MODE,
  label: 'Race',
  contest: {
    rules: 1,
    measure: 'seconds',
    gates: { ...TURN_POINTS, plan: (city, craft, course) => soaringCourseOf(city, craft, course).gates },
    windOn: (course, land) => soaringStyleOf(course, land).wind,
    weatherOn: (course, land) => soaringStyleOf(course, land).weather,
  },
  suits: ({ soars }) => soars === true,
  courseName: (course, land) => soaringStyleOf(course, land).name,
  plan,
};
