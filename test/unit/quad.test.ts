import { describe, expect, test } from 'vitest';
import { DEFAULT_RATES, rateAt, throttleAt } from '../../src/flight/quad/rates';
import { Random } from '../../src/world/random';
import { tableOf } from '../flight-test/table';
import { box, distanceToBox, flightFrom, fly, radToDeg, worldOf } from '../support/flying';

const quad = (start = {}) => flightFrom({ craft: 'quad', at: [0, 50, 0], ...start });

function most(flight, seconds, controls, assist, measure) {
  let largest = -Infinity;
  fly(flight, seconds, controls, assist, (motion) => {
    largest = Math.max(largest, measure(motion));
  });
  return largest;
}

test('it meets every figure of its flight test', () => {
  expect(tableOf('quad')).not.toContain('MISSED');
});

describe('the curves', () => {
  const withThrottle = (curve) => ({ ...DEFAULT_RATES, throttle: { ...DEFAULT_RATES.throttle, ...curve } });

  test.each([
    [{}, [0, 0.25, 0.5, 0.75, 1]],
    [{ mid: 50, expo: 100 }, [0, 0.4375, 0.5, 0.5625, 1]],
    [{ mid: 0, expo: 100 }, [0, 0.015625, 0.125, 0.421875, 1]],
    [{ mid: 100, expo: 0 }, [0, 0.25, 0.5, 0.75, 1]],
    [{ mid: 50, expo: 100, hover: 30 }, [0, 0.225, 0.3, 0.475, 1]],
    [{ limitType: 'scale', limit: 80 }, [0, 0.2, 0.4, 0.6, 0.8]],
    [{ limitType: 'clip', limit: 60 }, [0, 0.25, 0.5, 0.6, 0.6]],
  ])('a throttle of %o gives %o at each quarter', (curve, outputs) => {
    for (const [i, output] of outputs.entries()) expect(throttleAt(withThrottle(curve), i / 4)).toBeCloseTo(output, 9);
  });

  test('a rate stops at its limit, either way, and an rc_rate over 2 climbs faster', () => {
    const rates = (axis) => ({
      ...DEFAULT_RATES,
      type: 'betaflight',
      roll: { rcRate: 100, superRate: 0, expo: 0, limit: 1998, ...axis },
    });
    expect([-1, 1].map((stick) => rateAt(rates({ superRate: 100, limit: 900 }), 'roll', stick))).toEqual([-900, 900]);
    expect(rateAt(rates({ rcRate: 210 }), 'roll', 0.5)).toBeCloseTo(355.4, 6);
  });
});

describe('in acro', () => {
  test('it keeps the tilt that it is left at, and answers with the throttle closed', () => {
    const flight = quad();
    fly(flight, 0.2, { roll: 0.5, thrust: 0 }, 'off');
    const { bank } = fly(flight, 0.2, { thrust: 0 }, 'off').pose;
    expect(radToDeg(bank)).toBeCloseTo(37, -0.5);
    expect(fly(flight, 1, { thrust: 0 }, 'off').pose.bank).toBeCloseTo(bank, 2);
  });

  test('the same throttle lifts more near the ground', () => {
    const rise = (height) => fly(quad({ at: [0, height, 0] }), 0.1, { thrust: 0.43 }, 'off').velocity.y;
    expect(rise(0.1) - rise(3)).toBeGreaterThan(0.07);
    expect(Math.abs(rise(1) - rise(3))).toBeLessThan(0.002);
  });

  test('it wobbles as it sinks into its own wash, and not when it moves aside as it sinks', () => {
    const wobble = (aside) => {
      const flight = quad();
      flight.motion.velocity.set(aside, -6, 0);
      return radToDeg(most(flight, 0.4, { thrust: 0.5 }, 'off', ({ spin }) => spin.length()));
    };
    expect(wobble(0)).toBeGreaterThan(30);
    expect(wobble(14)).toBeLessThan(1);
  });
});

describe('with the assist', () => {
  test('angle mode tilts to its limit, holds its height through a dash and a turn, and levels when let go', () => {
    const flight = quad();
    const strayed = ({ pose }) => Math.abs(pose.position.y - 50);
    expect(most(flight, 4, { pitch: -1 }, 'auto', strayed)).toBeLessThan(0.2);
    expect(radToDeg(flight.motion.pose.pitch)).toBeCloseTo(-45, 0);
    expect(most(flight, 2, { pitch: -1, yaw: 0.4 }, 'auto', strayed)).toBeLessThan(0.3);
    const { pose, velocity } = flight.motion;
    expect(Math.abs(radToDeg(Math.atan2(velocity.x, -velocity.z) - pose.heading))).toBeLessThan(12);
    expect(fly(flight, 0.6, {}).pose.v.y).toBeGreaterThan(0.999);
  });

  test('angle mode drifts with the wind, and locked stays within half a metre', () => {
    const drift = (assist) =>
      most(quad({ wind: 10 }), 12, {}, assist, ({ pose }) => Math.hypot(pose.position.x, pose.position.z));
    expect(drift('auto')).toBeGreaterThan(30);
    expect(drift('locked')).toBeLessThan(0.5);
  });

  test.each(['auto', 'locked'])(
    '%s: held down, it sets down gently on a ledge, stays still there, and lifts off again',
    (assist) => {
      const flight = quad({ at: [0.25, 30, 0], world: worldOf(box(0, 0, -5, 0.5, 10, 5)) });
      const fastest = most(flight, 8, { lift: -1 }, assist, ({ pose, velocity }) =>
        pose.position.y < 10.3 ? -velocity.y : 0,
      );
      expect(fastest).toBeLessThan(1.3);
      expect(most(flight, 2, {}, assist, ({ velocity, spin }) => velocity.length() + spin.length())).toBeLessThan(
        0.001,
      );
      expect(flight.motion.pose.position.y).toBeCloseTo(10.07, 1);
      expect(fly(flight, 1, { lift: 1 }, assist).pose.position.y).toBeGreaterThan(14);
    },
  );
});

describe('among solids', () => {
  test('it passes a slot of 0.4 m and not one of 0.3 m', () => {
    const touches = (width) => {
      const flight = quad({ world: worldOf(box(-9, 0, -6, -width / 2, 99, -5), box(width / 2, 0, -6, 9, 99, -5)) });
      fly(flight, 2, { pitch: -1 });
      return flight.touches;
    };
    expect(touches(0.4)).toBe(0);
    expect(touches(0.3)).toBeGreaterThan(0);
  });

  test('a wall at 10 m/s sends it tumbling back and it flies on, and one at 20 m/s breaks it', () => {
    const wall = (z) => worldOf(box(-500, 0, z - 9, 500, 99, z));
    const flight = quad({ heading: 30, world: wall(-8) });
    expect(
      most(
        flight,
        1.8,
        (time) => ({ pitch: time < 1.4 ? -1 : 0 }),
        'auto',
        ({ spin }) => spin.length(),
      ),
    ).toBeGreaterThan(15);
    expect(flight.motion.velocity.z).toBeGreaterThan(0.2);
    expect(fly(flight, 1.5, {}).pose.v.y).toBeGreaterThan(0.99);
    expect(flight.crashes).toBe(0);
    const fast = quad({ world: wall(-100) });
    fly(fast, 7.5, { pitch: -1 });
    expect(fast.crashes).toBe(1);
  });

  test.each(['off', 'auto', 'locked'])('%s: dropped any way up, it ends upright', (assist) => {
    const random = new Random(3);
    for (let i = 0; i < 12; i++) {
      const flight = quad({ at: [0, 0.3, 0] });
      flight.motion.pose
        .cant(i === 0 ? Math.PI : random.between(-3.2, 3.2))
        .tilt(i === 0 ? 0 : random.between(-1.5, 1.5));
      flight.physics.rotors.speeds.fill(0);
      expect(fly(flight, 5, { thrust: 0, lift: -1 }, assist).pose.v.y, `drop ${i}`).toBeGreaterThan(0.97);
    }
  });

  test('however it is thrown about in a small room, it never enters a wall', () => {
    const walls = [
      box(-3, 0, -3, -2, 4, 3),
      box(2, 0, -3, 3, 4, 3),
      box(-3, 0, -3, 3, 4, -2),
      box(-3, 0, 2, 3, 4, 3),
      box(-3, 3, -3, 3, 4, 3),
    ];
    const flight = quad({ at: [0, 1.5, 0], world: worldOf(...walls) });
    const random = new Random(8);
    for (let move = 0; move < 60; move++) {
      const [pitch, roll, yaw, thrust] = [0, 0, 0, 0].map(() => random.between(-1, 1));
      const nearest = most(
        flight,
        0.3,
        { pitch, roll, yaw, thrust: Math.abs(thrust) },
        'off',
        ({ pose }) => -Math.min(pose.position.y, ...walls.map((wall) => distanceToBox(pose.position, wall))),
      );
      expect(-nearest).toBeGreaterThan(0.03);
    }
    expect(flight.touches).toBeGreaterThan(5);
  });
});
