// The medals' tests are a sample of `test/skim/prove.ts`.
import { MathUtils, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { AxisCamera } from '../../src/camera/axis-camera';
import { SkimReferee } from '../../src/challenges/skim/referee';
import { medalFor } from '../../src/courses/medals';
import { narrownessOf } from '../../src/courses/targets';
import { RecordRow } from '../../src/ui/screens/record-row';
import { middleX, middleZ } from '../../src/world/bounds';
import { City } from '../../src/world/city';
import { bySkill, lazily } from '../skim/proof';
import { openGame } from '../support/game';
import { attemptAt, play } from '../support/playing';
import { fixture } from '../support/storage';

const city = new City('Northlight');
const afterCountdown = () => play(attemptAt({ city, mode: 'skim' }), () => ({}), 2.4);
const called = ({ lastCall }) => lastCall?.phrase.join('');
const numberIn = (text) =>
  Number(
    text
      .match(/[+−][\d,]+/)[0]
      .replace('−', '-')
      .replaceAll(',', ''),
  );

describe('the rules', () => {
  const SPEED = 60;
  const EAST = new Vector3(3, 0, 0);
  const BELOW = new Vector3(0, -3, 0);

  /** A flyer that is carried along any path at 60 m/s, with a solid that stays at `solid` from its middle. */
  function carried(solid = EAST) {
    const game = afterCountdown();
    const pose = new AxisCamera();
    pose.position.set(0, 2000, 0);
    const boxesIn = () => {
      const { x, y, z } = pose.position.clone().add(flight.solid);
      return [{ minX: x, maxX: x, minY: y, maxY: y, minZ: z, maxZ: z }];
    };
    game.referee = new SkimReferee(game, { boxesIn, chunk: () => ({ openings: [] }) });
    game.player.place(pose);
    const flight = {
      game,
      solid,
      get score() {
        return game.status.score;
      },
      /** Returns the points gained. Angles are in degrees, and `heading` may be a function of the metres flown. */
      fly(metres, heading, slope = 0) {
        const before = flight.score.points;
        let flown = 0;
        game.handTo({
          assist: 'auto',
          fly(actor) {
            flown += SPEED / 120;
            const angles = [90 - slope, heading.call?.(null, flown) ?? heading].map(MathUtils.degToRad);
            pose.position.add(new Vector3().setFromSphericalCoords(SPEED / 120, ...angles));
            actor.moveTo(pose, false);
          },
        });
        play(game, () => ({}), metres / SPEED);
        return flight.score.points - before;
      },
    };
    return flight;
  }

  test('a straight wall fades to nothing and says why, until a turn', () => {
    const flight = carried();
    // 4 points a metre, halving every 75 m.
    expect(flight.fly(900, 0) / ((4 * 75) / Math.LN2)).toBeCloseTo(1, 1);
    expect(flight.fly(300, 0)).toBeLessThan(2);
    expect(flight.score).toMatchObject({ note: 'Too straight: make a turn', multiplier: 1 });
    flight.fly(90, 60);
    flight.fly(30, 60);
    expect(called(flight.game)).toBe('turn +300');
    expect(flight.fly(60, 60) / (4 * 60 * 2)).toBeCloseTo(1, 1);
    expect(flight.score.note).toBe('Next: climb, dive, opening');
  });

  test('a weave that swings 50° each way within a road is no turn', () => {
    const flight = carried();
    flight.fly(1200, (flown) => 50 * Math.sin(flown / 20));
    expect(flight.score).toMatchObject({ note: 'Too straight: make a turn', multiplier: 1 });
  });

  test('each kind of move adds one to the combo, for 15 s', () => {
    const flight = carried();
    const multipliers = [
      [150, 0],
      [150, 60],
      [150, 0],
      [70, 0, 30],
      [80, 0, -30],
      [14 * SPEED, 0],
      [2 * SPEED, 0],
    ].map((leg) => {
      flight.fly(...leg);
      return flight.score.multiplier;
    });
    expect(multipliers).toEqual([1, 2, 2, 3, 4, 2, 1]);
  });

  test('a turn after a turn has no points of its own, but ends the fade', () => {
    const flight = carried();
    for (const heading of [0, 60, 0, 60]) flight.fly(200, heading);
    expect(flight.game.status.summary).toContain('1 move +150');
    expect(flight.score.heat).toBeGreaterThan(0.9);
  });

  test('a move in open air counts only on coming back to a wall', () => {
    const flight = carried(new Vector3(30, 0, 0));
    expect(flight.fly(100, 0, 30)).toBe(0);
    expect(flight.score).toMatchObject({ multiplier: 1, progress: 1, note: 'Fly close to walls' });
    flight.solid = EAST;
    flight.fly(1, 0);
    expect(flight.score.multiplier).toBe(2);
  });

  test('a roof pays 40% of a wall', () => {
    expect(carried(BELOW).fly(300, 0) / carried(EAST).fly(300, 0)).toBeCloseTo(0.4, 1);
  });

  test('a crash takes 15% of the points and the combo, and the summary adds up to the score', () => {
    const flight = carried();
    for (const leg of [
      [150, 0],
      [150, 60],
      [70, 60, 30],
    ])
      flight.fly(...leg);
    const { game, score } = flight;
    expect(score.multiplier).toBe(3);
    game.handTo({ assist: 'auto', fly: (actor) => actor.wreck || actor.crash({ normal: EAST, travelling: EAST }) });
    play(game, () => ({}), 0.5);
    expect(flight.score.multiplier).toBe(1);
    expect(flight.score.points / score.points).toBeCloseTo(0.85, 2);
    expect(called(game)).toMatch(/^Crash −\d/);
    const { summary } = game.status;
    expect(summary).toMatch(/^Walls .* 2 moves .* Combos up to ×3 .* Flying straight −.* 1 crash −.* 1 combo lost$/);
    const sum = summary.match(/[+−][\d,]+/g).reduce((total, part) => total + numberIn(part), 0);
    expect(Math.abs(sum - flight.score.points)).toBeLessThan(4);
  });

  test('a touch breaks the combo, and keeps the score', () => {
    const flight = carried();
    for (const heading of [0, 60]) flight.fly(150, heading);
    const { game, score } = flight;
    expect(score.multiplier).toBe(2);
    const pose = game.challenge.start.pose.clone();
    pose.position.setY(4);
    game.handTo();
    game.player.place(pose);
    play(game, () => game.player.touches === 0 && { lift: -1 }, 5);
    expect(flight.score).toMatchObject({ multiplier: 1, points: score.points });
    expect(called(game)).toBe('Combo lost');
  });

  test('a narrower opening pays more, and the same one less the second time', () => {
    const all = [-2, -1, 0, 1].flatMap((column) => city.chunk(column, -2).openings).filter(({ axis }) => axis === 'z');
    const [narrow, wide] = [0, -1].map((end) => all.toSorted((a, b) => narrownessOf(a) - narrownessOf(b)).at(end));
    const through = (game, opening) => {
      const pose = new AxisCamera();
      pose.position.set(middleX(opening), (opening.minY + opening.maxY) / 2, middleZ(opening) + 1);
      game.player.place(pose);
      game.player.motion.velocity.set(0, 0, -70);
      return numberIn(called(play(game, () => ({ thrust: 1 }), 0.05)));
    };
    const game = afterCountdown();
    const [first, broad, again] = [through(game, narrow), through(afterCountdown(), wide), through(game, narrow)];
    expect(game.status.score.multiplier).toBe(2);
    expect(first / broad).toBeCloseTo(narrownessOf(wide) / narrownessOf(narrow), 1);
    expect(first).toBeGreaterThan(1.5 * broad);
    expect(again).toBeLessThan(first / 3);
  });
});

describe('the medals', () => {
  test.each([
    ['flyer', 'straight from the start', 0],
    ['trainer', 'straight from the start', 1],
    ['aerobat', 'straight down a road', 0],
    ['flyer', 'porpoising', 1],
    ['flyer', 'circling', 0],
    ['aerobat', 'shuttling', 0],
    ['flyer', 'crawling', 0],
  ])('the %s earns none by %s', (craft, way, index) => {
    const { peak, medals } = lazily(city, craft, way, index);
    expect(peak).toBeGreaterThan(0);
    expect(peak).toBeLessThan(medals.bronze);
  });

  test('an expert who weaves through downtown earns gold', () => {
    const { result, medals } = bySkill(city, 'flyer', 'expert');
    expect(medalFor(medals, result)).toBe('gold');
  });

  test('a newcomer who weaves earns bronze, and the same score each time', () => {
    const [first, second] = [city, new City(city.name)].map((each) => bySkill(each, 'flyer', 'newcomer'));
    expect(medalFor(first.medals, first.result)).toBe('bronze');
    expect(second.result).toBe(first.result);
  });
});

describe('records', () => {
  function wordsIn(node) {
    if (Array.isArray(node)) return node.map(wordsIn).join('');
    if (!node?.props) return typeof node === 'string' ? node : '';
    return wordsIn(typeof node.type === 'function' ? node.type(node.props) : node.props.children);
  }

  test('do not depend on the last race course chosen', () => {
    expect(attemptAt({ city, mode: 'skim', course: 3 }).key).toBe(attemptAt({ city, mode: 'skim' }).key);
  });

  test('of a skim and a landing from release 0.2.0 are listed as under earlier rules, and play', async () => {
    const game = await openGame();
    const progress = JSON.parse(fixture('progress-1.json'));
    await game.drop(JSON.stringify({ ...progress, runs: [...progress.runs, JSON.parse(fixture('skim-1.json'))] }));
    await game.send('open', 'records');
    const { rows } = game.frame.screen.list;
    const headingOf = (row) => wordsIn(RecordRow({ frame: game.frame, row }).props.children[0]);
    const marked = rows.filter((row) => headingOf(row).includes('under earlier rules'));
    expect(rows).toHaveLength(3);
    expect(marked.map(({ summary }) => [summary.mode, summary.result])).toEqual([
      ['landing', 100],
      ['skim', 133_524],
    ]);
    for (const { key } of marked) {
      await game.send('watchRecord', key);
      const { replay } = game.frame;
      const start = replay.subject.motion.pose.position.clone();
      game.run(3);
      expect(replay.subject.motion.pose.position.distanceTo(start)).toBeGreaterThan(60);
      game.key('Escape');
    }
  });
});
