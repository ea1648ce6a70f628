import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { City } from '../../src/city/city';
import { NEUTRAL } from '../../src/flight/controls';
import { STEP } from '../../src/game/flight';
import { beats, courseKey } from '../../src/game/run';
import { gameOf, play, raced, racer } from '../support/playing';

const city = new City('Northlight');
const COUNTDOWN = 2.4;
const gateAt = (game, index) => new Vector3(...game.contest.gates[index].position);

function atGate(count, craft = 'flyer') {
  const game = gameOf({ city, craft, mode: 'race' });
  const pilot = racer(game.mode.route);
  return play(game, () => game.contest.splits.length < count && pilot(game));
}

function bookOf(...runs) {
  const bestOn = async (key) => runs.find((run) => courseKey(run) === key);
  return { runs, bestOn, add: async (run) => void runs.push(run) };
}

test('the countdown holds the craft and the clock', () => {
  const game = gameOf({ city, craft: 'trainer', mode: 'race' });
  const start = game.pose.position.clone();
  const counts = new Set();
  play(game, () => counts.add(game.contest.count) && { thrust: 1 }, COUNTDOWN);
  expect([[...counts], game.contest.elapsed, game.pose.position.distanceTo(start)]).toEqual([[3, 2, 1], 0, 0]);
  play(game, () => ({ thrust: 1 }), 1);
  expect(game.contest.elapsed).toBeCloseTo(1);
  expect(game.pose.position.distanceTo(start)).toBeGreaterThan(50);
});

test('a split is the closed form’s time to the gate, to far less than a step', () => {
  const game = gameOf({ city, mode: 'race' });
  const distance = game.pose.position.distanceTo(gateAt(game, 0));
  play(game, () => game.contest.splits.length < 1 && { thrust: 1 });
  const [time] = game.contest.splits;
  // Each step moves at its end's speed, which puts the craft half a step ahead of the continuous law.
  const flown = 70 * (time + STEP / 2 - (1 - Math.exp(-1.2 * (time + STEP / 2))) / 1.2);
  expect(Math.abs(flown - distance) / 70).toBeLessThan(STEP / 8);
});

describe.each(['flyer', 'trainer'])('the %s goes back to the last gate, with the clock running,', (craft) => {
  test.each([
    ['over the next one', (game) => ({ thrust: 1, pitch: game.pose.pitch < 0.4 ? 1 : 0 }), 0],
    ['into the ground', (game) => ({ thrust: 1, pitch: game.pose.pitch > -1 ? -1 : 0, boost: true }), 1],
  ])('after flying %s', (_, blunder, crashes) => {
    const game = atGate(1, craft);
    const { contest } = game;
    const before = contest.elapsed;
    play(game, () => contest.faults.length === 0 && blunder(game), 30);
    const failedAt = contest.elapsed;
    play(game, () => ({}), 1.49 + 0.5 * crashes);
    expect([contest.faults, game.flight.crashes, contest.splits.length]).toEqual([[1], crashes, 1]);
    expect(game.pose.position.distanceTo(gateAt(game, 0))).toBeLessThan(0.01);
    expect(failedAt).toBeGreaterThan(before);
    expect(contest.elapsed - failedAt).toBeGreaterThan(1.48);
  });
});

test('flying off into the distance is a miss too', () => {
  const game = atGate(2);
  play(game, () => game.contest.faults.length === 0 && { lift: 1 }, 60);
  expect(game.contest.faults).toEqual([2]);
});

test('a finish is recorded once, and flies as the ghost of the next attempt', async () => {
  const records = bookOf();
  const game = raced({ city, records });
  game.advance(0.25, NEUTRAL);
  expect([game.phase, records.runs.length]).toEqual(['finished', 1]);
  game.fly();
  await records.bestOn();
  const gaps = [];
  const pilot = racer(game.mode.route);
  play(game, () => gaps.push(game.ghost?.position.distanceTo(game.pose.position) ?? 0) && pilot(game), 30);
  expect(game.ghost).toBeDefined();
  expect(Math.max(...gaps)).toBeLessThan(0.5);
});

test('the wind setting does not reach a race', () => {
  const [calm, gale] = [0, 12].map((wind) => raced({ city, craft: 'trainer', wind }).contest.run);
  expect(gale).toEqual(calm);
});

test('a run is ranked only on an identical course', () => {
  const { run } = raced({ city }).contest;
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
  expect([beats({ ...run, result: 1 }, run), beats(run, run)]).toEqual([true, false]);
});

test('a run from a city that was built differently is raced on its own gates, and sets no record', () => {
  const older = { ...raced({ city, course: 2 }).contest.run, course: 1, generator: 0 };
  const records = bookOf();
  const game = gameOf({ city, mode: 'race', challenge: older, records });
  play(game, racer(gameOf({ city, mode: 'race', course: 2 }).mode.route));
  expect(game.contest.isComparable).toBe(false);
  expect(game.contest.run.gates).toEqual(older.gates);
  expect([game.contest.medals, records.runs]).toEqual([undefined, []]);
});

test('a replay plays, pauses, changes speed and scrubs, and leaves the results as they were', () => {
  const game = raced({ city });
  const { run } = game.contest;
  game.watch(run);
  game.replay.speed = 4;
  game.advance(0.25, NEUTRAL);
  game.replay.toggle();
  game.advance(0.25, NEUTRAL);
  expect([game.phase, game.replay.time]).toEqual(['replay', 1]);
  game.replay.seek(run.splits[9]);
  game.advance(0, NEUTRAL);
  expect(game.pose.position.distanceTo(gateAt(game, 9))).toBeLessThan(1.5);
  game.replay = undefined;
  expect(game.phase).toBe('finished');
});

test('a race that is left running ends at 30 minutes, with no record', () => {
  const game = play(gameOf({ city, mode: 'race' }), () => ({}), 1900);
  expect([game.phase, game.contest.elapsed, game.contest.run]).toEqual(['finished', 1800, undefined]);
});
