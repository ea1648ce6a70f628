// Pilots for the modes that have no line of their own.
import { MathUtils, Vector3 } from 'three';
import { Random } from '../../src/world/random';
import { sweep } from '../../src/world/sweep';

const { clamp } = MathUtils;

/** Climbs until the way to the next pad is clear, flies there, and sinks. */
export function padHopper({ status, player, city }) {
  const { pose, velocity } = player.motion;
  const way = status.target.clone().sub(pose.position);
  const level = way.clone().setY(0);
  const ahead = pose.toLocal(level.clone());
  if (level.length() < 7 && way.y < 0)
    return { lift: way.y < -4 ? -1 : -0.15, thrust: clamp(velocity.dot(pose.n) / 6, -1, 1) };
  const isBlocked =
    sweep(city, pose.position.clone().addScaledVector(new Vector3(0, 1, 0), 0.5), level, 2.2) || way.y > -4;
  const wanted = isBlocked
    ? Math.min(70, (sweep(city, pose.position, level, 1.9)?.share ?? 0.8) * level.length() - 8)
    : 1.3 * level.length();
  const bearing = Math.atan2(ahead.x, -ahead.z);
  const push = (Math.abs(bearing) < 0.3 ? wanted : 0) * 2 + velocity.dot(pose.n);
  const canSink = !sweep(city, pose.position.clone().add(new Vector3(0, -12, 0)), level, 3) && way.y < -20;
  return {
    yaw: 2.5 * bearing,
    pitch: -2 * pose.pitch,
    thrust: push / (push < 0 ? 35 : 70),
    boost: push > 130,
    lift: isBlocked ? 1 : canSink ? -1 : 0,
  };
}

/** Joins the glide path, flares, and brakes. */
export function lander({ player, city, challenge }) {
  const { physics, motion, arrival } = player;
  const { pose, velocity } = motion;
  const { runway } = city.geography.airfieldNear(challenge.start.pose.position.x, challenge.start.pose.position.z);
  const [toGo, aside] = [runway.minX + 150 - pose.position.x, pose.position.z - (runway.minZ + runway.maxZ) / 2];
  const trackError = Math.atan2(velocity.z, velocity.x) + clamp(aside / 150, -0.7, 0.7);
  if (arrival) return { brake: 1, yaw: -4 * trackError, flaps: 1 };
  const height = pose.position.y - physics.standingHeight - runway.level;
  const onPath = -0.0524 * velocity.x + clamp(0.35 * (0.0524 * toGo - height), -3.5, 2);
  const wanted = height < 6 ? -0.35 - 0.3 * height : onPath;
  return {
    roll: clamp(-2.2 * trackError, -0.7, 0.7),
    pitch: clamp(0.25 * (wanted - velocity.y), -0.5, 0.5),
    thrust: height < 4 ? 0 : 0.25 + 0.15 * (physics.frame.speeds.approach - physics.indicatedSpeed),
    flaps: 1,
  };
}

/**
 * `pilot`, as a person's hands would fly it: late, unsteady, and with `isByKeys` all or nothing.
 * It sees where it is every `glance` seconds, and holds the controls in between.
 */
export function byHand(pilot, { seed = 1, shake = 0.15, glance = 0.15, isByKeys = false } = {}) {
  const random = new Random(seed);
  let [held, next] = [{}, 0];
  const owed = { pitch: 0, yaw: 0, roll: 0 };
  return (game) => {
    const wanted = pilot(game);
    if (game.time < next) return held;
    next = game.time + glance * random.between(0.5, 1.5);
    held = { ...wanted };
    for (const axis of ['pitch', 'yaw', 'roll']) {
      const asked = clamp(wanted[axis] ?? 0, -1, 1) + shake * random.between(-1, 1);
      held[axis] = isByKeys ? Math.round(clamp(asked + 0.5 * owed[axis], -1, 1)) : asked;
      owed[axis] = asked - held[axis];
    }
    return held;
  };
}
