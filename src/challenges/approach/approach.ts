// The landing contest of a craft that needs a runway: one approach, graded as a whole, that must end on it.
import { MathUtils, Vector3 } from 'three';
import { AxisCamera } from '../../camera/axis-camera';
import type { Touchdown } from '../../sim/touchdown';
import { GLIDE } from '../../world/airfields';
import { middleZ } from '../../world/bounds';
import type { City } from '../../world/city';
import type { Land } from '../../world/lands';
import { sweep } from '../../world/sweep';
import type { Challenge, ChallengeKind, Setup } from '../challenge';
import { ApproachReferee } from './referee';

/** In metres from the aiming point: out along the runway's line, to its side, and above the glide path. */
const APPROACHES = [
  { name: 'Straight in', out: 1300, aside: 0, high: 0, wind: 0 },
  { name: 'Off the line', out: 1700, aside: 260, high: 15, wind: 0 },
  { name: 'Too high', out: 1400, aside: 0, high: 55, wind: 0 },
  { name: 'Gusts', out: 1500, aside: 0, high: 0, wind: 7 },
  { name: 'Turn to final', out: 1500, aside: -600, high: 45, wind: 4 },
  { name: 'Gale', out: 1300, aside: 300, high: 30, wind: 12 },
] as const;
/** In the alps this is the last, at the short strip. */
const HIGH_STRIP = { name: 'High strip', out: 1400, aside: 0, high: 10, wind: 4 } as const;
/** A start to the side heads for the glide path this share of the way out, with this much room all along. */
const JOIN = { share: 0.55, room: 14 } as const;

function approachOf(course: number, land: Land): (typeof APPROACHES)[number] | typeof HIGH_STRIP {
  return land === 'alps' && course % APPROACHES.length === 0
    ? HIGH_STRIP
    : APPROACHES[(course - 1) % APPROACHES.length];
}

function startFor(city: City, aim: Vector3, course: number): AxisCamera {
  const { out, aside, high } = approachOf(course, city.land);
  const slope = Math.tan(MathUtils.degToRad(GLIDE.degrees));
  const join = new Vector3(-JOIN.share * out, slope * JOIN.share * out, 0).add(aim);
  const start = new Vector3(-out, slope * out + high, aside).add(aim);
  // Nearer and nearer to the runway's line, over which nothing is built.
  while (Math.abs(start.z - aim.z) > 1 && sweep(city, start, join.clone().sub(start), JOIN.room)) {
    start.z = MathUtils.lerp(start.z, aim.z, 0.15);
  }
  const pose = new AxisCamera().lookAt(start, join);
  return pose.face(pose.heading, -MathUtils.degToRad(GLIDE.degrees));
}

/** Without `scoreOf`, the landing’s grade is the score. */
export function planApproach({ city, course }: Setup, scoreOf?: (touchdown: Touchdown) => number): Challenge {
  // Each further six are flown at the next airfield.
  const number = Math.floor((course - 1) / APPROACHES.length);
  const approach = approachOf(course, city.land);
  const strip = approach === HIGH_STRIP ? city.geography.strip(number) : undefined;
  const { runway } = strip ?? city.geography.airfield(number);
  const aim = new Vector3(runway.minX + GLIDE.aimingPoint, runway.level, middleZ(runway));
  return {
    start: { pose: startFor(city, aim, course), isLanding: true },
    wind: approach.wind,
    blurb: 'touch down softly, then stop',
    medals: { gold: 92, silver: 85, bronze: 60 },
    referee: (arena) => new ApproachReferee(aim, arena, city.geography, scoreOf),
  };
}

export const APPROACH: ChallengeKind = {
  mode: 'landing',
  label: 'Landing',
  // Version 1 graded a landing by its first touch alone.
  contest: { rules: 2, measure: 'points', windOn: (course, land) => approachOf(course, land).wind },
  suits: ({ landsOn, soars }) => landsOn === 'runway' && !soars,
  courseName: (course, land) => approachOf(course, land).name,
  plan: planApproach,
};
