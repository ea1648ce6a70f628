// Who flies the career: a bot that must earn gold, a newcomer, and someone who does nothing. All use `Controls` alone.
import { MathUtils } from 'three';
import { STATION } from '../../src/challenges/career/kinds/follow';
import { writtenCourse } from '../../src/challenges/career/kinds/race';
import { scaleOf } from '../../src/courses/handling';
import { lineThrough } from '../../src/courses/way';
import { Autopilot } from '../../src/sim/pilots/autopilot';
import { landingPlan, latePilot } from '../support/late-pilot';
import { racer, sticksFor } from '../support/playing';
import { asSticks, padSeeker } from '../support/quad-pilots';
import { human, racerOf, SKILLS, toward } from '../support/racers';
import { skimmer } from '../support/skimmers';
import { crossCountry, ridgeRunner, spotLander } from '../support/soarers';
import { aerobaticPilot } from './aerobat';
import { courier, HANDS, photographer } from './hoverers';

const { clamp } = MathUtils;

const lineOf = ({ stage, player }) => lineThrough(stage.objective.way, player.craft.handling.spacing).line;
const racing = ({ stage, city, player }) => racer(writtenCourse(stage.objective, city, player.craft));

function wingman(attempt) {
  const { player, leader } = attempt;
  const autopilot = new Autopilot(lineOf(attempt), 0);
  return () => {
    const gap = leader.motion.pose.position.distanceTo(player.motion.pose.position);
    const lead = leader.motion.velocity.length() || player.motion.velocity.length();
    autopilot.speed = lead + 0.4 * (gap - 0.8 * STATION * scaleOf(player.craft));
    return sticksFor(autopilot, player);
  };
}

/** Flies down the way, slowing as its end comes near, and then by the flare's cue. */
function lander(attempt) {
  const { player, aids, stage } = attempt;
  const line = lineOf(attempt);
  const autopilot = new Autopilot(line, 0);
  const { approach, cruise } = player.physics.frame.speeds;
  const isDead = stage.objective.kind === 'engine-failure';
  return () => {
    const {
      motion: { pose, velocity },
      instruments,
      arrival,
    } = player;
    const left = line.length - autopilot.distance;
    if (player.craft.soars && left < 900) return spotLander(attempt);
    const excess = instruments.airspeed - approach;
    autopilot.speed = velocity.length() - excess + clamp((left - 1200) / 60, 0, cruise - approach);
    const controls = autopilot.controlsFor(player);
    const flaps = isDead ? clamp((excess - left / 90) / 2, 0, 1) : Number(left < 2000);
    const along = line.pointAt(Math.max(line.length, autopilot.distance + 150)).sub(pose.position);
    const turn = Math.atan2(velocity.x * along.z - velocity.z * along.x, velocity.x * along.x + velocity.z * along.z);
    if (arrival) return { brake: 1, roll: clamp(4 * turn, -0.5, 0.5) };
    if (!aids.flare) return { ...controls, flaps };
    const pitch = clamp(0.25 * (-aids.flare.sink - velocity.y), -0.5, 0.5);
    return {
      roll: clamp(controls.roll, -0.1, 0.1),
      pitch,
      flaps: player.physics.surfaces.flaps,
      thrust: aids.flare.isIdle ? 0 : controls.thrust,
    };
  };
}

const BOTS = {
  race: racing,
  ceiling: racing,
  follow: wingman,
  delivery: ({ player }) =>
    player.craft.scheme.rotors
      ? (attempt) => asSticks(padSeeker(attempt, { speed: 16, braking: 0.6 }))
      : courier(HANDS.expert),
  photograph: () => photographer(HANDS.expert),
  figures: aerobaticPilot,
  skim: (attempt) => skimmer(attempt, 'expert'),
  soaring: ({ air }) => (air.wind > 0 ? ridgeRunner : crossCountry()),
  landing: lander,
  'engine-failure': lander,
};

export const botFor = (attempt) => BOTS[attempt.stage.objective.kind](attempt);

/** Points at the leader, and holds thrust while it looks small. */
function chaser({ status, player }) {
  const gap = status.target.distanceTo(player.motion.pose.position);
  const thrust = player.craft.scheme.hasLevers ? clamp(gap / 80, 0, 1) : Number(gap > 40);
  return { ...toward(status.target, player), thrust, boost: gap > 140 };
}

const NEWCOMERS = {
  race: (_, seed) => racerOf('newcomer', seed),
  ceiling: (_, seed) => racerOf('newcomer', seed),
  follow: (_, seed) => human(chaser, SKILLS.newcomer, seed),
  delivery: (_, seed) => human(courier(HANDS.newcomer), SKILLS.newcomer, seed),
  photograph: (_, seed) => human(photographer(HANDS.newcomer), SKILLS.newcomer, seed),
  skim: (attempt, seed) => skimmer(attempt, 'newcomer', seed),
  landing: (_, seed) => latePilot(landingPlan(), { seed, isByKeys: true }),
};

/** The races' newcomer, who is 0.2 s late and unsteady. There is one for the kinds that come early, but not in the quad or the glider. */
export function newcomerFor(attempt, seed) {
  const { scheme, soars } = attempt.player.craft;
  return scheme.rotors || soars ? undefined : NEWCOMERS[attempt.stage.objective.kind]?.(attempt, seed);
}

/** The levers stay where the game put them. */
export const idler = ({ player: { levers } }) => ({ thrust: levers.throttle, flaps: levers.flaps });
