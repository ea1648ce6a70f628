// How the trainer moves, each flown by the method that JSBSim's 172P was measured by.
import { STEP } from '../../src/core/constants';
import { degToRad, radToDeg } from '../support/flying';
import { oscillationIn, timeConstantIn } from './fit';
import { FOOT, KNOT, levelAt, Pilot } from './pilot';

const level = (knots = 100) => levelAt('trainer', knots, 3000 * FOOT);

/** After a 2 s pulse of elevator, with the wings held level. */
export function phugoid() {
  const pilot = level();
  const { held, physics } = pilot;
  pilot.fly(2, () => pilot.wingsLevel({ pitch: held.pitch + 0.05 }));
  pilot.fly(3, () => pilot.wingsLevel());
  return oscillationIn(
    pilot.record(
      100,
      0.5,
      () => pilot.wingsLevel(),
      () => [physics.indicatedSpeed],
    ),
    30,
  );
}

/** After a 0.15 s pulse of elevator. */
export function shortPeriod() {
  const pilot = level();
  const { held, physics, motion } = pilot;
  pilot.fly(0.15, { ...held, pitch: held.pitch + 0.2 });
  pilot.fly(0.05, held);
  // A fifth of a second's turn is about the size of the change in the angle of attack, so the two weigh alike.
  return oscillationIn(
    pilot.record(1.5, 0.025, held, () => [physics.aero.alpha, 0.2 * motion.spin.x]),
    1.5,
  );
}

/** After a doublet of rudder. */
export function dutchRoll() {
  const pilot = level();
  const { held, physics } = pilot;
  for (const push of [0.2, -0.2, 0]) pilot.fly(0.6, { ...held, yaw: held.yaw + push });
  return oscillationIn(
    pilot.record(8, 0.05, held, () => [physics.aero.slip]),
    2,
  );
}

/** The decay of the roll rate after a pulse of aileron, less the Dutch roll. */
export function rollTimeConstant() {
  const pilot = level();
  const { held, motion } = pilot;
  pilot.fly(0.3, { ...held, roll: held.roll + 0.2 });
  pilot.fly(0.05, held);
  const samples = pilot.record(3, 0.025, held, () => [motion.spin.z]);
  return timeConstantIn(samples, 0.2, [() => 1, ...dutchRoll().shapes]);
}

/** Released at 5° each way, and fitted from 10 to 40 s. Their difference is free of any pull to one side. */
export function spiralHalfLife() {
  const [right, left] = [5, -5].map((bank) => {
    const pilot = level();
    pilot.fly(8, () => ({ ...pilot.along(0, degToRad(bank)), thrust: pilot.held.thrust }));
    pilot.fly(10, pilot.held);
    return pilot.record(30, 0.5, pilot.held, () => [pilot.motion.pose.bank]);
  });
  const difference = right.map(([time, bank], i) => [time, bank - left[i][1]]);
  return Math.LN2 * timeConstantIn(difference, 30);
}

/** Full aileron to the right (1) or the left (−1), with the rudder fixed. In degrees. */
export function fullAileron(side) {
  const pilot = level();
  const { pose, spin } = pilot.motion;
  const most = { peak: 0, slip: 0 };
  pilot.until(
    () => side * pose.bank > Math.PI / 2,
    () => {
      most.peak = Math.max(most.peak, radToDeg(-side * spin.z));
      if (side * pose.bank < Math.PI / 4) most.slip = Math.max(most.slip, radToDeg(side * pilot.physics.aero.slip));
      return { ...pilot.held, roll: side };
    },
  );
  return { ...most, passing: radToDeg(-side * spin.z) };
}

/** Full rudder at the cruise throttle, with the heading held by bank and the speed by pitch. */
export function fullRudder() {
  const pilot = level();
  const { pose, spin, velocity } = pilot.motion;
  let bank = 0;
  const slipping = () => {
    bank += 0.8 * pose.toWorld(spin.clone()).y * STEP;
    return { ...pilot.atSpeed(100 * KNOT, bank), yaw: 1, thrust: pilot.held.thrust };
  };
  pilot.fly(40, slipping);
  const sink = pilot.mean(10, slipping, () => -velocity.y);
  return { slip: radToDeg(-pilot.physics.aero.slip), bank: radToDeg(-pose.bank), sink };
}

/** The change of pitch after moving a lever at 70 kt, with the elevator fixed and the wings held level. */
export function trimChange(lever) {
  const pilot = level(70);
  const { pose } = pilot.motion;
  const before = pose.pitch;
  const controls = () => pilot.wingsLevel(lever);
  const pitches = [2, 3, 5].map((seconds) => radToDeg(pilot.fly(seconds, controls).pose.pitch - before));
  pilot.fly(110, controls);
  const settled = pilot.record(30, 0.5, controls, () => [radToDeg(pose.pitch - before), pilot.physics.indicatedSpeed]);
  const mean = (column) => settled.reduce((sum, sample) => sum + sample[column], 0) / settled.length;
  return { pitches, pitch: mean(1), knots: mean(2) / KNOT };
}

/** To the left, after 5 and 10 s: at full power and 60 kt, with aileron and rudder put back to their cruise trim. */
export function drift() {
  const { roll, yaw } = level().held;
  const pilot = level(60);
  const { pose } = pilot.motion;
  const climbing = () => ({ ...pilot.atSpeed(60 * KNOT), thrust: 1 });
  pilot.fly(20, climbing);
  const before = pose.heading;
  return [5, 5].map((seconds) => {
    pilot.fly(seconds, () => ({ ...climbing(), roll, yaw }));
    const turned = Math.atan2(Math.sin(before - pose.heading), Math.cos(before - pose.heading));
    return { heading: radToDeg(turned), bank: radToDeg(-pose.bank) };
  });
}

/** At idle, slowing by about a knot a second until the wing is at its stalling angle. */
export function atStall(craft = 'trainer', height = 3000 * FOOT) {
  const pilot = levelAt(craft, 70, height);
  const { aero, frame } = pilot.physics;
  const began = pilot.flight.time;
  pilot.until(
    () => aero.alpha > frame.lift.stallAngle,
    () => ({ ...pilot.atSpeed((70 - (pilot.flight.time - began)) * KNOT), thrust: 0 }),
  );
  return pilot;
}

/** Follows a stall from its start: in degrees and metres. */
function stallWatch({ motion: { pose } }) {
  const { pitch } = pose;
  const height = pose.position.y;
  const worst = { noseDrop: 0, bank: 0, lost: 0 };
  const watch = () => {
    worst.noseDrop = Math.max(worst.noseDrop, radToDeg(pitch - pose.pitch));
    worst.bank = Math.max(worst.bank, radToDeg(Math.abs(pose.bank)));
    worst.lost = Math.max(worst.lost, height - pose.position.y);
  };
  return { worst, watch };
}

/** Full back for 2 s, which the drops are read over. Then a push to 4° of attack, full power, and a pull out. */
export function stallAndRecovery() {
  const pilot = atStall();
  const { physics, motion } = pilot;
  const { worst, watch } = stallWatch(pilot);
  const knots = physics.indicatedSpeed / KNOT;
  pilot.fly(2, { pitch: 1 }, watch);
  const { noseDrop, bank } = worst;
  pilot.until(
    () => physics.indicatedSpeed > 60 * KNOT,
    () => ({ ...pilot.stick(3 * (degToRad(4) - physics.aero.alpha)), thrust: 1 }),
  );
  const pullOut = () => ({ ...pilot.stick(Math.min(0.2, 2 * (0.05 - pilot.path))), thrust: 1 });
  pilot.fly(8, pullOut, watch);
  if (motion.velocity.y < 0) throw new Error('It did not pull out.');
  return { knots, noseDrop, bank, lost: worst.lost };
}

/** Full back for 10 s, with the ailerons fixed and this much rudder. */
export function heldStall(rudder) {
  const pilot = atStall();
  const { worst, watch } = stallWatch(pilot);
  const { roll, yaw } = pilot.flight.pilot.controls;
  pilot.fly(10, { pitch: 1, roll, yaw: yaw + rudder }, watch);
  return worst;
}

/** Full power on the brakes, and a firm pull to 10° at `rotateKnots`. */
export function takeOffRoll(craft, rotateKnots, flaps = 0) {
  const pilot = new Pilot(craft, { at: [0, 1, 0] });
  const { pose, spin } = pilot.motion;
  pilot.fly(2, { brake: 1, flaps });
  pilot.fly(1, { thrust: 1, brake: 1, flaps });
  const start = pose.position.z;
  pilot.until(
    () => !pilot.physics.gear.isDown,
    () => ({
      thrust: 1,
      flaps,
      yaw: 10 * Math.sin(-pose.heading) + 3 * spin.y,
      pitch: pilot.physics.indicatedSpeed > rotateKnots * KNOT ? 30 * (degToRad(10) - pose.pitch) - 4 * spin.x : 0,
    }),
  );
  return start - pose.position.z;
}

/** Full flap at 62 kt, a flare at idle, then flaps up and full brakes. */
export function shortLanding() {
  const pilot = new Pilot('trainer', { at: [0, 120, 0], pitch: -3, isLanding: true });
  const { physics, motion } = pilot;
  const { position } = motion.pose;
  pilot.until(
    () => physics.gear.isDown,
    () => ({
      ...pilot.along(-Math.min(0.052, 0.008 + 0.009 * (position.y - 1.2))),
      flaps: 1,
      thrust: position.y > 8 ? 0.4 + 0.3 * (62 * KNOT - physics.indicatedSpeed) : 0,
    }),
  );
  const knots = physics.indicatedSpeed / KNOT;
  const [touchdown, at40, stop] = [Infinity, 40 * KNOT, 0.1].map((speed) => {
    pilot.until(() => motion.velocity.length() < speed, { brake: 1 });
    return position.z;
  });
  return { knots, roll: touchdown - stop, from40: at40 - stop };
}
