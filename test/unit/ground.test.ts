import { describe, expect, test } from 'vitest';
import { NEUTRAL } from '../../src/flight/controls';
import { finalOf } from '../../src/sim/final';
import { City } from '../../src/world/city';
import { DEFAULT_CITY } from '../../src/world/name';
import { nearestAirfield } from '../../src/world/river/airfields';
import { box, flightFrom, flightOf, fly, radToDeg, worldOf } from '../support/flying';
import { attemptAt } from '../support/playing';

const city = new City(DEFAULT_CITY);
const { runway } = nearestAirfield(city.character, 0, 0);
const CENTRELINE = (runway.minZ + runway.maxZ) / 2;
const PARKED = { at: [0, 1, 0] };

describe.each(['trainer', 'aerobat'])('the %s', (craft) => {
  test.each([
    ['the ground', worldOf(), 0, 0, 0],
    ['a roof', worldOf(box(-30, 0, -30, 30, 80, 30)), 80, 0, 0],
    ['the ground, braked, in a gale', worldOf(), 0, 12, 1],
  ])('parked on %s stays still', (_, world, floor, wind, brake) => {
    for (const assist of ['off', 'auto']) {
      const flight = flightFrom({ craft, world, wind, at: [0, floor + 1, 0] });
      const start = flight.motion.pose.position.clone();
      const { pose, velocity } = fly(flight, 120, { brake }, assist);
      expect(pose.position.distanceTo(start)).toBeLessThan(wind ? 0.02 : 1e-6);
      expect(velocity.length()).toBeLessThan(0.005);
      expect(flight.scrape).toBe(0);
      expect(flight.crashes).toBe(0);
    }
  });

  test('taxis, steers by rudder (or with the assist, by the stick) without tipping, and brakes to a stop', () => {
    for (const [assist, steering] of [
      ['off', { yaw: 1 }],
      ['auto', { roll: 1 }],
    ]) {
      const flight = flightFrom({ craft, ...PARKED });
      while (flight.motion.velocity.length() < 8) fly(flight, 0.1, { thrust: 0.5 }, assist);
      const { pose } = fly(flight, 3, steering, assist, ({ pose }) =>
        expect(Math.abs(radToDeg(pose.bank))).toBeLessThan(6),
      );
      expect(radToDeg(pose.heading)).toBeGreaterThan(30);
      expect(radToDeg(pose.heading)).toBeLessThan(180);
      expect(fly(flight, 9, { brake: 1 }, assist).velocity.length()).toBeLessThan(0.01);
    }
  });

  test('with the assist, takes off at full throttle and a held pull, with no tail strike', () => {
    const flight = flightFrom({ craft, ...PARKED });
    while (flight.motion.pose.position.y < 15 && flight.time < 60)
      fly(flight, 0.1, { thrust: 1, pitch: 0.7 }, 'auto', () => expect(flight.scrape).toBe(0));
    expect(flight.time).toBeLessThan(60);
    expect(flight.crashes).toBe(0);
  });

  test('with the assist, a take-off climbs away when the stick is let go just off the ground', () => {
    const flight = flightFrom({ craft, ...PARKED });
    const { position } = flight.motion.pose;
    while (position.y < 1.8 && flight.time < 60)
      fly(flight, 0.05, { thrust: 1, pitch: Number(flight.physics.indicatedSpeed > 26) });
    fly(flight, 10, { thrust: 1 }, 'auto', () => expect(flight.physics.gear.isDown).toBe(false));
    expect(position.y).toBeGreaterThan(6);
  });

  test('lands on a long roof, and stops on it', () => {
    const flight = flightFrom({
      craft,
      world: worldOf(box(-20, 0, -900, 20, 100, -20)),
      at: [0, 106, 0],
      pitch: -2,
      isLanding: true,
    });
    while (!flight.arrival && flight.time < 30) fly(flight, 0.1, { flaps: 1, thrust: 0.2 });
    const { pose, velocity } = fly(flight, 25, { brake: 1 });
    expect(flight.crashes).toBe(0);
    expect(velocity.length()).toBeLessThan(0.01);
    expect(pose.position.y).toBeCloseTo(101.1, 0);
  });

  test('from the start on final, left alone, follows the glide path down to the aiming point', () => {
    const game = attemptAt({ city, craft, start: 'final' });
    const { pose, velocity } = game.player.motion;
    const { throttle: thrust, flaps } = game.player.levers;
    const { height, long } = finalOf(city.geography, pose.position, velocity);
    expect(radToDeg(Math.atan2(height, -long))).toBeCloseTo(3, 0);
    while (!game.touchdown && game.player.time < 60) game.advance(0.1, { ...NEUTRAL, thrust, flaps });
    expect(game.player.crashes).toBe(0);
    expect(game.touchdown.sinkRate).toBeCloseTo(2, 0);
    expect(Math.hypot(game.touchdown.runway.long, game.touchdown.runway.offCentre)).toBeLessThan(60);
  });

  test.each([
    ['a hard arrival', { at: [0, 12, 0], pitch: -10, isLanding: true }],
    [
      'a soft one on water',
      { at: [0, 4, 0], pitch: -1.5, isLanding: true, world: { ...worldOf(), isWater: () => true } },
    ],
  ])('%s is a crash', (_, start) => {
    const flight = flightFrom({ craft, ...start });
    fly(flight, 4, { thrust: flight.levers.throttle, flaps: flight.levers.flaps });
    expect(flight.crashes).toBeGreaterThan(0);
  });

  test('a lamp post is hit anywhere along the wing, and missed just past its tip', () => {
    const half = flightFrom({ craft }).physics.frame.span / 2;
    for (let x = -half - 1.03; x < half + 1; x += 0.11) {
      const flight = flightFrom({
        craft,
        at: [0, 50, 0],
        world: worldOf(box(x - 0.12, 0, -20.25, x + 0.12, 100, -20)),
      });
      fly(flight, 0.7, { thrust: 1 });
      if (Math.abs(Math.abs(x) - half) > 0.13) expect(flight.crashes, `at ${x}`).toBe(Number(Math.abs(x) < half));
    }
  });

  test('a tail that touches scrapes, and stays out of the ground', () => {
    const flight = flightFrom({ craft, ...PARKED });
    let [scraped, lowest] = [0, Infinity];
    const tail = flight.physics.hull.toSorted((a, b) => b.place.z - a.place.z)[0];
    const watch = ({ pose }) => {
      scraped = Math.max(scraped, flight.scrape);
      lowest = Math.min(lowest, pose.toWorld(tail.place.clone()).y + pose.position.y - tail.radius);
    };
    while (flight.motion.pose.position.y < 3 && flight.time < 40)
      fly(flight, 0.1, { thrust: 1, pitch: 1 }, 'off', watch);
    expect(scraped).toBeGreaterThan(0.2);
    expect(lowest).toBeGreaterThan(-0.06);
  });

  test('after a crash it resumes in the air, trimmed, with room to fly on', () => {
    const flight = flightFrom({ craft, at: [0, 100, 0], world: worldOf(box(-150, 0, -700, 150, 400, -650)) });
    while (!flight.wreck) fly(flight, 0.1, { thrust: 1 });
    fly(flight, 2, { thrust: 0.7 });
    expect(flight.physics.indicatedSpeed).toBeCloseTo(flight.physics.frame.speeds.cruise, -1);
    fly(flight, 6, { thrust: 0.7 });
    expect(flight.crashes).toBe(1);
  });
});

describe.each(['trainer', 'aerobat'])('starting the %s', (craft) => {
  const flying = (place, start = 'air') => attemptAt({ city, craft, place, start });

  test('on the runway by its coordinates parks it with no notice, and on water starts it in the air', () => {
    const parked = flying({ at: { x: 0, y: 0, z: CENTRELINE } });
    expect(parked.wasLifted).toBe(false);
    expect(parked.player.instruments.isOnGround).toBe(true);
    const afloat = flying({ at: { x: 200, y: 0, z: 60 }, heading: 1.6 });
    fly(flightOf(afloat), 1);
    expect(city.isWater(200, 60)).toBe(true);
    expect(afloat.wasLifted).toBe(true);
    expect(afloat.player.crashes).toBe(0);
  });

  test('after a crash on the approach sets it up to land again', () => {
    const flight = flightOf(flying({}, 'final'));
    const { throttle: thrust, flaps } = flight.levers;
    fly(flight, 30, { thrust, flaps });
    while (!flight.wreck) fly(flight, 0.1, { flaps, pitch: -0.4 });
    while (flight.wreck) fly(flight, 0.05);
    expect(flight.physics.indicatedSpeed).toBeCloseTo(flight.physics.frame.speeds.approach, 0);
    expect(flight.levers.flaps).toBe(flaps);
  });
});
