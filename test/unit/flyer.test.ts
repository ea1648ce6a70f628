import fc from 'fast-check';
import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { dampedStep } from '../../src/flight/integrator';
import { flightFrom, fly, radToDeg } from '../support/flying';

const ASSISTS = ['auto', 'off', 'locked'];

function cruising(assist = 'auto') {
  const flight = flightFrom();
  fly(flight, 8, { thrust: 1 }, assist);
  return flight;
}

describe('the damped step', () => {
  test('is the closed form, and v + a·dt with no damping', () => {
    expect(dampedStep(3, 10, 2, 0.7)).toBeCloseTo(5 + (3 - 5) * Math.exp(-1.4), 12);
    expect(dampedStep(3, 10, 0, 0.5)).toBe(8);
    expect(dampedStep(3, 10, 1e-14, 0.5)).toBeCloseTo(8, 10);
  });

  test('gives the same result in one step or many', () => {
    let v = 3;
    for (let i = 0; i < 240; i++) v = dampedStep(v, 10, 2, 1 / 240);
    expect(v).toBeCloseTo(dampedStep(3, 10, 2, 1), 11);
  });
});

describe.each(ASSISTS)('with assist=%s', (assist) => {
  test.each([
    [{ thrust: 1 }, [0, 0, -70]],
    [{ thrust: 0.5 }, [0, 0, -35]],
    [{ thrust: 1, boost: true }, [0, 0, -110]],
    [{ thrust: -1, boost: true }, [0, 0, 35]],
    [{ slide: 1 }, [25, 0, 0]],
    [{ lift: -1 }, [0, -25, 0]],
  ])('holding %o eases up to %o m/s', (controls, velocity) => {
    expect(fly(flightFrom(), 10, controls, assist).velocity.distanceTo(new Vector3(...velocity))).toBeLessThan(0.01);
  });

  test('a turn reaches 90% of 90°/s within 0.3 s', () => {
    const flight = flightFrom();
    expect(radToDeg(-fly(flight, 0.3, { yaw: 1 }, assist).spin.y)).toBeGreaterThan(81);
    expect(radToDeg(-fly(flight, 2, { yaw: 1 }, assist).spin.y)).toBeCloseTo(90, 1);
  });

  test('a full turn drifts under 15° off the nose, with two keys held too', () => {
    for (const steering of [{ yaw: 1 }, { yaw: 1, pitch: 1 }]) {
      fly(cruising(assist), 6, { thrust: 1, ...steering }, assist, ({ velocity, pose }) => {
        expect(180 - radToDeg(velocity.angleTo(pose.n))).toBeLessThan(15);
      });
    }
  });

  test('no input, however wild, makes the state NaN', () => {
    const axis = fc.oneof(fc.double(), fc.constantFrom(Number.NaN, Infinity, -Infinity, 1, -1));
    const controls = fc.record({
      pitch: axis,
      yaw: axis,
      roll: axis,
      thrust: axis,
      slide: axis,
      lift: axis,
      boost: fc.boolean(),
    });
    fc.assert(
      fc.property(fc.constantFrom(-90, 0, 90), fc.array(controls, { minLength: 8, maxLength: 8 }), (pitch, inputs) => {
        const flight = flightFrom({ at: [0, 30, 0], pitch });
        for (const input of inputs) fly(flight, 0.5, input, assist);
        const { pose, velocity, spin } = flight.motion;
        expect([...pose.position, ...pose.orientation, ...velocity, ...spin].every(Number.isFinite)).toBe(true);
      }),
      { seed: 3, numRuns: 40 },
    );
  });
});

test('pitch runs at 90°/s and roll at 180°/s', () => {
  expect(radToDeg(fly(flightFrom(), 2, { pitch: 1 }, 'off').spin.x)).toBeCloseTo(90, 1);
  expect(radToDeg(-fly(flightFrom(), 2, { roll: 1 }, 'off').spin.z)).toBeCloseTo(180, 1);
});

test('released, the flyer coasts for about 2 s and eases to a hover', () => {
  const flight = cruising();
  expect(fly(flight, 1).velocity.length()).toBeGreaterThan(15);
  expect(fly(flight, 1).velocity.length()).toBeLessThan(7);
  expect(fly(flight, 6).velocity.length()).toBeLessThan(0.01);
  expect(flight.motion.pose.position.y).toBe(2000);
});

test('releasing boost eases down and never snaps', () => {
  const flight = flightFrom();
  let last = fly(flight, 8, { thrust: 1, boost: true }).velocity.length();
  fly(flight, 5, { thrust: 1 }, 'auto', ({ velocity }) => {
    expect(last - velocity.length()).toBeLessThan(0.5);
    last = velocity.length();
  });
  expect(last).toBeCloseTo(70, 0);
});

test.each(['auto', 'off'])('pulling through the vertical twice is a clean loop with assist=%s', (assist) => {
  const flight = cruising(assist);
  fly(flight, 8, { thrust: 1, pitch: 1 }, assist, ({ pose }) => {
    expect(pose.u.distanceTo(new Vector3(1, 0, 0))).toBeLessThan(1e-6);
  });
  expect(fly(flight, 2, { thrust: 1 }, assist).pose.n.z).toBeGreaterThan(0.999);
});

test.each([0.2, 0.5, 0.7])('a gentle pull of %d is a clean loop too', (pitch) => {
  const { pose } = fly(cruising(), 4 / pitch, { thrust: 1, pitch, yaw: 0.001 }, 'auto', ({ pose }) => {
    expect(pose.u.x).toBeGreaterThan(0.99);
  });
  expect(pose.n.z).toBeGreaterThan(0.98);
});

test('a loop flown with the mouse a little off line stays a loop', () => {
  fly(cruising(), 8, { thrust: 1, pitch: 0.99, yaw: 0.02 }, 'auto', ({ pose }) => {
    expect(Math.abs(radToDeg(Math.asin(pose.u.y)))).toBeLessThan(5);
  });
});

describe('assist=auto', () => {
  test.each([[{ thrust: 1 }], [{ thrust: 1, boost: true }]])(
    'a full level turn with %o banks, and holds its height within 2 m',
    (power) => {
      const flight = flightFrom();
      fly(flight, 5, power);
      const level = ({ pose }) => expect(Math.abs(pose.position.y - 2000)).toBeLessThan(2);
      expect(radToDeg(fly(flight, 10, { ...power, yaw: 1 }, 'auto', level).pose.bank)).toBeGreaterThan(20);
      fly(flight, 10, power, 'auto', level);
    },
  );

  test('a slalom holds its height within 2 m', () => {
    fly(
      cruising(),
      20,
      (time) => ({ thrust: 1, yaw: Math.sign(Math.sin(2 * time)) }),
      'auto',
      ({ pose }) => {
        expect(Math.abs(pose.position.y - 2000)).toBeLessThan(2);
      },
    );
  });

  test.each([0.5, 2, 6])('after the mouse circles for a minute at %d rad/s, the horizon comes back level', (rate) => {
    const flight = flightFrom({ at: [0, 9000, 0] });
    fly(flight, 60, (time) => ({ thrust: 1, yaw: Math.cos(rate * time), pitch: Math.sin(rate * time) }));
    expect(Math.abs(radToDeg(fly(flight, 5, { thrust: 1 }).pose.bank))).toBeLessThan(0.5);
  });

  test('a held roll goes all the way round with the nose steady', () => {
    const flight = cruising();
    expect(Math.abs(radToDeg(fly(flight, 1.1, { thrust: 1, roll: 1 }).pose.bank))).toBeGreaterThan(175);
    expect(fly(flight, 1, { thrust: 1, roll: 1 }).pose.n.z).toBeCloseTo(1, 9);
  });

  test('upside down, steering right still moves the nose to the right of the picture', () => {
    const flight = flightFrom();
    const right = flight.motion.pose.cant(Math.PI).u.clone();
    expect(-fly(flight, 0.2, { yaw: 1 }).pose.n.dot(right)).toBeGreaterThan(0.1);
  });
});

test('assist=off leaves a bank alone, and yaws about the banked axis', () => {
  const flight = flightFrom();
  fly(flight, 0.25, { roll: 1 }, 'off');
  expect(radToDeg(fly(flight, 5, {}, 'off').pose.bank)).toBeCloseTo(45, 1);
  expect(radToDeg(fly(flight, 0.6, { yaw: 1 }, 'off').pose.pitch)).toBeLessThan(-20);
});

test('assist=locked keeps the horizon level and the pitch within 60°', () => {
  const flight = flightFrom();
  const steering = (time) => ({ thrust: 1, roll: 1, yaw: Math.sin(3 * time), pitch: Math.sign(Math.sin(0.8 * time)) });
  let steepest = 0;
  fly(flight, 20, steering, 'locked', ({ pose }) => {
    expect(Math.abs(radToDeg(pose.bank))).toBeLessThan(1);
    steepest = Math.max(steepest, Math.abs(radToDeg(pose.pitch)));
  });
  expect(steepest).toBeGreaterThan(55);
  expect(steepest).toBeLessThan(61);
});
