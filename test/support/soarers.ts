// Glider pilots who are not the autopilot. All fly with the assist on.
import { MathUtils, Vector3 } from 'three';
import { STEP } from '../../src/core/constants';
import { soaringCourseOf } from '../../src/courses/soaring/course';
import { Autopilot } from '../../src/sim/pilots/autopilot';
import { DOWNWIND } from '../../src/world/weather/weathers';

const { clamp, euclideanModulo } = MathUtils;
const wrapped = (angle) => euclideanModulo(angle + Math.PI, 2 * Math.PI) - Math.PI;
const bearingOf = ({ x, z }) => Math.atan2(x, -z);
const pitchFor = (speed, airspeed) =>
  Math.abs(airspeed - speed) < 1.5 ? 0 : clamp(0.03 * (airspeed - speed), -0.12, 0.12);

/** All that the panel tells: no place, no wind and no cloud. */
export const panelOf = ({ variometer: { climb, average }, instruments, motion: { pose }, time }) => ({
  ...{ climb, average, time },
  airspeed: instruments.airspeed,
  altitude: pose.position.y,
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
 * Beats to and fro across a wind whose way it knows, turning into it at each end, by its compass, speed and altimeter alone.
 */
export function ridgeBeater(wind, reach = 400) {
  const upwind = bearingOf({ x: -DOWNWIND.x, z: -DOWNWIND.z });
  let [side, along, out] = [1, 0, 0];
  return ({ airspeed, altitude, heading }) => {
    const speed = airspeed * (1 + altitude / 20_000);
    // Dead reckoning, from where it began.
    along += STEP * speed * Math.sin(heading - upwind);
    out += STEP * (speed * Math.cos(heading - upwind) - wind);
    if (side * along > reach) side = -side;
    const wanted = side * Math.acos(clamp((wind - 0.08 * out) / airspeed, -0.3, 0.9));
    return { roll: clamp(2 * (wanted - wrapped(heading - upwind)), -1, 1), pitch: pitchFor(25, airspeed), thrust: 1 };
  };
}

/** Banks toward a place, as a player does toward a mark on the screen. */
function steer({ motion: { pose, velocity } }, place) {
  return clamp(
    1.6 * wrapped(bearingOf(place.clone().sub(pose.position)) - bearingOf(velocity)) - 0.4 * pose.bank,
    -1,
    1,
  );
}

/** Goes from ring to ring, and never circles. */
export const straightGlider =
  (speed) =>
  ({ player, status }) => ({
    roll: steer(player, status.target),
    pitch: pitchFor(speed, player.instruments.airspeed),
    thrust: 1,
  });

/** Does as the HUD says: makes for its marker, and where that is a thermal, climbs there by the variometer. */
export function crossCountry() {
  let climbing: ReturnType<typeof thermaller>;
  return ({ player, status: { target, advice } }) => {
    const away = target.clone().sub(player.motion.pose.position).setY(0).length();
    if (!advice || away > 280) climbing = undefined;
    else if (away < 130) climbing ??= thermaller();
    if (climbing) return climbing(panelOf(player));
    const speed = advice && away < 350 ? 24 : 30;
    return { roll: steer(player, target), pitch: pitchFor(speed, player.instruments.airspeed), thrust: 1 };
  };
}

/** Goes from ring to ring, the faster the higher it is, and turns back into the wind. */
export function ridgeRunner({ player, air, status: { target } }) {
  const { pose, velocity } = player.motion;
  const way = target.clone().sub(pose.position);
  const across = ({ x, z }) => x * DOWNWIND.z - z * DOWNWIND.x;
  const isTurningBack = air.wind > 0 && across(way) * across(velocity) < 0 && Math.abs(across(velocity)) > 8;
  const place = isTurningBack ? new Vector3(-DOWNWIND.x, 0, -DOWNWIND.z).add(pose.position) : target;
  const speed = clamp(36 - 0.3 * (way.y + Math.max(0, way.length() - 600) / 22), 25, 44);
  return { roll: steer(player, place), pitch: pitchFor(speed, player.instruments.airspeed), thrust: 1 };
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

/** Holds the path with the nose and the speed with the airbrakes, and then follows the HUD's flare. */
export function spotLander({ player, aids, status, city }) {
  const { motion, instruments, arrival } = player;
  const { position } = motion.pose;
  const { runway } = city.geography.airfieldNear(position.x, position.z);
  const aim = status.target ?? position;
  const ahead = new Vector3(position.x + 250, 0, (runway.minZ + runway.maxZ) / 2);
  if (arrival) return { thrust: 0, roll: steer(player, ahead) };
  const { flare } = aids;
  const toGo = aim.x - position.x;
  const path = Math.atan2(-motion.velocity.y, motion.velocity.x);
  if (flare) {
    const pitch = clamp(0.25 * (-flare.sink - motion.velocity.y), -0.4, 0.4);
    const floats = (position.y - aim.y - 0.85) * 30;
    return { thrust: clamp(0.45 + 0.012 * (toGo - floats), 0.1, 1), roll: 0.5 * steer(player, ahead), pitch };
  }
  // The green mark goes a little short of the bars, and lower still while they look steep.
  const slope = (position.y - aim.y) / Math.max(30, toGo - 55);
  const wanted = slope + 1.5 * (slope - 0.07);
  const headwind = Math.max(0, instruments.airspeed - motion.velocity.length());
  return {
    roll: steer(player, ahead),
    pitch: clamp(3 * (path - wanted), -0.3, 0.3),
    thrust: clamp(0.5 - 0.2 * (instruments.airspeed - 25 - 0.6 * headwind), 0, 1),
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

/** `pilot`, by taps on keys that build up and die away as the game's do. A key is changed at most every `tap` seconds. */
export function byKeys(pilot, tap = 0.15) {
  const axes = { pitch: { held: 0, key: 0, owed: 0 }, roll: { held: 0, key: 0, owed: 0 } };
  let next = 0;
  return (game) => {
    const wanted = pilot(game);
    const isDue = game.time >= next;
    if (isDue) next = game.time + tap;
    for (const [name, axis] of Object.entries(axes)) {
      axis.owed = clamp(axis.owed + STEP * ((wanted[name] ?? 0) - axis.held), -0.15, 0.15);
      if (isDue) axis.key = Math.abs(axis.owed) > 0.04 ? Math.sign(axis.owed) : 0;
      const most = STEP * (axis.key !== 0 && axis.key * axis.held >= 0 ? 1.6 : 5);
      axis.held += clamp(axis.key - axis.held, -most, most);
    }
    return { ...wanted, pitch: axes.pitch.held, roll: axes.roll.held };
  };
}
