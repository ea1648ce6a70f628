import { describe, expect, test } from 'vitest';
import { explain } from '../../src/ui/debrief/cause';
import { describe as inWords } from '../../src/ui/debrief/plots';
import { traceOf } from '../../src/ui/debrief/trace';
import { City } from '../../src/world/city';
import { landingPlan, latePilot } from '../support/late-pilot';
import { attemptAt, play } from '../support/playing';

const city = new City('Northlight');
const { runway } = city.geography.airfield(0);

/** A good pilot with one bad habit: `sees` bends what it reads, and `does` what it then does. It starts 700 m out. */
function flown({ sees = (seen) => seen, does = (wanted) => wanted, up = 0, mode = 'landing' } = {}) {
  const attempt = attemptAt({ city, craft: 'trainer', mode, start: 'final' });
  const pose = attempt.challenge.start.pose.clone();
  pose.dolly(runway.minX - 500 - pose.position.x).position.y += up;
  attempt.player.place(pose, { isLanding: true });
  const plan = landingPlan();
  const pilot = latePilot((seen, lever) => does(plan(sees(seen), lever), seen), { shake: 0.01 });
  const { player } = attempt;
  return play(attempt, () => (mode === 'landing' || !(player.crashes || player.arrival?.isOver)) && pilot(attempt), 90);
}

const runwayAs = (change) => (seen) => ({ ...seen, runway: seen.runway && { ...seen.runway, ...change(seen.runway) } });
const inFlare = (change) => (wanted, seen) => (seen.flare ? { ...wanted, ...change } : wanted);

describe('the sentence names the habit that spoiled the landing', () => {
  test.each([
    ['none', {}, /^Nothing to improve/],
    [
      'fast on final',
      { does: (wanted, seen) => (seen.flare || seen.isDown || seen.speed > 43 ? wanted : { ...wanted, throttle: 1 }) },
      /^You were \d+ m\/s fast on final.*hold 33 m\/s/,
    ],
    ['slow on final', { sees: (seen) => ({ ...seen, bug: 24 }) }, /^You were \d m\/s slow on final/],
    ['no flare', { does: inFlare({ pitch: 0 }) }, /^You flared too late, and touched at [12]\.\d m\/s/],
    [
      'a heavy pull',
      { does: (wanted, seen) => (seen.flare && seen.speed > 29 ? { ...wanted, pitch: 0.3 } : wanted) },
      /^You raised the nose too much/,
    ],
    ['power left on', { does: inFlare({ throttle: 0 }) }, /throttle was still at \d\d%|kept \d\d% power/],
    [
      'low',
      { does: (wanted, seen) => ({ ...wanted, pitch: seen.flare ? wanted.pitch : 4 * (-0.085 - seen.path) }) },
      /^You were \d+ m below the path/,
    ],
    [
      'high',
      { up: 25, does: (wanted, seen) => ({ ...wanted, pitch: seen.flare ? wanted.pitch : 4 * (-0.052 - seen.path) }) },
      /^You were 2\d m above the path/,
    ],
    [
      'to the right',
      { sees: runwayAs(({ aside }) => ({ aside: aside - 15 })) },
      /^You drifted, and touched 1\d m right/,
    ],
    ['far to the left', { sees: runwayAs(({ aside }) => ({ aside: aside + 36 })) }, /^You ended up 3\d m left/],
    ['a dive', { does: (wanted) => ({ ...wanted, pitch: -0.6 }) }, /^You dived into the ground/],
    [
      'no brakes',
      { does: (wanted, seen) => (seen.isDown ? { ...wanted, brake: 0, throttle: seen.speed < 20 ? 1 : -1 } : wanted) },
      /at the runway’s end/,
    ],
  ])('%s', (_, habit, sentence) => {
    const told = explain(traceOf(flown(habit)), 'metric');
    expect(told).toMatch(sentence);
    expect(told.match(/\.( |$)/g), 'one sentence').toHaveLength(1);
  });
});

test('it is said in knots and feet to one who has chosen them', () => {
  const trace = traceOf(flown({ does: inFlare({ pitch: 0 }) }));
  expect(explain(trace, 'aviation')).toMatch(/at [34]\d0 fpm.*about 20 ft/);
  expect(inWords(trace, 'aviation')).toMatch(/ft before the bars.*Touched down \d+ ft before the bars/);
});

test('free flight keeps the path that was flown, with the touchdown where the wheels met the runway', () => {
  const attempt = flown({ mode: 'free', sees: runwayAs(({ aside }) => ({ aside: aside - 10 })) });
  const { points, end, runway: ends } = traceOf(attempt);
  const { position } = attempt.player.arrival;
  expect(ends).toEqual({ from: -200, to: runway.maxX - runway.minX - 200 });
  expect(points[end].long).toBeCloseTo(position.x - runway.minX - 200, 0);
  expect(points[end].right).toBeCloseTo(position.z - (runway.minZ + runway.maxZ) / 2, 0);
  expect(Math.abs(points[end].up)).toBeLessThan(0.3);
  expect(points[0]).toMatchObject({ long: expect.closeTo(-700, -1), up: expect.closeTo(36.7, 0) });
  expect(points.at(-1).long - points[end].long, 'the roll').toBeGreaterThan(60);
});
