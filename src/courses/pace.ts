// How fast a good pilot flies each point of a line, from its geometry alone.
import type { Vector3 } from 'three';
import { GRAVITY } from '../core/constants';
import type { Solids } from '../world/city';
import { clearance } from '../world/sweep';
import type { Energy, FreePace, Handling } from './handling';
import type { Line } from './line';

/** A pilot eases off where the speed `ahead` metres on is under `from` of the top, and has not risen by `gain` m/s. */
const EASING = { ahead: 24, from: 0.9, gain: 1 } as const;

/** Where only the ground slows the par, to within `slack` m/s, and no bend comes for so many metres, boost is safe. */
const STRAIGHT = { metres: 140, slack: 12 } as const;

/** Of sea level's density. Every aeroplane can still fly level in it, so a line can always go on. */
const THINNEST = 0.7;

/** An aeroplane's speed at each point after `from`, at full throttle, and whether it can fly them all. */
export function flatOut(
  from: Vector3,
  points: readonly Vector3[],
  startSpeed: number,
  energy: Energy,
): { speeds: number[]; isFlyable: boolean } {
  let speed = startSpeed;
  let isFlyable = true;
  const speeds = points.map((point, i) => {
    const move = point.clone().sub(points[i - 1] ?? from);
    const step = move.length();
    const onward = (points[i + 1]?.clone().sub(point) ?? move.clone()).normalize();
    const squared = speed * speed;
    const lift = onward.addScaledVector(move, -1 / step).multiplyScalar(squared / step / GRAVITY);
    lift.y += 1;
    const density = Math.max(THINNEST, 1 - (energy.thinning ?? 0) * point.y);
    const drag = density * energy.parasite * squared + (energy.induced * lift.lengthSq()) / squared / density;
    const gained = (density * (energy.thrust - energy.fade * speed) - drag) * step - GRAVITY * move.y;
    speed = Math.sqrt(Math.max(1, squared + 2 * gained));
    const hardest = Math.min(energy.hardestTurn, energy.steepestBank ? energy.steepestBank * lift.y : Infinity);
    isFlyable &&= speed >= energy.slowest && lift.setY(0).length() <= hardest;
    return speed;
  });
  return { speeds, isFlyable };
}

function freeSpeeds(line: Line, solids: Solids, pace: FreePace): number[] {
  const { top, turnRate, grip = Infinity, pickUp, slowingPerMetre, inSqueeze, perMetreOfRoom } = pace;
  const { points, distances } = line;
  const speeds = points.map((point, i) => {
    const room = clearance(solids, point, (top - inSqueeze) / perMetreOfRoom);
    const bend = line.bendAt(distances[i]).length();
    return Math.min(top, turnRate / bend, Math.sqrt(grip / bend), inSqueeze + perMetreOfRoom * room);
  });
  for (let i = speeds.length - 2; i >= 0; i--) {
    speeds[i] = Math.min(speeds[i], speeds[i + 1] + slowingPerMetre * (distances[i + 1] - distances[i]));
  }
  speeds[0] = 0;
  for (let i = 1; i < speeds.length; i++) {
    const [last, step] = [speeds[i - 1], distances[i] - distances[i - 1]];
    speeds[i] = Math.min(speeds[i], Math.sqrt(last * last + 2 * pickUp * (top - last) * step));
  }
  return speeds;
}

export function speedsAlong(line: Line, solids: Solids, { pace, startSpeed }: Handling): number[] {
  if (pace.kind === 'free') return freeSpeeds(line, solids, pace);
  const [first, ...rest] = line.points;
  return [startSpeed, ...flatOut(first, rest, startSpeed, pace).speeds];
}

/** When each point is reached. */
export function timesAlong({ distances }: Line, speeds: readonly number[]): number[] {
  let time = 0;
  return speeds.map((speed, i) => {
    if (i > 0) time += (2 * (distances[i] - distances[i - 1])) / (speed + speeds[i - 1]);
    return time;
  });
}

/** 0..1 at each point: 0 where a good pilot is flat out or gathering speed, and more the slower they must be. */
export function easingAlong(line: Line, solids: Solids, speeds: readonly number[], handling: Handling): number[] {
  const { pace, scale = 1 } = handling;
  if (pace.kind !== 'free') return speeds.map(() => 0);
  const isBend = line.distances.map((along) => pace.turnRate < EASING.from * pace.top * line.bendAt(along).length());
  return speeds.map((speed, i) => {
    const ahead = speeds[line.indexAt(line.distances[i] + EASING.ahead * scale)];
    if (ahead > speed + EASING.gain * scale || ahead > EASING.from * pace.top) return 0;
    const isStraight = !isBend.slice(i, line.indexAt(line.distances[i] + STRAIGHT.metres)).includes(true);
    const { x, y, z } = line.points[i];
    const height = y - solids.groundAt(x, z);
    // Under the ground is a tunnel.
    if (
      scale === 1 &&
      isStraight &&
      height > 0 &&
      ahead > pace.inSqueeze + pace.perMetreOfRoom * height - STRAIGHT.slack
    )
      return 0;
    return Math.min(1, (pace.top - ahead) / (pace.top - pace.inSqueeze));
  });
}
