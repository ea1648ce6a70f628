// The glider's figures, each flown with `assist=off` in still air near sea level.
import { GRAVITY, STEP } from '../../src/core/constants';
import { degToRad, flightFrom, fly } from '../support/flying';
import { Pilot } from './pilot';
import { ridgeStay, thermalClimb } from './soaring';

const KMH = 1 / 3.6;
const SHUT = { thrust: 1 };

/** In metres: its height, and the height that its speed is worth. */
export const energyOf = ({ pose, velocity }) => pose.position.y + velocity.lengthSq() / (2 * GRAVITY);

function settledAt(speed, thrust = 1, bank = 0) {
  const pilot = new Pilot('glider', { at: [0, thrust === 1 ? 100 + 0.1 * speed ** 2 : 220, 0] });
  const controls = () => ({ ...pilot.atSpeed(speed, bank), thrust });
  pilot.fly(30, controls);
  return { pilot, controls };
}

/** In m/s, at an indicated speed in km/h. */
export function sinkAt(kmh, thrust = 1) {
  const { pilot, controls } = settledAt(kmh * KMH, thrust);
  const before = energyOf(pilot.motion);
  pilot.fly(5, controls);
  return (before - energyOf(pilot.motion)) / 5;
}

const glideAt = (kmh, thrust) => Math.sqrt(((kmh * KMH) / sinkAt(kmh, thrust)) ** 2 - 1);
const bestGlide = () => [80, 84, 88, 92, 96].map((kmh) => [glideAt(kmh), kmh]).sort(([a], [b]) => b - a)[0];

/** In km/h, slowing gently until the wing is at its most lift. */
function stallSpeed() {
  const pilot = new Pilot('glider', { at: [0, 150, 0] });
  const { aero, frame } = pilot.physics;
  pilot.until(
    () => aero.alpha > frame.lift.stallAngle,
    () => ({ ...pilot.along(-0.01), ...SHUT }),
  );
  return pilot.physics.indicatedSpeed / KMH;
}

/** In seconds, from 45° one way to 45° the other at 1.4 times the stall speed. */
function rollTime() {
  const { pilot } = settledAt(1.4 * 62 * KMH, 1, degToRad(-45));
  const began = pilot.flight.time;
  pilot.until(
    () => pilot.motion.pose.bank > degToRad(45),
    () => ({ ...pilot.atSpeed(1.4 * 62 * KMH), roll: 1, ...SHUT }),
  );
  return pilot.flight.time - began;
}

/** In metres, with the assist on and the stick left alone. */
export function launchHeight(wind = 0) {
  const flight = flightFrom({ craft: 'glider', at: [0, 1, 0], heading: 90, wind });
  while (flight.instruments.cable && flight.time < 90) fly(flight, 0.5, SHUT);
  return flight.motion.pose.position.y;
}

/** In metres: the most that the energy ever rose above its lowest so far. */
function gainIn(pilot, seconds, controls) {
  let [lowest, gain] = [Infinity, 0];
  pilot.fly(seconds, controls, (motion) => {
    lowest = Math.min(lowest, energyOf(motion));
    gain = Math.max(gain, energyOf(motion) - lowest);
  });
  if (pilot.flight.crashes > 0) throw new Error('It crashed.');
  return gain;
}

export const GAINS = {
  'three loops'() {
    const pilot = new Pilot('glider', { at: [0, 1200, 0] });
    const gains = [1, 2, 3].map(() => {
      pilot.until(
        () => pilot.physics.indicatedSpeed > 52,
        () => ({ ...pilot.along(-0.6), ...SHUT }),
      );
      let [gain, isOver] = [0, false];
      while (!isOver || pilot.motion.pose.v.y < 0.7) {
        gain += gainIn(pilot, 30 * STEP, { pitch: 0.55, ...SHUT });
        isOver ||= pilot.motion.pose.v.y < -0.9;
        if (pilot.flight.time > 90) throw new Error('It did not loop.');
      }
      return gain;
    });
    return Math.max(...gains);
  },
  'pumping the controls'() {
    const pumped = (hertz) => (time) => {
      const stick = Math.sign(Math.sin(2 * Math.PI * hertz * time));
      return { pitch: stick, yaw: hertz > 1 ? stick : 0, roll: hertz > 2 ? stick : 0, ...SHUT };
    };
    return Math.max(
      ...[0.3, 0.8, 1.5, 3].map((hertz) => gainIn(new Pilot('glider', { at: [0, 900, 0] }), 12, pumped(hertz))),
    );
  },
  'ground effect'() {
    const pilot = new Pilot('glider', { at: [0, 4, 0] });
    const { position } = pilot.motion.pose;
    return gainIn(pilot, 20, (time) => ({ ...pilot.along(0.02 * (2.5 + Math.sin(time) - position.y)), ...SHUT }));
  },
};

/** The limits for the airbrakes and the roll are those of certification, from memory. */
export const GLIDER_FIGURES = [
  ['Sink at 74.1 km/h', 'm/s', () => sinkAt(74.1), 0.67, 0.07],
  ['Sink at 101.9 km/h', 'm/s', () => sinkAt(101.9), 0.9, 0.07],
  ['Sink at 166.7 km/h', 'm/s', () => sinkAt(166.7), 2.68, 0.07],
  ['Stall', 'km/h', stallSpeed, 62, 0.07],
  ['Best glide', ': 1', () => bestGlide()[0], 33.5, 0.07],
  ['Speed for best glide', 'km/h', () => bestGlide()[1], 85, 0.07],
  ['Glide with airbrakes, at 1.3 × the stall', ': 1', () => glideAt(1.3 * 62, 0), { most: 7 }],
  ['Roll from 45° to 45°', 's', rollTime, { most: 5.7 }],
  ['Climb by the variometer alone', 'm', () => thermalClimb(), { least: 500 }],
  ['Height gained in ten minutes on a ridge', 'm', () => ridgeStay(), { least: 0 }],
  ['Winch launch', 'm', launchHeight],
  ...Object.entries(GAINS).map(([what, gain]) => [`Energy gained: ${what}`, 'm', gain, { most: 0.01 }]),
];
