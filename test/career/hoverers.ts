// The flyer's pilots for the stages that have no line: deliveries and photographs.
import { MathUtils, Vector3 } from 'three';
import { FRAME } from '../../src/challenges/career/kinds/photograph';
import { sweep } from '../../src/world/sweep';

const { clamp } = MathUtils;
const UP = new Vector3(0, 1, 0);

/** Full travels of the stick that would bring the nose round to that way. */
function turnTo(way, { pose }, gain) {
  const heading = MathUtils.euclideanModulo(Math.atan2(way.x, -way.z) - pose.heading + Math.PI, 2 * Math.PI) - Math.PI;
  const pitch = clamp(Math.atan2(way.y, Math.hypot(way.x, way.z)), -0.9, 0.9) - pose.pitch;
  return { yaw: gain * heading, pitch: gain * pitch };
}

/**
 * Flies at the lowest point over `place` that it can see, and then straight down. It turns no harder than `grip`, in
 * m/s², and plans to stop at `braking` m/s for each metre.
 */
function flyTo(place, { player: { motion }, city }, { top, grip, braking, gain, room }) {
  const { pose, velocity } = motion;
  const way = place.clone().sub(pose.position);
  const [forward, out] = [-velocity.dot(pose.n), Math.hypot(way.x, way.z)];
  if (out < 12) {
    const { x, z } = pose.clone().face(pose.heading, 0).toLocal(way.clone());
    return { pitch: -gain * pose.pitch, slide: 0.15 * x, thrust: (-3 * z - 2.5 * forward) / 50, lift: 0.2 * way.y };
  }
  let lift = 0;
  const isClear = () =>
    !sweep(city, pose.position, way.clone().addScaledVector(UP, lift), Math.min(room, 2 + out / 40));
  const most = Math.max(0, out - way.y);
  while (lift < most && !isClear()) lift += 4 + lift / 4;
  if (lift >= most) return { lift: 1, thrust: -forward / 20 };
  const { yaw, pitch } = turnTo(way.addScaledVector(UP, lift), motion, gain);
  const asked = Math.hypot(yaw, pitch);
  const allowed = Math.min(1, grip / (1.57 * Math.max(1, forward) * asked));
  const wanted = Math.min(top, braking * out) * clamp(1.4 - asked / gain / 0.2, 0, 1);
  const push = 3 * wanted - 2 * forward;
  return { yaw: allowed * yaw, pitch: allowed * pitch, thrust: push / (push < 0 ? 35 : 70), boost: push > 110 };
}

/** It looks afresh so many times a second, since each look sweeps the city. */
function glancing(pilot, rate = 20) {
  let [held, next] = [{}, 0];
  return (attempt) => {
    if (attempt.time >= next) [held, next] = [pilot(attempt), attempt.time + 1 / rate];
    return held;
  };
}

export const HANDS = {
  expert: { top: 110, grip: 30, braking: 1.1, gain: 2.5, room: 5, content: 0.93 },
  newcomer: { top: 55, grip: 30, braking: 0.5, gain: 1.2, room: 8, content: 0.6 },
};

export function courier(hands) {
  return glancing((attempt) => {
    const { target } = attempt.status;
    const { position } = attempt.player.motion.pose;
    const isOver = Math.hypot(target.x - position.x, target.z - position.z) < 12;
    return flyTo(target.clone().addScaledVector(UP, isOver ? 2.3 : 7), attempt, hands);
  });
}

/** The nearest place, on the subject's best side if it has one, from which it is in sight and fills the frame. */
function viewpointOf({ at, radius, heading }, { city, player }) {
  const subject = new Vector3(...at);
  const near = subject.clone().sub(player.motion.pose.position);
  const bearing = heading === undefined ? Math.atan2(near.x, -near.z) : MathUtils.degToRad(heading);
  for (const dip of [0.1, 0.25, 0, 0.45, 0.7]) {
    const way = new Vector3().setFromSphericalCoords(radius / FRAME, Math.PI / 2 + dip, Math.PI - bearing);
    const place = subject.clone().sub(way);
    if (place.y > 10 && !sweep(city, place, way.multiplyScalar(1 - FRAME), 8)) return place;
  }
  throw new Error(`There is no clear view of the subject at ${at}.`);
}

export function photographer(hands) {
  let [subject, place, isThere, wasPressed] = [];
  return glancing((attempt) => {
    const {
      stage,
      status,
      player: { motion },
    } = attempt;
    const next = stage.objective.subjects.find(({ at }) => status.target.equals(new Vector3(...at)));
    if (next !== subject) [subject, place, isThere] = [next, viewpointOf(next, attempt), false];
    isThere ||= place.distanceTo(motion.pose.position) < 25;
    wasPressed = !wasPressed && status.gauge.share > hands.content;
    if (!isThere) return { ...flyTo(place, attempt, { ...hands, grip: 200 }), boost: wasPressed };
    const way = status.target.clone().sub(motion.pose.position);
    const thrust = (way.length() - subject.radius / FRAME + motion.velocity.dot(motion.pose.n)) / 50;
    return { ...turnTo(way, motion, hands.gain), thrust, boost: wasPressed };
  });
}
