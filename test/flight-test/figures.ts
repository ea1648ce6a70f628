// Each figure is flown, from a trimmed start in still air.
import { radToDeg } from '../support/flying';
import { takeOffRoll } from './dynamics';
import { GLIDER_FIGURES } from './glider';
import { FOOT, KNOT, Pilot } from './pilot';
import { QUAD_FIGURES } from './quad';

/** Power off and level, slowing until the wing is at its most lift: the one-g stall speed. */
export function stallSpeed(craft, { flaps = 0, bank = 0 } = {}) {
  const pilot = new Pilot(craft, { at: [0, 400, 0] });
  const { aero, frame } = pilot.physics;
  // The descent keeps the slowing to about a knot a second, as the certification test does.
  const controls = () => ({ ...pilot.along(pilot.physics.indicatedSpeed > 40 ? 0 : -0.07, bank), flaps, thrust: 0 });
  pilot.until(() => aero.alpha > frame.lift.stallAngle, controls);
  return { knots: pilot.physics.indicatedSpeed / KNOT, load: pilot.physics.load };
}

function atTopSpeed(craft) {
  const pilot = new Pilot(craft, { at: [0, 100, 0] });
  pilot.fly(150, () => ({ ...pilot.along(0), thrust: 1 }));
  return pilot;
}

/** In ft/min, as the craft passes `height`, having settled at that speed on the way up. */
function climbRate(craft, knots, height = 0) {
  const pilot = new Pilot(craft, { at: [0, height + 30, 0] });
  const hold = (thrust) => () => ({ ...pilot.atSpeed(knots * KNOT), thrust });
  const slowDown = () => ({ ...pilot.along(0), thrust: 0 });
  pilot.until(() => pilot.physics.indicatedSpeed < knots * KNOT, slowDown);
  pilot.fly(9, hold(1));
  // A change of speed is counted as the height that it is worth.
  const energy = () => pilot.motion.pose.position.y + pilot.motion.velocity.lengthSq() / (2 * 9.81);
  const before = energy();
  pilot.fly(3, hold(1));
  return ((energy() - before) / 3 / FOOT) * 60;
}

function bestClimb(craft, height = 0) {
  const speeds = Array.from({ length: 25 }, (_, i) => (craft === 'trainer' ? 62 + i : 70 + 2 * i));
  return speeds.map((knots) => ({ knots, rate: climbRate(craft, knots, height) })).sort((a, b) => b.rate - a.rate)[0];
}

/** Climbs at full power until that gives less than 100 ft/min. */
function ceiling(craft, knots) {
  const pilot = new Pilot(craft);
  const climb = () => ({ ...pilot.atSpeed(knots * KNOT), thrust: 1 });
  let rate = Infinity;
  while (rate > (100 * FOOT) / 60) rate = pilot.mean(40, climb, () => pilot.motion.velocity.y);
  return pilot.motion.pose.position.y / FOOT;
}

function glideRatio(craft, knots) {
  const pilot = new Pilot(craft, { at: [0, 900, 0] });
  const glide = () => ({ ...pilot.atSpeed(knots * KNOT), thrust: 0 });
  pilot.fly(50, glide);
  return 1 / Math.tan(-pilot.mean(20, glide, () => pilot.path));
}

function peak(pilot, seconds, controls, measure) {
  let most = 0;
  pilot.fly(seconds, controls, () => {
    most = Math.max(most, measure());
  });
  return most;
}

function rollRate(pilot) {
  const controls = () => ({ roll: 1, yaw: 8 * pilot.physics.aero.slip, thrust: 1 });
  return radToDeg(peak(pilot, 1, controls, () => -pilot.motion.spin.z));
}

function at100Knots(craft) {
  const pilot = new Pilot(craft);
  pilot.until(
    () => pilot.physics.indicatedSpeed < 100 * KNOT,
    () => ({ ...pilot.along(0), thrust: 0.4 }),
  );
  return pilot;
}

/** From an approach with full flap, a flare with the power off, and then full brakes. */
function landingRoll(craft) {
  const pilot = new Pilot(craft, { at: [0, 40, 0], pitch: -3, isLanding: true });
  const { position } = pilot.motion.pose;
  const { throttle } = pilot.flight.levers;
  const flare = () => ({
    ...pilot.along(-Math.min(0.052, 0.008 + 0.009 * (position.y - 1.2))),
    flaps: 1,
    thrust: position.y > 8 ? throttle : 0,
  });
  pilot.until(() => pilot.physics.gear.isDown, flare);
  const touchdown = position.z;
  pilot.until(() => pilot.motion.velocity.length() < 0.1, { brake: 1, flaps: 0 });
  return touchdown - position.z;
}

/** [what, unit, how to measure it, published, the share that it may be off by]. With no share it is only a guide. */
export const FIGURES = {
  quad: QUAD_FIGURES,
  glider: GLIDER_FIGURES,
  trainer: [
    ['Stall, clean', 'kt', () => stallSpeed('trainer').knots, 51, 0.05],
    ['Stall, full flap', 'kt', () => stallSpeed('trainer', { flaps: 1 }).knots, 46, 0.05],
    ['Top level speed', 'kt', () => atTopSpeed('trainer').motion.velocity.length() / KNOT, 123, 0.05],
    ['Best climb', 'ft/min', () => bestClimb('trainer').rate, 700, 0.05],
    ['Speed for best climb', 'kt', () => bestClimb('trainer').knots, 76, 0.05],
    ['Glide at 65 kt', ': 1', () => glideRatio('trainer', 65), 9, 0.05],
    ['Ceiling', 'ft', () => ceiling('trainer', 68), 13_000, 0.15],
    ['Roll rate at 100 kt', '°/s', () => rollRate(at100Knots('trainer')), 78],
    ['Take-off roll, flaps 10°', 'm', () => takeOffRoll('trainer', 52, 1 / 3), 272, 0.1],
    ['Landing roll', 'm', () => landingRoll('trainer')],
  ],
  aerobat: [
    ['Stall', 'kt', () => stallSpeed('aerobat').knots, 55, 0.1],
    ['Top level speed', 'kt', () => atTopSpeed('aerobat').motion.velocity.length() / KNOT, 185, 0.1],
    ['Best climb', 'ft/min', () => bestClimb('aerobat').rate, 3200, 0.1],
    ['Roll rate at top speed', '°/s', () => rollRate(atTopSpeed('aerobat')), 400, 0.1],
    [
      'Full pull at top speed',
      'g',
      () => {
        const pilot = atTopSpeed('aerobat');
        return peak(pilot, 1, { pitch: 1, thrust: 1 }, () => pilot.physics.load);
      },
      10,
      0.1,
    ],
    ['Glide at 80 kt', ': 1', () => glideRatio('aerobat', 80)],
    ['Ceiling', 'ft', () => ceiling('aerobat', 80)],
    ['Take-off roll', 'm', () => takeOffRoll('aerobat', 60)],
    ['Landing roll', 'm', () => landingRoll('aerobat')],
  ],
};
