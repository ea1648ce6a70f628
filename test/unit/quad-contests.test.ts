// A sample of `npm run courses quad` and `npm run skims quad`, and the quad's pads, runs and lesson.
import { createHash } from 'node:crypto';
import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { challengeLink, readChallenge } from '../../src/app/sharing/challenge-link';
import { AxisCamera } from '../../src/camera/axis-camera';
import { STEP } from '../../src/core/constants';
import { courseOf } from '../../src/courses/course';
import { medalFor } from '../../src/courses/medals';
import { planRound } from '../../src/courses/pad-round';
import { craftNamed } from '../../src/crafts/catalogue';
import { poseAt } from '../../src/sim/track';
import { LONGEST_LINK } from '../../src/storage/run-fragment';
import { partsOf } from '../../src/ui/phrases';
import { City } from '../../src/world/city';
import { GENERATORS, LANDS } from '../../src/world/lands';
import { clearance } from '../../src/world/sweep';
import { tightnessOf } from '../courses/liveliness';
import pinned from '../fixtures/quad.json';
import { bySkill, lazily } from '../skim/proof';
import { openGame } from '../support/game';
import { attemptAt, courseIn, play } from '../support/playing';
import { acroRacer, asSticks, byKeys, lineChaser, padSeeker, pupil } from '../support/quad-pilots';

const craft = 'quad';
const city = new City('Northlight');
const sha = (data) => createHash('sha256').update(JSON.stringify(data)).digest('hex');
const medalOf = ({ challenge, run }) => run && medalFor(challenge.medals, run.result);
const afterCountdown = (options) => play(attemptAt({ city, craft, ...options }), () => ({}), 2.4);

function putAt({ player }, position, offset) {
  const pose = new AxisCamera();
  pose.position.fromArray(position).add(offset);
  player.place(pose);
}

describe('one course in each land', () => {
  const samples = LANDS.map((land, i) => ({ land, number: i + 1, here: i === 0 ? city : new City(city.name, land) }));

  test.each(samples)('is pinned in $land, with its round of pads', ({ land, number, here }) => {
    const { gates, medals } = courseOf(here, craftNamed(craft), number);
    const prints = { race: sha([gates, medals]), pads: sha(planRound(here, number, true)) };
    expect(prints).toEqual(pinned[land][GENERATORS[land]]);
  });

  test('stays low, and threads six gaps or more on average', () => {
    const measures = samples.map(({ here, number }) => tightnessOf(here, courseOf(here, craftNamed(craft), number)));
    expect(Math.max(...measures.map(({ height }) => height))).toBeLessThan(25);
    expect(Math.min(...measures.map(({ gaps }) => gaps))).toBeGreaterThan(0);
    expect(measures.reduce((sum, { gaps }) => sum + gaps, 0) / measures.length).toBeGreaterThanOrEqual(6);
  });
});

describe('a race', () => {
  test('earns bronze for a late player who taps the keys in angle mode', async () => {
    const game = await openGame('?craft=quad&mode=race');
    game.key('Enter');
    expect(medalOf(byKeys(game, lineChaser))).toBe('bronze');
  });

  test('earns gold in acro, and its ghost keeps to the flight, from a link too', async () => {
    const race = attemptAt({ city, craft, mode: 'race', assist: 'off' });
    const [pilot, flown] = [acroRacer(courseIn(race)), []];
    play(race, () => {
      flown[race.simulation.steps] = race.player.motion.pose.position.clone();
      return pilot(race);
    });
    expect([medalOf(race), race.player.touches]).toEqual(['gold', 0]);
    const link = await challengeLink(race.run, 'https://game.test/');
    const furthest = ({ track }) => Math.max(...flown.map((at, i) => at.distanceTo(poseAt(track, i * STEP).position)));
    expect(link.length).toBeLessThanOrEqual(LONGEST_LINK);
    expect(furthest(race.run)).toBeLessThanOrEqual(0.15);
    expect(furthest(await readChallenge(new URL(link).hash, () => city))).toBeLessThan(0.5);
  });

  test.each([
    [0.3, 'counts', { splits: 1, penalty: 0, faults: 0 }],
    [3, 'costs time', { splits: 1, penalty: 1.7, faults: 0 }],
    [9, 'is a miss', { splits: 0, penalty: 0, faults: 1 }],
  ])('%d m over a ring %s', (over, _, expected) => {
    const race = afterCountdown({ mode: 'race' });
    const [{ position, facing, radius }] = race.gates;
    putAt(race, position, new Vector3(...facing).multiplyScalar(-0.5).setY(radius + over));
    race.player.motion.velocity.fromArray(facing).multiplyScalar(12);
    const { splits, penalty, faults } = play(race, () => ({}), 0.2);
    expect({ splits: splits.length, penalty, faults: faults.length }).toEqual(expected);
  });
});

describe('a round of pads', () => {
  test('takes under half a minute, for gold', () => {
    const pilot = (attempt) => asSticks(padSeeker(attempt, { speed: 20, braking: 0.9 }));
    const round = play(attemptAt({ city, craft, mode: 'landing' }), pilot, 33);
    expect(medalOf(round)).toBe('gold');
    for (const { position } of round.gates) expect(clearance(city, new Vector3(...position), 1)).toBe(0);
  });

  test('is not landed by hovering half a metre up, and names the throttle', () => {
    const round = afterCountdown({ mode: 'landing' });
    putAt(round, round.gates[0].position, new Vector3(0, 0.5, 0));
    expect(play(round, () => ({}), 2).splits).toEqual([]);
    expect(round.status.advice.phrase).toContainEqual({ control: 'reverse' });
    expect(play(round, () => ({ lift: -1 }), 2).splits).toHaveLength(1);
  });
});

describe('a skim', () => {
  test('earns a newcomer bronze', () => {
    const { result, medals } = bySkill(city, craft, 'newcomer');
    expect(medalFor(medals, result)).toBe('bronze');
  });

  test('earns nothing by going up and down a wall', () => {
    const { peak, medals } = lazily(city, craft, 'up and down a wall', 0);
    expect(peak).toBeGreaterThan(0);
    expect(peak).toBeLessThan(medals.bronze);
  });
});

describe('the lesson', () => {
  async function inSchool(saved) {
    const game = await openGame('?craft=quad&mode=school', { saved });
    game.key('Enter');
    return game;
  }

  test('is passed by a late player who starts on the wrong keys, and leaves their assist alone', async () => {
    const game = await inSchool({ assist: 'auto', mouse: 'aim' });
    const assists = [];
    const lesson = byKeys(
      game,
      (attempt) => {
        if (assists.at(-1) !== game.frame.settings.assist) assists.push(game.frame.settings.assist);
        return attempt.time < 3 ? { up: -1, ahead: -1, turn: 1 } : pupil(attempt);
      },
      { delay: 0.3 },
    );
    expect([lesson.isOver, lesson.failure]).toEqual([true, undefined]);
    expect(assists).toEqual(['locked', 'auto', 'off']);
    expect(game.frame.settings).toMatchObject({ assist: 'auto', mouse: 'aim' });
    expect(JSON.parse(game.stored.get('cubewing.settings')).assist).toBe('auto');
  });

  test.each([1, 2, 3, 4, 5, 6])('step %d is not passed by doing nothing', (number) => {
    const lesson = attemptAt({ city, craft, mode: 'school' });
    for (let i = 1; i < number; i++) lesson.referee.skip();
    const { task } = lesson.status.lesson;
    expect(play(lesson, () => ({ thrust: 0.43 }), 15).status.lesson).toMatchObject({ number, task });
  });

  test('begins a step of acro again after a fall', () => {
    const lesson = attemptAt({ city, craft, mode: 'school' });
    for (let i = 0; i < 3; i++) lesson.referee.skip();
    play(lesson, () => !lesson.lastCall && { thrust: 0 }, 10);
    expect(lesson.lastCall.phrase).toEqual(['Try again']);
    const { y } = play(lesson, () => ({ thrust: 1 }), 2.3).player.motion.velocity;
    expect(y).toBeGreaterThan(4);
  });

  test('names the keys that tilt and turn, and the mouse only where it does that', async () => {
    const game = await inSchool({});
    for (let i = 0; i < 2; i++) await game.send('skipLesson');
    const named = partsOf(game.frame.attempt.status.lesson.task, game.frame).flatMap(({ key = [] }) => key);
    expect(named).toEqual(['W', 'Mouse ← →', 'Q E']);
  });
});
