// Planning in a worker, while the player goes on pressing things.
import { afterEach, expect, test, vi } from 'vitest';
import { answer } from '../../src/app/planning/answer';
import { TASKS } from '../../src/app/planning/tasks';
import { challengeLink } from '../../src/app/sharing/challenge-link';
import { contestOf } from '../../src/challenges/catalogue';
import { packed, unpacked } from '../../src/courses/plans';
import { CRAFTS } from '../../src/crafts/list';
import { ROSTER } from '../../src/crafts/roster';
import { readRun } from '../../src/storage/run-format';
import { City } from '../../src/world/city';
import { GENERATORS } from '../../src/world/lands';
import { Random } from '../../src/world/random';
import { openGame } from '../support/game';
import { fixture } from '../support/storage';

const WAITING = 'Getting ready…';

/** A game whose worker answers only when it is told to. */
async function withWorker(address) {
  const orders = [];
  const worker = { postMessage: (order) => orders.push(structuredClone(order)), terminate() {} };
  const game = await openGame(address, { worker, saved: { quietFlight: true } });
  const answered = [];
  async function finish() {
    while (game.frame.isWaiting) {
      for (const order of orders.splice(0)) {
        answered.push(order.input.entry);
        worker.onmessage({ data: structuredClone(answer(order)) });
      }
      await new Promise((resolve) => setTimeout(resolve));
    }
    await game.settle();
  }
  return Object.assign(game, { worker, orders, answered, finish });
}

afterEach(() => vi.useRealTimers());

test('the roster names each craft, with its scheme', () => {
  expect(ROSTER).toEqual(CRAFTS.map(({ name, scheme }) => ({ name, scheme })));
});

test.each([
  ['race', 'glider', 1],
  ['landing', 'quad', 1],
  ['school', 'trainer', 4],
  ['career', 'flyer', 2],
])('the plans for %s in the %s come through a message to the last bit, classes and all', (mode, craft, course) => {
  const order = { entry: { mode, craft, course }, start: 'air', place: {} };
  const flight = TASKS.flight(new City('Northlight', 'coast'), order);
  expect(flight.plans).not.toEqual([]);
  expect(unpacked(structuredClone(packed(flight)))).toStrictEqual(flight);
});

test('the choice shows at once, the last scene goes on, a long wait is told of, and the last choice wins', async () => {
  const game = await withWorker();
  const { scene } = game.frame;
  await game.send('openChooser', 'landing');
  for (const course of [2, 3, 4]) await game.send('chooseCourse', course);
  expect(game.frame.attempt.entry).toMatchObject({ mode: 'landing', course: 4 });
  expect(game.frame.notices).toEqual([]);
  for (const _ of ['pressed', 'twice']) game.key('Enter', 1);
  expect([game.screen, game.frame.attempt.time, game.frame.notices]).toEqual(['flight', 0, [WAITING]]);
  expect(game.frame.scene).toBe(scene);
  expect(game.frame.camera.side).not.toBe('inside');

  await game.finish();
  const { attempt, notices } = game.frame;
  expect(game.answered.map(({ course }) => course)).toEqual([1, 4]);
  expect([game.screen, attempt.count, notices]).toEqual(['flight', 3, []]);
  expect(game.frame.scene).toBe(attempt);
  const inPage = (await openGame('?mode=landing&course=4')).frame.attempt;
  expect([attempt.key, attempt.challenge.medals]).toEqual([inPage.key, inPage.challenge.medals]);
  expect(attempt.player.motion).toEqual(inPage.player.motion);

  await game.send('restart');
  expect([game.frame.isWaiting, game.frame.attempt.gates.length]).toEqual([false, 6]);
});

test('Back from a briefing that is not ready gives the title as it was, and the late plan changes nothing', async () => {
  const game = await withWorker();
  await game.send('chooseStage', 8);
  game.key('Escape');
  const { attempt, isWaiting } = game.frame;
  expect([game.screen, attempt.entry.mode, isWaiting]).toEqual(['title', 'free', false]);
  game.worker.onmessage({ data: packed(undefined) });
  await game.settle();
  expect(game.frame.scene).toBe(attempt);
});

test('a pause during the wait holds the new flight, and a map that was asked for opens over the new scene', async () => {
  const game = await withWorker();
  await game.send('chooseStage', 10);
  for (const key of ['Enter', 'Escape', 'KeyM']) game.key(key);
  expect(game.screen).toBe('pause');
  await game.finish();
  const { screen, attempt } = game.frame;
  expect([screen.name, attempt.time]).toEqual(['map', 0]);
  expect(screen.map.cursor).toEqual({ x: -70, z: -10 });
});

test('a photo that was asked for during the wait is taken from the new scene', async () => {
  const game = await withWorker();
  await game.send('chooseStage', 10);
  await game.send('fly');
  await game.send('openPhoto');
  await game.finish();
  game.run();
  const { photo, attempt } = game.frame;
  expect(photo.camera.position.distanceTo(attempt.player.figure.pose.position)).toBeLessThan(30);
});

test('a flight that was asked for while loading has its cubes placed by the worker too', async () => {
  const worker = { postMessage: vi.fn() };
  const game = openGame('?city=Early&mode=free', { worker, isLoaded: false });
  await game.send('fly');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  game.app.finishLoading();
  game.run();
  expect(worker.postMessage.mock.calls).toMatchObject([[{ task: 'items' }]]);
  expect(game.frame.explorer.finds.hidden).toEqual([]);
});

test('a course that was planned only for its medals is not sent with the next flight', () => {
  const city = new City('Northlight', 'river');
  const entry = { city: city.name, land: city.land, mode: 'landing', craft: 'flyer', course: 1 };
  const plansFor = (mode) => TASKS.flight(city, { entry: { ...entry, mode }, start: 'air', place: {} }).plans;
  expect(plansFor('landing')).toHaveLength(1);
  TASKS.medals(city, { ...entry, generator: GENERATORS.river, rules: contestOf(entry).rules, gates: [] });
  expect(plansFor('free')).toEqual([]);
});

test('a tour finds the chunks for its first search already generated', async () => {
  const game = await withWorker('?city=Aldgate&land=hills');
  await game.send('chooseMode', 'tour');
  await game.finish();
  const { attempt } = game.frame;
  const generate = vi.spyOn(attempt.city.geography, 'chunk');
  attempt.advance(1 / 60, attempt.controls);
  expect([attempt.simulation.steps, generate.mock.calls]).toEqual([2, []]);
});

test('a run that is dropped waits for its course, and is then ranked on it', async () => {
  const game = await withWorker();
  const dropped = game.drop(fixture('run-2.json'));
  await vi.waitUntil(() => game.orders.length > 0, { interval: 2 });
  await Promise.all([game.finish(), dropped]);
  const { attempt, friend } = game.frame;
  expect(game.answered).toHaveLength(1);
  expect([attempt.isReady, attempt.isComparable, attempt.rivals.given]).toEqual([true, true, friend.run]);
});

test('a link whose track is thinned by the worker is the one that the page would make', async () => {
  const run = readRun(JSON.parse(fixture('run-2.json')));
  // It wavers by too much to fit as it was flown, and by little enough to be thinned to a straight line.
  const random = new Random(1);
  const wavering = (step) => [step, ...[6 * step, 800, 0, 0, 0, 0, 100].map((mean) => mean + random.whole(-2, 2))];
  const long = { ...run, track: Array.from({ length: 1200 }, (_, i) => wavering(4 * i)) };
  const ask = vi.fn(async (order) => unpacked(structuredClone(answer(structuredClone(order)))));
  expect(await challengeLink(long, '', { ask })).toBe(await challengeLink(long, ''));
  expect(ask).toHaveResolvedWith(expect.any(Array));
});

test.each([
  ['fails', ({ worker }) => worker.onerror(new Event('error'))],
  ['falls silent', () => vi.advanceTimersByTime(20_000)],
])('if the worker %s, the page plans the flight and says so', async (_, breakDown) => {
  const game = await withWorker();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  await game.send('chooseMode', 'landing');
  breakDown(game);
  await game.settle();
  expect(game.frame.attempt.gates).toHaveLength(3);
  expect(game.frame.notices).toEqual([expect.stringContaining('planner is not running')]);
  game.app.send('chooseCourse', 2);
  expect(game.frame.attempt.gates).toHaveLength(4);
});

test('a tab that wakes from a long sleep still waits for its worker', async () => {
  const game = await withWorker();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  await game.send('chooseMode', 'landing');
  // However long the sleep, each timer that is overdue fires once.
  vi.runOnlyPendingTimers();
  await game.settle();
  expect([game.frame.isWaiting, game.frame.notices]).toEqual([true, []]);
});
