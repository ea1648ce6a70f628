import { Vector3 } from 'three';
import { type Course, courseOf, type Route } from '../../courses/course';
import { gateAt } from '../../courses/gates';
import { isSmall, scaleOf } from '../../courses/handling';
import { Line } from '../../courses/line';
import type { Style } from '../../courses/style';
import { styleOf } from '../../courses/styles';
import { tightStyle } from '../../courses/tight/styles';
import type { Craft } from '../../crafts/craft';
import { paceTrack } from '../../sim/pace-track';
import { poseAt } from '../../sim/track';
import type { Land } from '../../world/lands';
import type { Challenge, ChallengeKind, GateRules, Setup } from '../challenge';
import { GateRun, startOf } from '../gate-run';
import { RACE_MODE } from '../modes';
import type { NearMiss } from '../near-miss';
import { onOtherGates, type Run } from '../run';
import type { Phrase } from '../status';

/** In metres, for a gate that is known only from the way that was flown through it. */
const GUESSED_RADIUS = 16;

/** Straight from gate to gate, for a run whose course the city no longer has. */
function routeOf({ track, gates }: Run): Route {
  const line = new Line([poseAt(track, 0).position, ...gates.map(({ position }) => new Vector3(...position))]);
  return { line, gates, distances: line.distances.slice(1) };
}

export function wordsFor({ metres, seconds }: NearMiss): Phrase {
  return ['Wide by ', { metres: Math.ceil(metres) }, `: +${seconds.toFixed(1)} s`];
}

function styleFor(course: number, land: Land, craft: Craft): Pick<Style, 'name' | 'grade'> {
  return isSmall(craft) ? tightStyle(course) : styleOf(land, course);
}

/** Its medals, with their splits and their ghosts. */
export function medalsOf(course: Course): Pick<Challenge, 'medals' | 'goldSplits' | 'trackFor'> {
  const { medals, goldSplits } = course;
  return { medals, goldSplits, trackFor: (medal) => paceTrack(course, medals[medal]) };
}

function plan({ city, craft, course: number, rival }: Setup): Challenge {
  const course = courseOf(city, craft, number);
  const old = onOtherGates(rival, course.gates);
  const route = old ? routeOf(old) : course;
  return {
    start: { pose: startOf(route), isFlatOut: true },
    wind: 0,
    blurb: `${styleFor(number, city.land, craft).grade}, ${route.gates.length} gates`,
    gates: route.gates,
    line: route.line,
    ...(!old && medalsOf(course)),
    tips: 'boost' in craft.scheme.actions ? { silver: 'try more boost' } : {},
    referee: (arena) =>
      new GateRun(route, arena, city, (share, miss) => arena.split(share, miss && wordsFor(miss), miss?.seconds)),
  };
}

export const RINGS: Omit<GateRules, 'plan'> = {
  shape: 'ring',
  noun: 'Gate',
  guess: ({ position, n }, craft) => gateAt(position, n.clone().negate(), GUESSED_RADIUS * scaleOf(craft)),
};

export const RACE: ChallengeKind = {
  mode: RACE_MODE,
  label: 'Race',
  contest: {
    rules: 1,
    measure: 'seconds',
    gates: { ...RINGS, plan: (city, craft, course) => courseOf(city, craft, course).gates },
  },
  suits: ({ soars }) => !soars,
  courseName: (course, land, craft) => styleFor(course, land, craft).name,
  plan,
};
