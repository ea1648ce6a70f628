// Glider pilots who are not the autopilot. All fly with the assist on.
import { MathUtils, Vector3 } from 'three';
import { STEP } from '../../src/core/constants';
import { soaringCourseOf } from '../../src/courses/soaring/course';
import { Autopilot } from '../../src/sim/pilots/autopilot';
import { fieldOf } from '../../src/world/weather/clouds';
import { DOWNWIND } from '../../src/world/weather/weathers';

const { clamp, euclideanModulo } = MathUtils;
const wrapped = (angle) => euclideanModulo(angle + Math.PI, 2 * Math.PI) - Math.PI;
const bearingOf = ({ x, z }) => Math.atan2(x, -z);
const pitchFor = (speed, airspeed) => (Math.abs(airspeed - speed) < 1.5 ? 0 : clamp(0.03 * (airspeed - speed), -0.12, 0.12));

/** All that the panel tells: no place, no wind and no cloud. */
export const panelOf = ({ variometer: { climb, average }, instruments, motion: { pose }, time }) => ({
  ...{ climb, average, time },
  airspeed: instruments.airspeed,
  heading: pose.heading,
  bank: pose.bank,
});

/** Flies straight until it meets lift, and circles in it: less bank as the climb grows, and more as it fades. */
export function thermaller() {
  let [smoothed, isCircling, lastLift] = [0, false, 0];
  return ({ climb, airspeed, time }) => {
    smoothed += (climb - smoothed) * STEP;
    const trend = climb - smoothed;
    if (climb > 0) lastLift = time;
    isCircling = isCircling ? time - lastLift < 25 : climb > 0.3 && trend < 0.1;
    const roll = isCircling ? clamp(0.8 - 2.5 * trend, 0.25, 1) : 0;
    return { roll, pitch: pitchFor(isCircling || climb > -0.5 ? 23 : 26, airspeed), thrust: 1 };
  };
}

/**
 * Beats to and fro across a wind whose way it knows, turning into it at each end, by its compass and speed alone.
 */
export function ridgeBeater(wind, reach = 400) {
  const upwind = bearingOf({ x: -DOWNWIND.x, z: -DOWNWIND.z });
  let [side, along, out] = [1, 0, 0];
  return ({ airspeed, heading }) => {
    // Dead reckoning, from where it began.
    along += STEP * airspeed * Math.sin(heading - upwind);
    out += STEP * (airspeed * Math.cos(heading - upwind) - wind);
    if (side * along > reach) side = -side;
    const wanted = side * Math.acos(clamp((wind - 0.08 * out) / airspeed, -0.3, 0.9));
    return { roll: clamp(2 * (wanted - wrapped(heading - upwind)), -1, 1), pitch: pitchFor(25, airspeed), thrust: 1 };
  };
}

/** Banks toward a place, as a player does toward a mark on the screen. */
function steer({ motion: { pose, velocity } }, place) {
  return clamp(1.6 * wrapped(bearingOf(place.clone().sub(pose.position)) - bearingOf(velocity)) - 0.4 * pose.bank, -1, 1);
}

/** Goes from ring to ring, and never circles. */
export const straightGlider =
  (speed) =>
  ({ player, status }) => ({ roll: steer(player, status.target), pitch: pitchFor(speed, player.instruments.airspeed), thrust: 1 });

/** Reads the sky as a player does. Too low for the next ring, it makes for a cloud on the way, and climbs by the variometer. */
export function crossCountry() {
  let [climbing, cloud, lookedAt] = [undefined, undefined, -Infinity];
  return ({ player, status: { target }, city, time }) => {
    const { position } = player.motion.pose;
    const level = (from, to) => Math.hypot(from.x - to.x, from.z - to.z);
    const spare = position.y - level(position, target) / 25 - (target.y - 30);
    if (spare > (cloud ? 45 : 0) || (level(position, target) < 500 && spare > -10)) climbing = cloud = undefined;
    else if (!climbing && time > lookedAt + 2) {
      const field = fieldOf(city.geography, 'cumulus');
      const cost = (each) => 2 * level(position, each) + level(each, target) - 4000 * each.scale * field.roomAt(each.x, each.z);
      lookedAt = time;
      [cloud] = Array.from({ length: 25 }, (_, i) => field.cloudOver(position.x + 2048 * ((i % 5) - 2), position.z + 2048 * (Math.floor(i / 5) - 2), 0))
        .filter(Boolean)
        .sort((a, b) => cost(a) - cost(b));
    }
    if (cloud && level(position, cloud) < 150) climbing ??= thermaller();
    if (cloud && level(position, cloud) > 300) climbing = undefined;
    if (climbing) return climbing(panelOf(player));
    const place = cloud ? new Vector3(cloud.x, 0, cloud.z) : target;
    return { roll: steer(player, place), pitch: pitchFor(31, player.instruments.airspeed), thrust: 1 };
  };
}

/** Goes from ring to ring, the faster the higher it is over the next. */
export function ridgeRunner({ player, status: { target } }) {
  const speed = clamp(33 + 0.3 * (player.motion.pose.position.y - target.y), 24, 45);
  return { roll: steer(player, target), pitch: pitchFor(speed, player.instruments.airspeed), thrust: 1 };
}

/** The autopilot, at the speeds of the course's own plan. */
export function soaringRacer({ city, player, entry }) {
  const { line, speeds } = soaringCourseOf(city, player.craft, entry.course);
  const autopilot = new Autopilot(line, 0);
  return () => {
    autopilot.speed = speeds[line.indexAt(autopilot.distance) + 1];
    return autopilot.controlsFor(player);
  };
}

/** Speed by the nose and path by the airbrakes, and then the HUD's flare. */
export function spotLander({ player, aids, status, city }) {
  const { motion, instruments, arrival } = player;
  const { position } = motion.pose;
  const { runway } = city.geography.airfieldNear(position.x, position.z);
  const aim = status.target ?? position;
  const ahead = new Vector3(position.x + 250, 0, (runway.minZ + runway.maxZ) / 2);
  if (arrival) return { thrust: 0, roll: steer(player, ahead) };
  const { flare } = aids;
  if (flare) return { thrust: 0.35, roll: 0.5 * steer(player, ahead), pitch: clamp(0.25 * (-flare.sink - motion.velocity.y), -0.4, 0.4) };
  const slope = (position.y - aim.y) / Math.max(30, aim.x - 75 - position.x);
  const headwind = Math.max(0, instruments.airspeed - motion.velocity.length());
  return {
    roll: steer(player, ahead),
    pitch: pitchFor(25 + 0.4 * headwind, instruments.airspeed),
    thrust: clamp(0.5 - 20 * (slope - 0.085), 0, 1),
  };
}

/** `pilot`'s controls reach the craft so many seconds late. */
export function late(pilot, seconds = 0.25) {
  const queue = [];
  return (game) => {
    queue.push(pilot(game));
    return queue.length > seconds / STEP ? queue.shift() : queue[0];
  };
}
