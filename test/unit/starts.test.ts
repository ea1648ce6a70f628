import fc from 'fast-check';
import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { CRAFT_NAMES, craftNamed } from '../../src/crafts/catalogue';
import { NEUTRAL } from '../../src/flight/controls';
import { City } from '../../src/world/city';
import { degToRad, flightOf, fly } from '../support/flying';
import { attemptAt, play } from '../support/playing';

const city = new City('Northlight');
const handsOff = ({ levers, craft }) => ({
  thrust: craft.scheme.rotors?.hover ?? levers.throttle,
  flaps: levers.flaps,
});

/** The seconds from each start or resume to the crash that ended it. */
function spells(options, seconds) {
  const game = attemptAt({ city, mode: 'free', ...options });
  const lengths = [];
  let since = 0;
  play(
    game,
    ({ player: flight }) => {
      if (flight.wreck && since !== undefined) lengths.push(flight.time - since);
      since = flight.wreck ? undefined : (since ?? flight.time);
      return handsOff(flight);
    },
    seconds,
  );
  return lengths;
}

test.each([
  [{ x: 455, y: 9, z: -548 }, 250, 0],
  [{ x: 0, y: 20, z: 0 }, 75, -5],
])('a trainer at %o, left alone, flies 3 s from its start and 7 s from each resume', (at, heading, pitch) => {
  const place = { at, heading: degToRad(heading), pitch: degToRad(pitch) };
  const [first = Infinity, ...later] = spells({ craft: 'trainer', place }, 40);
  expect(first).toBeGreaterThan(3);
  expect(Math.min(...later)).toBeGreaterThan(6.9);
});

test('every low start downtown, and every resume, leaves 3 s of flight', () => {
  const start = fc.record({
    craft: fc.constantFrom(...CRAFT_NAMES),
    assist: fc.constantFrom('auto', 'locked', 'off'),
    wind: fc.constantFrom(0, 12),
    place: fc.record({
      at: fc.record({ x: fc.integer({ min: -700, max: 700 }), y: fc.nat(90), z: fc.integer({ min: -1400, max: 200 }) }),
      heading: fc.nat(359).map(degToRad),
      pitch: fc.oneof(fc.constant(0), fc.integer({ min: -90, max: 90 }).map(degToRad)),
    }),
  });
  let crashes = 0;
  fc.assert(
    fc.property(start, (options) => {
      const lengths = spells(options, 12);
      crashes += lengths.length;
      expect(Math.min(...lengths)).toBeGreaterThan(3);
    }),
    { seed: 7, numRuns: 120, unbiased: true },
  );
  expect(crashes).toBeGreaterThan(10);
});

test('a start with room ahead is left where the link put it', () => {
  const { wasLifted, player } = attemptAt({
    city,
    craft: 'trainer',
    mode: 'free',
    place: { at: { x: 0, y: 700, z: 0 } },
  });
  expect(wasLifted).toBe(false);
  expect(player.motion.pose.position.toArray()).toEqual([0, 700, 0]);
});

test.each(['trainer', 'aerobat'])('the %s, left alone at the coast’s own start, holds its height', (craft) => {
  const attempt = attemptAt({ city: new City('Northlight', 'coast'), craft, mode: 'free' });
  const { position } = attempt.player.motion.pose;
  const height = position.y;
  play(attempt, ({ player }) => handsOff(player), 8);
  expect(Math.abs(attempt.player.motion.pose.position.y - height)).toBeLessThan(3);
});

// A craft that soars is never put back.
describe.each(CRAFT_NAMES.filter((name) => !craftNamed(name).soars))('in a race, the %s', (craft) => {
  test('is put back at every gate, or a little behind it, with 3 s of flight', () => {
    const race = attemptAt({ city, craft, mode: 'race', course: 6 });
    const flight = flightOf(race);
    expect(flight.motion.pose.position.distanceTo(race.challenge.line.points[0])).toBe(0);
    for (const [i, { position }] of race.gates.slice(0, -1).entries()) {
      race.referee.next = i + 1;
      flight.recovery.resume();
      const back = flight.motion.pose.position.distanceTo(new Vector3(...position));
      fly(flight, 3, { ...NEUTRAL, ...handsOff(flight) });
      expect(flight.crashes, `from gate ${i + 1}`).toBe(0);
      expect(back).toBeLessThanOrEqual(craft === 'flyer' ? 0 : 330);
    }
  });
});
