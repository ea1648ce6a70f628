// The quad's figures, each flown through a player's sticks in still air near sea level.
import { STEP } from '../../src/core/constants';
import { DEFAULT_RATES } from '../../src/flight/quad/rates';
import { flightFrom, fly, radToDeg } from '../support/flying';

const STICKS = [0.1, 0.25, 0.5, 0.75, 0.9, 1];
/** Betaflight's formulas, worked out apart from the game: [kind, rc_rate, srate, expo, °/s at each stick]. */
export const RATE_TABLE = [
  ['actual', 7, 67, 0, [13.0, 55.0, 185.0, 390.0, 549.0, 670.0]],
  ['actual', 20, 80, 54, [22.8, 67.3, 174.1, 362.9, 575.7, 800.0]],
  ['betaflight', 100, 70, 0, [21.5, 60.6, 153.8, 315.8, 486.5, 666.7]],
  ['betaflight', 120, 75, 20, [20.8, 59.3, 158.4, 363.9, 628.6, 960.0]],
];
const SPINS = { roll: ({ z }) => -z, pitch: ({ x }) => x, yaw: ({ y }) => -y };
/** From the published mass, thrust coefficient and motor speeds. */
const WEIGHT = 0.752 * 9.80665;
const MOST_THRUST = 4 * 1.5625e-6 * 2333 ** 2;
const HOVER = (Math.sqrt(WEIGHT / (4 * 1.5625e-6)) - 150) / (2333 - 150);

function quadWith([type, rcRate, superRate, expo] = RATE_TABLE[0], height = 30) {
  const flight = flightFrom({ craft: 'quad', at: [0, height, 0] });
  const axis = { rcRate, superRate, expo, limit: 1998 };
  flight.pilot.rates = { ...DEFAULT_RATES, type, roll: axis, pitch: axis, yaw: axis };
  return flight;
}

/** In °/s, after each step of a stick that is thrown over from a hover. */
function stepped(row, axis, stick, seconds, thrust = HOVER) {
  const flight = quadWith(row);
  const rates = [];
  fly(flight, 0.15, { thrust }, 'off');
  fly(flight, seconds, { [axis]: stick, thrust }, 'off', ({ spin }) => rates.push(radToDeg(SPINS[axis](spin))));
  return rates;
}

/** The mean from 0.5 s to 1 s. */
export function steadyRate(row, axis, stick) {
  return stepped(row, axis, stick, 1)
    .slice(60)
    .reduce((sum, rate) => sum + rate / 60, 0);
}

function eachStick(axes, measure) {
  return RATE_TABLE.flatMap((row) =>
    axes.flatMap((axis) => STICKS.map((stick, i) => measure(row, axis, stick, row[4][i]))),
  );
}

const worstRateError = () =>
  100 *
  Math.max(
    ...eachStick(Object.keys(SPINS), (row, axis, stick, wanted) => Math.abs(steadyRate(row, axis, stick) / wanted - 1)),
  );

/** In ms, between the two steps that straddle it. */
function riseTime(rates, wanted) {
  const past = rates.findIndex((rate) => rate >= 0.9 * wanted);
  const before = rates[past - 1] ?? 0;
  return past < 0 ? Infinity : 1000 * STEP * (past + (0.9 * wanted - before) / (rates[past] - before));
}

const worstStep = (measure, thrust = HOVER) =>
  Math.max(
    ...eachStick(['roll', 'pitch'], (row, axis, stick, wanted) =>
      measure(stepped(row, axis, stick, 0.3, thrust), wanted),
    ),
  );
const overshoot = (rates, wanted) => Math.max(0, 100 * (Math.max(...rates) / wanted - 1));

/** The throttle at which it neither rises nor sinks, by halving. */
function hoverThrottle() {
  let [low, high] = [0, 1];
  for (let i = 0; i < 14; i++) {
    const thrust = (low + high) / 2;
    if (fly(quadWith(), 2, { thrust }, 'off').velocity.y > 0) high = thrust;
    else low = thrust;
  }
  return 100 * low;
}

/** In g: at full throttle, held still as on a test stand. */
function staticThrust() {
  const flight = quadWith();
  fly(flight, 0.4, { thrust: 1 }, 'off', ({ velocity }) => velocity.set(0, 0, 0));
  return (fly(flight, STEP, { thrust: 1 }, 'off').velocity.y / STEP + 9.80665) / 9.80665;
}

/** Full thrust, less what the inflow takes at a pitch speed of 45.5 m/s, equals the weight and the drag of 0.014 m². */
function climbFromThrust() {
  const [drag, inflow] = [0.5 * 1.225 * 0.014, MOST_THRUST / 45.5];
  return (Math.sqrt(inflow ** 2 + 4 * drag * (MOST_THRUST - WEIGHT)) - inflow) / (2 * drag);
}

/** Full throttle in acro, tilted just as far as keeps it level. */
function topSpeed() {
  const flight = quadWith();
  const { pose, velocity } = flight.motion;
  let tilt = 1.1;
  const level = () => {
    tilt += 0.02 * velocity.y * STEP;
    return { thrust: 1, pitch: 2 * (-Math.min(1.45, tilt + 0.05 * velocity.y) - pose.pitch) };
  };
  return 3.6 * fly(flight, 25, level, 'off').velocity.length();
}

/** [what, unit, how to measure it, what it should be, the share that it may be off by]. `most` is a limit instead. */
export const QUAD_FIGURES = [
  ['Steady rate off the table, at worst', '%', worstRateError, { most: 2 }],
  ['Roll or pitch step to 90%, at worst', 'ms', () => worstStep(riseTime), { most: 80 }],
  ['Its overshoot, at worst', '%', () => worstStep(overshoot), { most: 10 }],
  ['The same step with the throttle closed', 'ms', () => worstStep(riseTime, 0)],
  ['Yaw step to 90% of 670°/s', 'ms', () => riseTime(stepped(RATE_TABLE[0], 'yaw', 1, 1), 670)],
  ['Throttle to hover', '%', hoverThrottle, 100 * HOVER, 0.02],
  ['Thrust to weight', ': 1', staticThrust, MOST_THRUST / WEIGHT, 0.02],
  ['Climb at full throttle', 'm/s', () => fly(quadWith(), 4, { thrust: 1 }, 'off').velocity.y, climbFromThrust(), 0.02],
  ['Top level speed in acro', 'km/h', topSpeed],
  ['Top level speed in angle mode', 'km/h', () => 3.6 * fly(quadWith(), 15, { pitch: -1 }).velocity.length()],
];
