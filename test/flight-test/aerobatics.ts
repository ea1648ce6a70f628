// Manoeuvres flown by the book. Each takes a side, 1 for right and −1 for left, and gives degrees, metres and seconds.
import { MathUtils } from 'three';
import { STEP } from '../../src/core/constants';
import { radToDeg } from '../support/flying';
import { atStall } from './dynamics';
import { KNOT, levelAt } from './pilot';

const { clamp } = MathUtils;
const HEIGHT = 1500;

/** Clockwise about the flight path, in °/s. */
export function rotationOf({ motion: { pose, velocity, spin } }) {
  return radToDeg(pose.toWorld(spin.clone()).dot(velocity) / velocity.length());
}

const isStalled = ({ physics: { aero, frame } }) => Math.abs(aero.alpha) > frame.lift.stallAngle;

/** Flies until it is done, and gives how long that took, how far the craft turned about its path, and the height lost. */
function timed(pilot, isDone, controls) {
  const { position } = pilot.motion.pose;
  const [began, height] = [pilot.flight.time, position.y];
  let turned = 0;
  pilot.until(
    () => isDone(turned),
    () => {
      turned += rotationOf(pilot) * STEP;
      return controls(pilot.flight.time - began);
    },
  );
  return { seconds: pilot.flight.time - began, turned, lost: height - position.y };
}

/** Stalled at idle, and then held for 10 s with the stick back and full rudder. */
export function spinning(craft, side) {
  const pilot = atStall(craft, HEIGHT + 500);
  pilot.fly(10, { pitch: 1, yaw: side });
  return pilot;
}

/** Power off, ailerons neutral, opposite rudder, stick forward. When the turning stops, centre the rudder and pull out. */
function recover(pilot, side) {
  const { physics, motion } = pilot;
  const height = motion.pose.position.y;
  const { seconds, turned } = timed(
    pilot,
    () => !isStalled(pilot) && side * rotationOf(pilot) < 45,
    (time) => ({ yaw: -side, pitch: time < 0.4 ? 1 : -0.2 }),
  );
  const most = { load: 0, knots: 0 };
  pilot.until(
    () => motion.velocity.y > 0,
    () => {
      most.load = Math.max(most.load, physics.load);
      most.knots = Math.max(most.knots, physics.indicatedSpeed / KNOT);
      const { roll, ...stick } = pilot.stick(motion.pose.v.y < -0.3 ? 0 : (9.81 * 2.2) / motion.velocity.length());
      return { ...stick, roll: motion.pose.pitch < -1.1 ? 0 : roll };
    },
  );
  return { seconds, turns: (side * turned) / 360, lost: height - motion.pose.position.y, ...most };
}

/** Two turns of a developed spin, and the recovery. */
export function spin(craft, side) {
  const pilot = spinning(craft, side);
  const [alphas, uprights] = [[], []];
  const turns = [0, 1].map(() =>
    timed(
      pilot,
      (turned) => side * turned > 360,
      () => {
        alphas.push(radToDeg(pilot.physics.aero.alpha));
        uprights.push(pilot.motion.pose.v.y);
        return { pitch: 1, yaw: side };
      },
    ),
  );
  return {
    turns,
    sink: turns[1].lost / turns[1].seconds,
    alpha: alphas.reduce((a, b) => a + b) / alphas.length,
    isUpright: Math.min(...uprights) > 0,
    recovery: recover(pilot, side),
  };
}

/** At 105 kt: a full pull and full rudder, the stick centred once the wing breaks, and opposite rudder to stop. */
export function snap(side) {
  const pilot = levelAt('aerobat', 105, HEIGHT);
  const { pose } = pilot.motion;
  const height = pose.position.y;
  let stalled = 0;
  const turn = timed(
    pilot,
    (turned) => side * turned > 270,
    (time) => {
      stalled += isStalled(pilot) ? STEP : 0;
      return { pitch: time < 0.45 ? 1 : 0, yaw: side, thrust: 1 };
    },
  );
  const stop = timed(
    pilot,
    () => !isStalled(pilot) && side * rotationOf(pilot) < 45,
    (time) => ({ pitch: -0.3, yaw: time < 0.3 ? -side : 0, thrust: 1 }),
  );
  return {
    seconds: turn.seconds + stop.seconds,
    turned: side * (turn.turned + stop.turned),
    stalled,
    lost: height - pose.position.y,
  };
}

/** Straight up from 160 kt, heading north, until it has slowed to `knots`. */
export function climbingVertically(knots) {
  const pilot = levelAt('aerobat', 160, HEIGHT);
  const { pose, spin } = pilot.motion;
  pilot.until(
    () => pose.v.y < 0.2,
    () => ({ ...pilot.stick(0.5), roll: 0.25 * spin.z - 2 * pose.v.x, thrust: 1 }),
  );
  pilot.until(
    () => pilot.physics.indicatedSpeed < knots * KNOT,
    () => ({ ...inPlane(pilot), yaw: 2 * spin.y + 6 * pose.u.y }),
  );
  return pilot;
}

/** Keeps the wings and the fuselage in one upright plane, with the canopy facing south. */
function inPlane({ motion: { pose, spin } }) {
  return { pitch: 4 * pose.n.z - spin.x, roll: spin.z + 5 * pose.u.z, thrust: 1 };
}

/** Full rudder at 35 kt on the way up, and opposite rudder to stop the nose straight down. */
export function hammerhead(side) {
  const pilot = climbingVertically(35);
  const { pose, spin } = pilot.motion;
  const start = pose.position.clone();
  const most = { offPlane: 0, slowest: Infinity };
  const pivot = (yaw) => () => {
    most.offPlane = Math.max(most.offPlane, radToDeg(Math.acos(Math.min(1, pose.v.z))));
    most.slowest = Math.min(most.slowest, pilot.physics.indicatedSpeed / KNOT);
    return { ...inPlane(pilot), yaw: yaw() };
  };
  const { seconds } = timed(
    pilot,
    () => pose.n.y > 0.7,
    pivot(() => side),
  );
  const width = Math.abs(pose.position.x - start.x);
  pilot.fly(
    3,
    pivot(() => 1.5 * spin.y - 3 * pose.u.y),
  );
  return { seconds, width, pitch: radToDeg(pose.pitch), ...most };
}

/** Rolls to a bank at 150 kt and full power, and holds the height there for 15 s by elevator or by rudder. */
export function levelAtBank(degrees) {
  const pilot = levelAt('aerobat', 150, HEIGHT);
  const { physics, motion } = pilot;
  const { pose, spin, velocity } = motion;
  const off = () => 2 * Math.atan(Math.tan((MathUtils.degToRad(degrees) - pose.bank) / 2));
  let [lift, push] = [0, 0];
  const controls = () => {
    const lack = 0.3 * (HEIGHT - pose.position.y) - velocity.y;
    lift = clamp(lift + 0.02 * lack * STEP, -1, 1);
    // On a knife edge the wing must carry nothing, or it turns the craft.
    push += 0.2 * physics.load * pose.u.y ** 2 * STEP;
    const up = lift + 0.02 * lack;
    return {
      thrust: 1,
      roll: clamp(2 * off() + 0.2 * spin.z, -0.6, 0.6),
      pitch: up * pose.v.y - push - 0.3 * spin.x,
      yaw: 4 * up * pose.u.y + spin.y,
    };
  };
  pilot.fly(8, controls);
  const samples = pilot.record(15, 0.25, controls, () => [
    Math.abs(pose.position.y - HEIGHT),
    Math.abs(radToDeg(off())),
  ]);
  const worst = (column) => Math.max(...samples.map((sample) => sample[column]));
  return {
    heightError: worst(1),
    bankError: worst(2),
    load: physics.load,
    slip: radToDeg(Math.abs(physics.aero.slip)),
    rudder: Math.abs(physics.surfaces.rudder),
    knots: physics.indicatedSpeed / KNOT,
  };
}
