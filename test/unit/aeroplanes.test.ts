import { readFileSync } from 'node:fs';
import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { AIRFRAME as AEROBAT } from '../../src/crafts/aerobat/airframe';
import { AIRFRAME as TRAINER } from '../../src/crafts/trainer/airframe';
import { dragCoefficient, liftCoefficient } from '../../src/flight/aeroplane/wing';
import { densityAt } from '../../src/flight/density';
import { Random } from '../../src/world/random';
import { FIGURES, stallSpeed } from '../flight-test/figures';
import { KNOT, Pilot } from '../flight-test/pilot';
import { tableOf } from '../flight-test/table';
import { degToRad, flightFrom, fly, radToDeg } from '../support/flying';

const G = 9.81;
const HIGH = { at: [0, 2500, 0] };
const energyOf = ({ pose, velocity }) => G * pose.position.y + velocity.lengthSq() / 2;
const turnedBetween = (from, to) => Math.atan2(from.x * to.z - from.z * to.x, from.x * to.x + from.z * to.z);

test('the air thins as the standard atmosphere does', () => {
  expect([0, 1000, 4000].map(densityAt)).toEqual([1.225, 1.1117, 0.8194].map((density) => expect.closeTo(density, 3)));
});

test.each(Object.entries({ trainer: TRAINER, aerobat: AEROBAT }))(
  "the %s's lift and drag are smooth at every angle, and lift peaks at the stall",
  (_, frame) => {
    const angles = Array.from({ length: 3601 }, (_, i) => degToRad(i / 10 - 180));
    const lifts = angles.map((alpha) => liftCoefficient(frame, alpha, 0));
    const drags = angles.map((alpha, i) => dragCoefficient(frame, alpha, lifts[i], 0, 1));
    for (const curve of [lifts, drags])
      expect(Math.max(...curve.map((value, i) => Math.abs(value - curve.at(i - 1))))).toBeLessThan(0.02);
    expect(Math.min(...drags)).toBeGreaterThan(0.02);
    expect(angles[lifts.indexOf(Math.max(...lifts))]).toBeCloseTo(frame.lift.stallAngle, 2);
    expect(Math.max(...lifts)).toBeCloseTo(frame.lift.most, 3);
  },
);

describe.each(['trainer', 'aerobat'])('the %s', (craft) => {
  test.each(FIGURES[craft].filter((figure) => figure[4]))(
    '%s is as published',
    (_what, _unit, measure, published, allowed) => {
      expect(Math.abs(measure() / published - 1)).toBeLessThan(allowed);
    },
  );

  test('has the table in the docs that the flight test prints', () => {
    expect(readFileSync('docs/maintainers/aeroplane-model.md', 'utf8')).toContain(tableOf(craft));
  });

  test.each([30, 50])('turns level at %d° of bank at the rate g·tan(bank)/V', (degrees) => {
    const pilot = new Pilot(craft);
    const turn = () => ({ ...pilot.along(0, degToRad(degrees)), thrust: 0.8 });
    pilot.fly(30, turn);
    const before = pilot.motion.velocity.clone();
    const { velocity, pose } = pilot.fly(1, turn);
    expect(turnedBetween(before, velocity) / ((G * Math.tan(pose.bank)) / velocity.length())).toBeCloseTo(1, 1);
    expect(radToDeg(pose.bank)).toBeCloseTo(degrees, -1);
  });

  test('stalls faster in a turn, by the root of the load factor', () => {
    const [level, banked] = [stallSpeed(craft), stallSpeed(craft, { bank: degToRad(50) })];
    expect(banked.load).toBeGreaterThan(1.3);
    expect(banked.knots / level.knots / Math.sqrt(banked.load / level.load)).toBeCloseTo(1, 1);
  });

  test('bleeds speed in a hard turn', () => {
    const [straight, turning] = [0, degToRad(66)].map((bank) => {
      const pilot = new Pilot(craft);
      return pilot.fly(12, () => ({ ...pilot.along(0, bank), thrust: pilot.flight.levers.throttle })).velocity.length();
    });
    expect(turning).toBeLessThan(straight - 10 * KNOT);
  });

  test('has softer controls when slow', () => {
    const [slow, fast] = [true, false].map(
      (isLanding) => -fly(flightFrom({ craft, isLanding }), 0.6, { roll: 1 }, 'off').spin.z,
    );
    expect(slow).toBeGreaterThan(0);
    expect(slow).toBeLessThan(0.7 * fast);
  });

  test('drops its nose at the stall with the stick held back, and recovers when unloaded', () => {
    const pilot = new Pilot(craft, HIGH);
    const { aero, frame } = pilot.physics;
    pilot.until(
      () => aero.alpha > frame.lift.stallAngle,
      () => ({ ...pilot.along(0), thrust: 0 }),
    );
    const atStall = pilot.motion.pose.pitch;
    let lowest = atStall;
    pilot.fly(5, { pitch: 1 }, ({ pose }) => {
      lowest = Math.min(lowest, pose.pitch);
    });
    expect(radToDeg(atStall - lowest)).toBeGreaterThan(12);
    expect(aero.alpha).toBeGreaterThan(frame.lift.stallAngle);
    pilot.fly(2, {});
    expect(Math.abs(aero.alpha)).toBeLessThan(0.5 * frame.lift.stallAngle);
    // A harder pull out of the dive would stall it again.
    pilot.fly(6, () => ({ ...pilot.stick(Math.min(0.15, -pilot.path)), thrust: 1 }));
    pilot.fly(6, () => ({ ...pilot.along(0), thrust: 1 }));
    expect(Math.abs(radToDeg(pilot.path))).toBeLessThan(2);
  });

  test('hands off, starts trimmed, and after a nudge its slow pitch oscillation dies away', () => {
    const flight = flightFrom({ craft, at: [0, 1000, 0] });
    const cruise = { thrust: flight.levers.throttle };
    expect(fly(flight, 20, cruise, 'off').pose.position.y).toBeCloseTo(1000, 0);
    fly(flight, 1, { ...cruise, pitch: 0.12 }, 'off');
    const [first, last] = [0, 1, 2, 3]
      .map(() => {
        const climbs = [];
        fly(flight, 45, cruise, 'off', ({ velocity }) => climbs.push(velocity.y));
        return { up: Math.max(...climbs), down: -Math.min(...climbs) };
      })
      .toSpliced(1, 2);
    expect(Math.min(first.up, first.down)).toBeGreaterThan(1);
    expect(Math.max(last.up, last.down)).toBeLessThan(0.2 * first.up);
  });

  test('with the engine idle, never gains energy, whatever the stick does', () => {
    const random = new Random(14);
    const flight = flightFrom({ craft, at: [0, 6000, 0] });
    const withSpin = (motion) =>
      energyOf(motion) + motion.spin.clone().multiply(motion.spin).dot(flight.physics.inertiaPerMass) / 2;
    let last = withSpin(fly(flight, 1, {}, 'off'));
    for (let move = 0; move < 60; move++) {
      const controls = { pitch: random.between(-1, 1), roll: random.between(-1, 1), yaw: random.between(-1, 1) };
      for (let tenth = 0; tenth < 10; tenth++) {
        const now = withSpin(fly(flight, 0.1, controls, 'off'));
        expect(now).toBeLessThan(last);
        last = now;
      }
    }
  });

  test.each(['off', 'auto'])(
    'comes through ten minutes of wild input, tail slides and spins included, with assist=%s',
    (assist) => {
      const random = new Random(15);
      const flight = flightFrom({ craft, at: [0, 3000, 0], pitch: 90 });
      const { aero, frame } = flight.physics;
      const seen = { fastest: 0, spin: 0, backward: false, stalledTurning: 0 };
      const watch = ({ velocity, spin }) => {
        seen.fastest = Math.max(seen.fastest, velocity.length());
        seen.spin = Math.max(seen.spin, spin.length());
        seen.backward ||= Math.abs(aero.alpha) > 2.5;
        if (aero.alpha > frame.lift.stallAngle && spin.length() > 1) seen.stalledTurning++;
      };
      // Straight up with no lift, until it falls back on its tail.
      fly(
        flight,
        12,
        () => ({ pitch: 3 * (-frame.lift.atZero / frame.lift.slope - aero.alpha) - flight.motion.spin.x }),
        'off',
        watch,
      );
      fly(flight, 10, { pitch: 1, yaw: 1 }, 'off', watch);
      flight.simulation.air.wind = 12;
      const axis = () => random.pick([-1, 1, 0, random.between(-1, 1)]);
      while (flight.time < 600) {
        const controls = { pitch: axis(), roll: axis(), yaw: axis(), thrust: axis(), flaps: axis(), trim: axis() };
        const before = energyOf(flight.motion);
        const [seconds, crashes] = [random.between(0.2, 6), flight.crashes + Number(!!flight.wreck)];
        fly(flight, seconds, controls, assist, watch);
        // No more than the engine gives, with room for what the wind can add.
        if (flight.crashes === crashes && before > 0)
          expect(energyOf(flight.motion) - before).toBeLessThan((seconds * frame.engine.power) / frame.mass + 1500);
        if (flight.motion.pose.position.y < 900) flight.motion.pose.position.y += 2500;
      }
      const terminalSpeed = Math.sqrt((2 * frame.mass * G) / (densityAt(5000) * frame.area * frame.drag.parasite));
      // At that spin a wing tip moves at half the greatest airspeed.
      // NaN would fail both comparisons.
      expect(seen.fastest).toBeLessThan(terminalSpeed);
      expect(seen.spin).toBeLessThan(seen.fastest / frame.span);
      expect(seen.backward).toBe(true);
      expect(seen.stalledTurning).toBeGreaterThan(60);
    },
  );

  describe('with assist=auto', () => {
    test('a held stick is a level, coordinated, banked turn, and letting go rolls out', () => {
      const flight = flightFrom({ craft, at: [0, 500, 0] });
      const { pose } = fly(flight, 15, { thrust: 1, roll: 1 }, 'auto', ({ pose }) => {
        expect(Math.abs(pose.position.y - 500)).toBeLessThan(8);
        expect(Math.abs(radToDeg(flight.physics.aero.slip))).toBeLessThan(3);
      });
      expect(radToDeg(pose.bank)).toBeGreaterThan(50);
      expect(Math.abs(radToDeg(fly(flight, 4, { thrust: 1 }).pose.bank))).toBeLessThan(1);
    });

    test('letting go holds the path, through a change of power and flap', () => {
      const flight = flightFrom({ craft, at: [0, 1500, 0] });
      const pathOf = ({ velocity }) => radToDeg(Math.asin(velocity.y / velocity.length()));
      fly(flight, 1, { thrust: 0.5, pitch: -0.2 });
      const held = pathOf(fly(flight, 2, { thrust: 0.5 }));
      expect(held).toBeLessThan(-2);
      fly(flight, 12, { thrust: 0.25, flaps: 1 }, 'auto', (motion) =>
        expect(Math.abs(pathOf(motion) - held)).toBeLessThan(1),
      );
    });

    test.each([0, 0.7, 1])('no held pull at throttle %d, banked or not, stalls or overloads it', (thrust) => {
      for (const [pitch, roll] of [
        [0.1, 0],
        [0.25, 0],
        [0.6, 0],
        [1, 0],
        [0.6, 1],
        [1, 1],
      ]) {
        const flight = flightFrom({ craft, ...HIGH });
        const { aero, frame } = flight.physics;
        const most = { alpha: 0, load: 0 };
        fly(flight, 40, { thrust, roll, pitch }, 'auto', () => {
          most.alpha = Math.max(most.alpha, Math.abs(aero.alpha) / frame.lift.stallAngle);
          most.load = Math.max(most.load, flight.physics.load / frame.loadLimit);
        });
        expect(Math.max(most.alpha, most.load), `pitch ${pitch}, roll ${roll}`).toBeLessThan(1);
      }
    });

    test('hands off with the engine idle, it glides and does not stall', () => {
      const flight = flightFrom({ craft, ...HIGH });
      const { pose } = fly(flight, 90, {}, 'auto', () =>
        expect(flight.physics.aero.alpha).toBeLessThan(0.84 * flight.physics.frame.lift.stallAngle),
      );
      expect(pose.position.y).toBeGreaterThan(2000);
    });

    test('works only by the surfaces: played back with no assist, they give the same flight', () => {
      const [assisted, plain] = [0, 1].map(() => flightFrom({ craft, ...HIGH }));
      const { surfaces } = assisted.physics;
      const neutral = surfaces.elevator;
      fly(assisted, 6, { thrust: 1, roll: 0.7, pitch: 0.3 }, 'auto', () => {
        const pitch = (surfaces.elevator - neutral) / (1 - Math.sign(surfaces.elevator - neutral) * neutral);
        fly(plain, 1 / 120, { thrust: 1, pitch, roll: surfaces.aileron, yaw: surfaces.rudder }, 'off');
      });
      expect(plain.motion.pose.position.distanceTo(assisted.motion.pose.position)).toBeLessThan(1e-6);
    });
  });

  test('in a wind it flies crabbed, and gusts jostle it', () => {
    const flight = flightFrom({ craft, at: [0, 500, 0], wind: 10 });
    const loads = [];
    const { pose } = fly(flight, 30, { thrust: 0.7 }, 'auto', () => loads.push(flight.physics.load));
    // It starts with its nose into the wind, which comes from the right, by just enough to hold its track.
    expect(radToDeg(pose.heading)).toBeGreaterThan(5);
    expect(Math.abs(pose.position.x)).toBeLessThan(0.03 * -pose.position.z);
    expect(Math.max(...loads) - Math.min(...loads)).toBeGreaterThan(0.02);
  });

  test('near the ground it loses less energy than aloft', () => {
    const [low, high] = [2.4, 60].map((height) => {
      const flight = flightFrom({ craft, at: [0, height, 0], isLanding: true });
      return energyOf(flight.motion) - energyOf(fly(flight, 3, { flaps: flight.levers.flaps }));
    });
    expect(low).toBeLessThan(0.95 * high);
  });
});

test.each([
  ['off', 0.45],
  ['auto', 0.7],
  ['auto', 0.4],
])('with assist=%s and a pull of %d the aerobat loops cleanly, twice', (assist, pitch) => {
  const flight = flightFrom({ craft: 'aerobat', at: [0, 800, 0] });
  let turned = 0;
  while (turned < 4 * Math.PI && flight.time < 60) {
    const { spin, pose } = flight.motion;
    // With no assist, the pilot must hold the loop straight against the propeller.
    const straight = assist === 'off' ? { roll: spin.z - 30 * pose.v.x, yaw: spin.y + 30 * pose.n.x } : {};
    fly(flight, 1 / 120, { thrust: 1, pitch, ...straight }, assist);
    turned += spin.x / 120;
    expect(pose.u.distanceTo(new Vector3(1, 0, 0))).toBeLessThan(0.01);
  }
  expect(flight.time).toBeLessThan(45);
  expect(flight.crashes).toBe(0);
});

test('stalled with full rudder, the aerobat spins, and with the controls centred it stops', () => {
  const pilot = new Pilot('aerobat', HIGH);
  const { aero, frame } = pilot.physics;
  pilot.until(
    () => aero.alpha > frame.lift.stallAngle,
    () => ({ ...pilot.along(0), thrust: 0 }),
  );
  pilot.fly(4, { pitch: 1, yaw: 1 });
  const { pose, spin } = pilot.motion;
  expect(pilot.mean(6, { pitch: 1, yaw: 1 }, () => -pose.toWorld(spin.clone()).y)).toBeGreaterThan(1.2);
  expect(aero.alpha).toBeGreaterThan(frame.lift.stallAngle);
  expect(pilot.fly(4, {}).spin.length()).toBeLessThan(0.3);
});
