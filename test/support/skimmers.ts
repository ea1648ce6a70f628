// Three players of skim, who fly through `Controls` from the real start.
import { STEP } from '../../src/core/constants';
import { Line } from '../../src/courses/line';
import { Autopilot } from '../../src/sim/pilots/autopilot';
import { Random } from '../../src/world/random';
import { Planner } from '../skim/planner';
import { byHand } from './bots';
import { sticksFor } from './playing';

/**
 * `gap` is the least room that is planned from the hull, in metres, and `speed` the flyer's, in m/s. `boldness` is the
 * share of the hardest turn that is used. `breadth` is how many plans are weighed at once, `whim` the points by which
 * each choice is misjudged, and `moves` those that are sought. `delay` is in seconds.
 */
export const SKILLS = {
  expert: {
    ...{ gap: 2.5, speed: 80, boldness: 1.05, breadth: 100, whim: 0 },
    moves: ['turn', 'climb', 'dive', 'opening'],
  },
  middling: {
    ...{ gap: 4.5, speed: 60, boldness: 0.95, breadth: 40, whim: 30 },
    moves: ['turn', 'climb', 'dive'],
    hands: { delay: 0.08, glance: 0.12, shake: 0.1 },
  },
  newcomer: {
    ...{ gap: 6, speed: 44, boldness: 0.9, breadth: 25, whim: 30 },
    moves: ['turn'],
    hands: { delay: 0.12, glance: 0.16, shake: 0.2 },
  },
};

/** What differs for a small craft, in its own scale. Its full stick is 80° of tilt, so the same hands shake it less. */
const SMALL = {
  expert: { gap: 3, speed: 64 },
  middling: { speed: 54, hands: { delay: 0.08, glance: 0.12, shake: 0.04 } },
  newcomer: { speed: 42, hands: { delay: 0.12, glance: 0.16, shake: 0.08 } },
};

/** In seconds: the line outlasts the contest, in case the craft is faster than was planned. */
const SPARE = 8;

/** Plans at the start, and afresh after each crash. */
function weaver({ city, player }, skill, random) {
  const planner = new Planner(city, player, skill, random);
  const speed = player.craft.scheme.hasLevers ? Infinity : skill.speed * (player.craft.handling.scale ?? 1);
  let autopilot: Autopilot | undefined;
  return (attempt) => {
    if (player.wreck) {
      autopilot = undefined;
      return { thrust: 1 };
    }
    const { position, n } = player.motion.pose;
    autopilot ??= new Autopilot(
      new Line([position.clone().add(n), position.clone(), ...planner.plan(attempt.status.score.secondsLeft + SPARE)]),
      speed,
    );
    return sticksFor(autopilot, player);
  };
}

function late(pilot, seconds) {
  const queue = Array.from({ length: Math.round(seconds / STEP) }, () => ({}));
  return (attempt) => queue.push(pilot(attempt)) && queue.shift();
}

/** A pilot for that attempt, to be called once in each step. */
export function skimmer(attempt, name, seed = 1) {
  const skill = attempt.player.craft.handling.scale ? { ...SKILLS[name], ...SMALL[name] } : SKILLS[name];
  const pilot = weaver(attempt, skill, new Random(seed));
  return skill.hands ? byHand(late(pilot, skill.hands.delay), { ...skill.hands, seed }) : pilot;
}
