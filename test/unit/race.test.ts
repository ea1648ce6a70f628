import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { beats } from '../../src/challenges/catalogue';
import { courseKey } from '../../src/challenges/run';
import { STEP } from '../../src/core/constants';
import { NEUTRAL } from '../../src/flight/controls';
import { City } from '../../src/world/city';
import { attemptAt, courseIn, play, raced, racer, sessionAt } from '../support/playing';

const city = new City('Northlight');
const COUNTDOWN = 2.4;
const gateAt = (game, index) => new Vector3(...game.gates[index].position);

function atGate(count, craft = 'flyer') {
  const game = attemptAt({ city, craft, mode: 'race' });
  const pilot = racer(courseIn(game));
  return play(game, () => game.splits.length < count && pilot(game));
}

function bookOf(...runs) {
  const bestOn = async (key) => runs.find((run) => courseKey(run) === key);
  return { runs, bestOn, add: async (run) => void runs.push(run) };
}

test('the countdown holds the craft and the clock', () => {
  const game = attemptAt({ city, craft: 'trainer', mode: 'race' });
  const start = game.player.figure.pose.position.clone();
  const counts = new Set();
  play(game, () => counts.add(game.count) && { thrust: 1 }, COUNTDOWN);
  expect([...counts]).toEqual([3, 2, 1]);
  expect(game.elapsed).toBe(0);
  expect(game.player.figure.pose.position.distanceTo(start)).toBe(0);
  play(game, () => ({ thrust: 1 }), 1);
  expect(game.elapsed).toBeCloseTo(1);
  expect(game.player.figure.pose.position.distanceTo(start)).toBeGreaterThan(50);
});

test('a split is the closed form’s time to the gate, to far less than a step', () => {
  const game = attemptAt({ city, mode: 'race' });
  const distance = game.player.figure.pose.position.distanceTo(gateAt(game, 0));
  play(game, () => game.splits.length < 1 && { thrust: 1 });
  const [time] = game.splits;
  // Each step moves at its end's speed, which puts the craft half a step ahead of the continuous law.
  const flown = 70 * (time + STEP / 2 - (1 - Math.exp(-1.2 * (time + STEP / 2))) / 1.2);
  expect(Math.abs(flown - distance) / 70).toBeLessThan(STEP / 8);
});

test('flying off into the distance is a miss too', () => {
  const game = atGate(2);
  play(game, () => game.faults.length === 0 && { lift: 1 }, 60);
  expect(game.faults).toEqual([2]);
});

test('a finish is recorded once, and flies as the ghost of the next attempt', async () => {
  const records = bookOf();
  const session = sessionAt({ city, mode: 'race', records });
  play(session, racer(courseIn(session.attempt)));
  session.advance(0.25, NEUTRAL);
  expect(records.runs).toHaveLength(1);
  session.restart();
  await records.bestOn();
  const gaps = [];
  const pilot = racer(courseIn(session.attempt));
  const gapsIn = ({ ghosts, player }) =>
    ghosts.map(({ actor }) => actor.figure.pose.position.distanceTo(player.figure.pose.position));
  play(session, (attempt) => gaps.push(...gapsIn(attempt), 0) && pilot(attempt), 30);
  expect(session.attempt.ghosts).toHaveLength(1);
  expect(Math.max(...gaps)).toBeLessThan(0.5);
});

test('a friend’s ghost and the player’s own best fly together, and one run is never two ghosts', () => {
  const [quick, slow] = [1, 0.75].map((pace) => raced({ city }, pace).run);
  const game = attemptAt({ city, mode: 'race', rival: quick });
  game.rivals.setBest(slow);
  const [friend, best] = play(game, () => ({}), 20).ghosts;
  expect(friend.label).toBe('rival');
  expect(best.label).toBe('best');
  expect(friend.actor.figure.pose.position.distanceTo(best.actor.figure.pose.position)).toBeGreaterThan(100);
  game.rivals.setBest(structuredClone(quick));
  expect(game.ghosts).toHaveLength(1);
});

test('the wind setting does not reach a race', () => {
  const [calm, gale] = [0, 12].map((wind) => raced({ city, craft: 'trainer', wind }).run);
  expect(gale).toEqual(calm);
});

test('a run is ranked only on an identical course', () => {
  const { run } = raced({ city });
  const moved = run.gates.map((gate, i) => (i === 3 ? { ...gate, radius: gate.radius + 1 } : gate));
  const others = [
    { gates: moved },
    { generator: 0 },
    { craft: 'trainer' },
    { city: 'Kyoto' },
    { course: 2 },
    { rules: 2 },
  ];
  expect(new Set([{}, ...others].map((change) => courseKey({ ...run, ...change }))).size).toBe(7);
  expect(courseKey({ ...run, city: ' NORTHLIGHT' })).toBe(courseKey(run));
  expect(beats({ ...run, result: 1 }, run)).toBe(true);
  expect(beats(run, run)).toBe(false);
});

test('a run from a city that was built differently is raced on its own gates, and sets no record', () => {
  const older = { ...raced({ city, course: 2 }).run, course: 1, generator: 0 };
  const records = bookOf();
  const session = sessionAt({ city, mode: 'race', records });
  session.goTo(older);
  const game = play(session, racer(courseIn(attemptAt({ city, mode: 'race', course: 2 }))));
  expect(game.isComparable).toBe(false);
  expect(game.run.gates).toEqual(older.gates);
  expect(game.challenge.medals).toBeUndefined();
  expect(records.runs).toEqual([]);
});

test('a race that is left running ends at 30 minutes, with no record', () => {
  const game = play(attemptAt({ city, mode: 'race' }), () => ({}), 1900);
  expect(game.failure).toBe('Out of time');
  expect(game.elapsed).toBe(1800);
  expect(game.run).toBeUndefined();
});
