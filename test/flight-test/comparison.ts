// The trainer beside JSBSim 1.3.2's c172p, at the same weight and flown by the same methods.
import * as fly from './dynamics';

const within = (share) => ({
  text: `${100 * share}%`,
  holds: (value, target) => Math.abs(value / target - 1) <= share,
});
const MODE = within(0.15);
const DAMPING = { text: '0.1', holds: (value, target) => Math.abs(value - target) <= 0.1 };

/** Several rows read one flight. */
function once(measure) {
  let result = null;
  return () => (result ??= measure());
}

const phugoid = once(fly.phugoid);
const shortPeriod = once(fly.shortPeriod);
const dutchRoll = once(fly.dutchRoll);
const rolls = once(() => [1, -1].map(fly.fullAileron));
const slip = once(fly.fullRudder);
const flap = once(() => fly.trimChange({ flaps: 1 }));
const drift = once(fly.drift);
const landing = once(fly.shortLanding);
const stall = once(fly.stallAndRecovery);
const drops = ({ noseDrop, bank, lost }) => [noseDrop, bank, lost];

/** [what, its unit or theirs, how to measure it, JSBSim's, how near it must be]. With no limit it is only a guide. */
export const COMPARISON = [
  ['Phugoid: period', ' s', () => phugoid().period, 25.6, MODE],
  ['Phugoid: damping ratio', '', () => phugoid().damping, 0.093, DAMPING],
  ['Short period: natural frequency', ' rad/s', () => shortPeriod().frequency, 6.45, MODE],
  ['Short period: damping ratio', '', () => shortPeriod().damping, 0.6, DAMPING],
  ['Dutch roll: period', ' s', () => dutchRoll().period, 2.77, MODE],
  ['Dutch roll: damping ratio', '', () => dutchRoll().damping, 0.18, DAMPING],
  ['Roll time constant', ' s', fly.rollTimeConstant, 0.157, MODE],
  ['Spiral: time to half bank', ' s', fly.spiralHalfLife, 39, MODE],
  ['Full rudder: sideslip', '°', () => slip().slip, 14.9, within(0.25)],
  ['Full rudder: sink', ' m/s', () => slip().sink, 5.6, within(0.25)],
  ['Full rudder: bank', '°', () => slip().bank, 10],
  ['Peak roll rate: right, left', ' °/s', () => rolls().map(({ peak }) => peak), [61, 84]],
  ['Roll rate passing 90°: right, left', ' °/s', () => rolls().map(({ passing }) => passing), [47, 69]],
  ['Adverse yaw: right, left', '°', () => rolls().map((roll) => roll.slip), [6.4, 5.5]],
  ['Full flap at 70 kt: pitch after 2, 5, 10 s', '°', () => flap().pitches, [-1.3, -1.9, -4.2]],
  ['The same: settled pitch change, speed', ['°', ' kt'], () => [flap().pitch, flap().knots], [-4.2, 68]],
  ['Full power at 70 kt: pitch after 2, 5, 10 s', '°', () => fly.trimChange({ thrust: 1 }).pitches, [1.2, 6.3, 12.7]],
  ['Drift left at full power and 60 kt: heading, bank after 5 s', '°', () => Object.values(drift()[0]), [9, 14]],
  ['The same after 10 s', '°', () => Object.values(drift()[1]), [42, 31]],
  [
    'Take-off roll: no flap, 10°',
    ' m',
    () => [0, 1 / 3].map((flaps) => fly.takeOffRoll('trainer', 52, flaps)),
    [292, 254],
  ],
  ['Landing roll, touchdown speed', [' m', ' kt'], () => [landing().roll, landing().knots], [124, 56]],
  ['Braking from 40 kt', ' m', () => landing().from40, 56],
  ['Stall speed, idle', ' kt', () => stall().knots, 54.5],
  ['Stall held for 2 s: nose drop, bank, height lost', ['°', '°', ' m'], () => drops(stall()), [6, 0, 52]],
  ['Held for 10 s: the same', ['°', '°', ' m'], () => drops(fly.heldStall(0)), [15, 1, 117]],
  ['With 2% rudder', ['°', '°', ' m'], () => drops(fly.heldStall(0.02)), [15, 3, 118]],
  ['With full rudder', ['°', '°', ' m'], () => drops(fly.heldStall(1)), [48, 50, 174]],
];
