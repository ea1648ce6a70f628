// One landing by the late pilot, from a start that its seed chooses.
import { isOnRunway } from '../../src/sim/touchdown';
import { City } from '../../src/world/city';
import { LANDS } from '../../src/world/lands';
import { Random } from '../../src/world/random';
import { degToRad } from '../support/flying';
import { landingPlan, latePilot } from '../support/late-pilot';
import { attemptAt, play } from '../support/playing';

const NAMES = ['Northlight', 'Kyoto', 'Cairo', 'Lima'];
const WINDS = [0, 3, 6, 9, 12];
const cities = new Map();

function cityFor(seed) {
  const [land, name] = [LANDS[seed % LANDS.length], NAMES[Math.floor(seed / LANDS.length) % NAMES.length]];
  if (!cities.has(land + name)) cities.set(land + name, new City(name, land));
  return cities.get(land + name);
}

/** It has landed if it comes to a stop on the runway, with every touch on it and no crash. */
export function trial(seed, { craft = 'trainer', city = cityFor(seed), plan = landingPlan(), ...hands } = {}) {
  const random = new Random(seed);
  const wind = WINDS[seed % WINDS.length];
  const attempt = attemptAt({ city, craft, start: 'final', wind });
  const { player } = attempt;
  // 1 to 2 km out, up to 100 m aside and 15° off the heading, and from 12 m low to 30 m high.
  const pose = attempt.challenge.start.pose.clone().dolly(random.between(-500, 500));
  pose.position.z += random.between(-100, 100);
  pose.position.y += random.between(-12, 30);
  player.place(pose.face(degToRad(90 + random.between(-15, 15)), pose.pitch), { isLanding: true });
  attempt.simulation.air.headStart = random.between(0, 1e4);
  const pilot = latePilot(plan, { seed, ...hands });
  const isStopped = () => player.arrival?.isOver && player.motion.velocity.length() < 0.5;
  play(attempt, () => player.crashes === 0 && !isStopped() && pilot(attempt), 200);
  const isLanded = player.crashes === 0 && isStopped() && isOnRunway(city.geography, player.arrival);
  return { seed, wind, land: city.land, isLanded: Boolean(isLanded), touchdown: attempt.touchdown, attempt };
}
