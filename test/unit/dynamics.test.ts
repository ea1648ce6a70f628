import { readFileSync } from 'node:fs';
import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { AIRFRAME } from '../../src/crafts/trainer/airframe';
import { Aerodynamics } from '../../src/flight/aeroplane/aerodynamics';
import { Airflow } from '../../src/flight/aeroplane/airflow';
import { COMPARISON } from '../flight-test/comparison';
import { atStall, heldStall } from '../flight-test/dynamics';
import { oscillationIn, timeConstantIn } from '../flight-test/fit';
import { comparisonTable } from '../flight-test/table';
import { flightFrom, fly, radToDeg } from '../support/flying';

const PARKED = { at: [0, 1, 0] };
const turnOf = ({ heading }) => radToDeg(Math.atan2(Math.sin(heading), Math.cos(heading)));

test('the fits find the modes that a signal was made from', () => {
  const sampled = (signal) => Array.from({ length: 100 }, (_, i) => [i / 10, signal(i / 10)]);
  // A decay of 0.6 and a rate of 0.8 are a natural frequency of 1.
  const swing = oscillationIn(
    sampled((t) => 5 + 0.1 * t + Math.exp(-0.6 * t) * Math.sin(0.8 * t + 1)),
    5,
  );
  expect([swing.frequency, swing.damping]).toEqual([expect.closeTo(1, 2), expect.closeTo(0.6, 2)]);
  expect(
    timeConstantIn(
      sampled((t) => 2 + Math.exp(-t / 3)),
      1,
      [() => 1],
    ),
  ).toBeCloseTo(3, 2);
});

describe('the trainer', () => {
  test.each(COMPARISON.filter((row) => row[4]))('%s is near JSBSim’s', (_what, _unit, measure, target, limit) => {
    const value = measure();
    expect(limit.holds(value, target), `${value} is not within ${limit.text} of ${target}`).toBe(true);
  });

  test('has the comparison in the docs that the flight test prints', () => {
    expect(readFileSync('docs/maintainers/aeroplane-model.md', 'utf8')).toContain(comparisonTable());
  });

  test.each([0.02, -0.02])('held in a stall with %d of rudder, mushes as JSBSim’s does', (rudder) => {
    const { noseDrop, bank, lost } = heldStall(rudder);
    expect(Math.abs(noseDrop - 15)).toBeLessThan(4);
    expect(bank).toBeLessThan(6);
    expect(Math.abs(lost - 118)).toBeLessThan(18);
  });

  test.each([
    [0.7, 0],
    [0.85, 0],
    [1, 1],
  ])('held in a stall by a pull of %d at throttle %d, with no rudder, does not spin', (pitch, thrust) => {
    const pilot = atStall();
    let steepest = 0;
    pilot.fly(8, { pitch, thrust }, ({ pose }) => {
      steepest = Math.max(steepest, Math.abs(radToDeg(pose.bank)));
    });
    expect(steepest).toBeLessThan(45);
  });
});

test('with no engine, the air meets an airframe evenly, whatever the throttle', () => {
  const engine = { ...AIRFRAME.engine, power: 0, rpm: { idle: 0, standing: 0, most: 0 } };
  const aero = new Aerodynamics({ ...AIRFRAME, engine });
  const flow = Object.assign(new Airflow(), { power: 1 });
  flow.velocity.set(0, -4, -30);
  aero.update(flow);
  expect([aero.moment.y, aero.moment.z]).toEqual([expect.closeTo(0), expect.closeTo(0)]);
});

describe.each(['trainer', 'aerobat'])('the %s', (craft) => {
  test('is rigged to cruise straight with hands off', () => {
    const flight = flightFrom({ craft, at: [0, 150, 0] });
    const { pose } = fly(flight, 30, { thrust: flight.levers.throttle }, 'off');
    expect(Math.max(Math.abs(turnOf(pose)), Math.abs(radToDeg(pose.bank)))).toBeLessThan(1);
  });

  test('slow and at full power, pulls to the left unless it is assisted', () => {
    const [off, ...assisted] = ['off', 'auto', 'locked'].map(
      (assist) => fly(flightFrom({ craft, isLanding: true }), 6, { thrust: 1 }, assist).pose,
    );
    expect(turnOf(off)).toBeLessThan(-5);
    expect(radToDeg(off.bank)).toBeLessThan(-5);
    for (const pose of assisted) expect(Math.abs(turnOf(pose)) + Math.abs(radToDeg(pose.bank))).toBeLessThan(0.3);
  });

  test('swings left on the take-off roll unless it is assisted', () => {
    const [off, ...assisted] = ['off', 'auto', 'locked'].map((assist) => {
      const flight = flightFrom({ craft, ...PARKED });
      while (flight.physics.indicatedSpeed < 28 && flight.time < 40) fly(flight, 0.1, { thrust: 1 }, assist);
      return flight.motion.pose;
    });
    expect(turnOf(off)).toBeLessThan(-5);
    for (const { position } of assisted) expect(Math.abs(position.x)).toBeLessThan(1.5);
  });

  test.each([
    ['taxiing', 8, { thrust: 0.1 }],
    ['taking off', 24, { thrust: 1 }],
    ['rolling out', 28, { flaps: 1 }],
    ['braking', 28, { flaps: 1, brake: 1 }],
  ])('%s with the assist, turns at full sideways and does not skid', (_, speed, controls) => {
    const flight = flightFrom({ craft, ...PARKED });
    const { flaps = 0 } = controls;
    while (flight.motion.velocity.length() < speed && flight.time < 40) fly(flight, 0.1, { thrust: 1, flaps });
    const axle = new Vector3(...flight.physics.frame.wheels.main).setX(0);
    let slip = 0;
    const { pose } = fly(flight, 3, { ...controls, roll: 1 }, 'auto', ({ pose, velocity, spin }) => {
      const { x, z } = pose.toLocal(velocity.clone()).add(spin.clone().cross(axle));
      slip = Math.max(slip, Math.abs(radToDeg(Math.atan2(x, -z))));
    });
    expect(slip).toBeLessThan(1.5);
    expect(turnOf(pose)).toBeGreaterThan(8);
  });
});
