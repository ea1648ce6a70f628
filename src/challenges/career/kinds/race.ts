// Rings along a written way, against the clock.
import { type Course, courseAlong, eased } from '../../../courses/course';
import { gatePoints } from '../../../courses/gates';
import type { Medals } from '../../../courses/medals';
import { planned } from '../../../courses/plans';
import { lineThrough } from '../../../courses/way';
import type { Craft } from '../../../crafts/craft';
import { paceTrack } from '../../../sim/pace-track';
import type { City } from '../../../world/city';
import type { Challenge } from '../../challenge';
import { startOf } from '../../gate-run';
import { RINGS } from '../../race/race';
import type { Objective } from '../stage';
import type { StageRules } from './rules';
import { StageRun } from './stage-run';

type Ringed = Objective<'race' | 'ceiling'>;

/** Under a ceiling only the marked points have rings. A race has more, until each leads plainly to the next. */
function plan({ kind, way, ringSize = 1 }: Ringed, city: City, craft: Craft): Course {
  const usual = eased(craft.handling, 1, city);
  const handling = { ...usual, gate: { ...usual.gate, radius: ringSize * usual.gate.radius } };
  const { line, marked } = lineThrough(way, handling.spacing);
  return courseAlong(line, city, handling, () =>
    kind === 'ceiling' ? marked : gatePoints(line, marked, city, handling),
  );
}

export function writtenCourse(objective: Ringed, city: City, craft: Craft): Course {
  return planned(city, JSON.stringify([craft.name, objective]), () => plan(objective, city, craft));
}

/** All of a race but its referee. */
export function raceOn(course: Course, medals: Medals): Omit<Challenge, 'referee'> {
  const { gates, line, goldSplits } = course;
  return {
    start: { pose: startOf(course), isFlatOut: true },
    ...{ gates, line },
    goldSplits: goldSplits.map((split) => (split * medals.gold) / course.medals.gold),
    trackFor: (medal) => paceTrack(course, medals[medal]),
  };
}

export function race(objective: Objective<'race'>): StageRules {
  return {
    label: 'Race',
    measure: 'seconds',
    gates: { ...RINGS, plan: (city, craft) => writtenCourse(objective, city, craft).gates },
    plan({ city, craft }, medals): Challenge {
      const course = writtenCourse(objective, city, craft);
      return {
        ...raceOn(course, medals),
        // Whoever is being told which key to hold has enough to look at.
        ...(objective.coaching?.[0] && { trackFor: undefined }),
        waitsForThrust: objective.isWelcome,
        referee: (arena) => new StageRun(course, arena, city, objective),
      };
    },
  };
}
