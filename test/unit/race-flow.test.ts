import { readFileSync } from 'node:fs';
import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { challengeLink, readChallenge } from '../../src/app/sharing/challenge-link';
import { Replay } from '../../src/challenges/replay';
import { courseOf } from '../../src/courses/course';
import { Line } from '../../src/courses/line';
import { medalFor } from '../../src/courses/medals';
import { craftNamed } from '../../src/crafts/catalogue';
import { Autopilot } from '../../src/sim/pilots/autopilot';
import { readRun, storedRun } from '../../src/storage/run-format';
import { City } from '../../src/world/city';
import { openGame } from '../support/game';
import { attemptAt, courseIn, play, raced, racer, sessionAt } from '../support/playing';
import { racerOf } from '../support/racers';

const NAMES = ['Northlight', 'Kyoto', 'Cairo', 'Lima', 'Oslo', 'Perth', 'Quito', 'Dakar', 'Hanoi', 'Turin'];
const cities = NAMES.map((name) => new City(name));
const [city] = cities;
const gateAt = (game, index) => new Vector3(...game.gates[index].position);
const medalOf = ({ challenge, run }) => medalFor(challenge.medals, run.result);
const dive = ({ player }) => !player.wreck && { boost: true, thrust: 1, pitch: player.motion.pose.pitch > -1 ? -1 : 0 };

function atGate(count, options = {}) {
  const game = attemptAt({ city, mode: 'race', ...options });
  const pilot = racer(courseIn(game));
  return play(game, () => game.splits.length < count && pilot(game));
}

/** The same courses with every building gone, which is the best that a cut could hope for. */
function emptied(name, craft) {
  const empty = new City(name);
  courseOf(empty, craftNamed(craft), 1);
  return Object.assign(empty, { boxesIn: () => [] });
}

/** Flies a line flat out. */
function follower(points) {
  const autopilot = new Autopilot(new Line(points), Infinity);
  return ({ player }) => ({ ...autopilot.controlsFor(player), thrust: 1 });
}

describe('over ten cities, on course 1,', () => {
  const racesBy = (skill) =>
    cities.map((each, i) => play(attemptAt({ city: each, mode: 'race' }), racerOf(skill, i + 1), 200));

  test('a newcomer who holds boost is reset under twice on average, and always earns bronze', () => {
    const races = racesBy('newcomer');
    expect(races.flatMap(({ faults }) => faults).length / races.length).toBeLessThan(2);
    expect(races.map(medalOf)).toEqual(NAMES.map(() => 'bronze'));
  }, 60_000);

  test.each([
    ['regular', 'silver'],
    ['expert', 'gold'],
  ])('the %s earns %s', (skill, medal) => expect(racesBy(skill).map(medalOf)).toEqual(NAMES.map(() => medal)), 60_000);
});

describe.each(['flyer', 'trainer', 'aerobat'])('the %s', (craft) => {
  test('saves time by cutting inside the bends, and always pays more than it saves', () => {
    const empty = emptied('Kyoto', craft);
    const { line } = courseOf(empty, craftNamed(craft), 1);
    // Each point is the mean of the line about it, so a longer reach cuts deeper.
    const cut = (reach) =>
      line.distances.map((along) => {
        const span = Math.min(reach, along, line.length - along);
        const sum = [-1, -0.5, 0, 0.5, 1].reduce((all, at) => all.add(line.pointAt(along + at * span)), new Vector3());
        return sum.divideScalar(5);
      });
    const reaches = [1, 1.5, 2, 2.5, 3, 3.5, 4].map(
      (share) => share * 3 * Math.sqrt(craftNamed(craft).handling.turn * 2),
    );
    const runs = [0, ...reaches].map((reach) =>
      play(attemptAt({ city: empty, craft, mode: 'race' }), follower(cut(reach)), 90),
    );
    const finished = runs.filter(({ run, faults }) => run && faults.length === 0);
    const best = Math.min(...finished.filter(({ penalty }) => penalty === 0).map(({ elapsed }) => elapsed));
    const cuts = finished.filter(({ penalty }) => penalty > 0);
    expect(Math.min(...cuts.map(({ elapsed, penalty }) => elapsed - penalty))).toBeLessThan(best);
    expect(Math.min(...cuts.map(({ elapsed }) => elapsed))).toBeGreaterThan(best);
  }, 60_000);

  test('cannot get round a course with bends by resets alone', () => {
    const game = attemptAt({ city, craft, mode: 'race' });
    play(game, () => ({ thrust: 1, boost: true }), game.challenge.medals.bronze + 3);
    expect(game.faults.length).toBeGreaterThan(2);
    expect(game.run).toBeUndefined();
  });

  test('is back at the last gate within a second of a crash, at speed and facing the way on', () => {
    const game = play(atGate(1, { craft }), dive, 30);
    const crashedAt = game.elapsed;
    const { position, n } = play(game, ({ player }) => player.wreck && {}).player.motion.pose;
    expect(game.elapsed - crashedAt).toBeLessThan(1);
    expect(game.faults).toEqual([1]);
    expect(position.distanceTo(gateAt(game, 0))).toBeLessThan(0.01);
    expect(game.player.motion.velocity.length()).toBeGreaterThan(50);
    const way = craft === 'flyer' ? gateAt(game, 1).sub(position) : new Vector3(...game.gates[0].facing);
    expect(n.angleTo(way.negate())).toBeLessThan(0.1);
  });
});

describe('a flyer that passes over the second gate', () => {
  function passOver(metres) {
    const game = attemptAt({ city: emptied('Northlight', 'flyer'), mode: 'race' });
    const { line, distances, gates } = courseIn(game);
    const bump = (along) => Math.max(0, Math.min(1, 1.5 - Math.abs(along - distances[1]) / 130));
    const height = gates[1].radius + metres;
    const pilot = follower(
      line.points.map((point, i) => point.clone().setY(point.y + height * bump(line.distances[i]))),
    );
    return play(game, () => game.splits.length < 2 && game.faults.length === 0 && pilot(game));
  }

  test('by 12 m flies on, is told by how much, and has the penalty on its clock', () => {
    const game = passOver(12);
    expect(game.faults).toEqual([]);
    expect(game.player.motion.velocity.length()).toBeGreaterThan(100);
    expect(game.penalty).toBe(1.4);
    expect(game.elapsed - game.simulation.time).toBeCloseTo(1.4);
    expect(game.lastCall).toMatchObject({
      kind: 'wide',
      phrase: ['Wide by ', { metres: expect.closeTo(11, -0.5) }, ': +1.4 s'],
    });
  });

  test('by 12 m sees the ghosts gain its penalty', () => {
    const game = play(passOver(12), () => ({ thrust: -1 }), 3);
    expect(game.ghosts[0].clock.steps / 120).toBeCloseTo(game.elapsed, 1);
    expect(game.elapsed - game.simulation.time).toBeGreaterThan(1);
  });

  test('by 12 m practises from the gate before, with the penalty taken back', () => {
    const game = passOver(12);
    game.practise();
    expect(game.player.motion.pose.position.distanceTo(gateAt(game, 0))).toBe(0);
    expect(game).toMatchObject({ penalty: 0, splits: [expect.any(Number)] });
    expect(game.status.target).toEqual(gateAt(game, 1));
  });

  test('by 45 m is back at the first, and at speed within a second', () => {
    const game = passOver(45);
    expect(game.faults).toEqual([1]);
    expect(game.player.motion.pose.position.distanceTo(gateAt(game, 0))).toBeLessThan(0.01);
    play(game, () => ({ thrust: 1 }), 1);
    expect(game.player.motion.pose.position.distanceTo(gateAt(game, 0))).toBeGreaterThan(25);
    expect(game.penalty).toBe(0);
  });
});

describe('a run with penalties', () => {
  const game = play(attemptAt({ city: cities[1], mode: 'race' }), racerOf('newcomer', 2));
  const { run } = game;

  test('keeps them in a file and in a link', async () => {
    expect(game.penalty).toBeGreaterThan(1);
    expect(readRun(JSON.parse(JSON.stringify(storedRun(run))))).toEqual(run);
    const back = await readChallenge(await challengeLink(run, ''), () => cities[1]);
    expect({ ...back, track: undefined }).toEqual({ ...run, track: undefined });
  });

  test('opens from its fixtures', async () => {
    const fixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');
    const kept = readRun(JSON.parse(fixture('run-2-penalties.json')));
    const sent = await readChallenge(fixture('link-2-penalties.txt'), () => cities[1]);
    expect(kept.penalties.filter(Boolean)).toEqual([1.2, 1.7]);
    expect({ ...sent, track: undefined }).toEqual({ ...kept, track: undefined });
  });

  test('has a ghost that keeps level with the same flight again', () => {
    const again = attemptAt({ city: cities[1], mode: 'race', rival: run });
    const pilot = racerOf('newcomer', 2);
    play(again, (each) => each.splits.length < run.gates.length - 1 && pilot(each));
    expect(again.penalty).toBeGreaterThan(1);
    expect(again.ghosts[0].actor.motion.pose.position.distanceTo(again.player.motion.pose.position)).toBeLessThan(3);
  });

  test('is refused when they are left out', () => {
    expect(() => readRun({ ...storedRun(run), penalties: undefined })).toThrow('“result” is not right');
  });

  test('passes its gates in a replay when the craft gets there', () => {
    const replay = new Replay(run, cities[1]);
    replay.seek(replay.duration);
    expect(replay.duration).toBeCloseTo(run.result - game.penalty, 1);
    expect(replay.course.passed).toBe(run.gates.length);
  });
});

describe('the course assist', () => {
  const isHelpedAfterCrash = (game) => play(play(game, dive, 30), () => ({}), 1).isHelped;

  test('comes only after a reset', () => {
    const game = atGate(3);
    expect(game.isHelped).toBe(false);
    expect(isHelpedAfterCrash(game)).toBe(true);
  });

  test('buys no gold for a crash at the start', () => {
    for (const each of cities.slice(0, 5)) {
      const game = play(attemptAt({ city: each, mode: 'race', course: 5 }), dive, 30);
      expect(medalOf(play(game, racerOf('regular', 1), 200)), each.name).toMatch(/silver|bronze/);
    }
  });

  test('leaves alone a player who has a medal here, or has the assist off', () => {
    const decorated = atGate(1);
    decorated.rivals.setBest(raced({ city }, 0.7).run);
    expect(isHelpedAfterCrash(decorated)).toBe(false);
    expect(isHelpedAfterCrash(atGate(1, { assist: 'off' }))).toBe(false);
  });
});

test('the finish gate’s burst runs on after the clock has stopped', () => {
  const game = raced({ city });
  game.show(2);
  expect(game.status.markers.passed.age).toBeGreaterThanOrEqual(2);
  expect(game.elapsed).toBe(game.run.result);
});

test('a low run along the river is mostly blue, though its par is slower there', () => {
  const { easing, speeds } = courseOf(city, craftNamed('flyer'), 4);
  const slowed = easing.filter((_, i) => speeds[i] < 95);
  expect(slowed.filter((ease) => ease === 0).length / slowed.length).toBeGreaterThan(0.5);
});

test('the line is amber where the course’s pace drops, and blue on the way out and on straights', () => {
  const { easing, speeds } = courseOf(city, craftNamed('flyer'), 1);
  const slowest = speeds.indexOf(Math.min(...speeds.slice(60)), 60);
  expect(easing[slowest - 8]).toBeGreaterThan(0.3);
  expect(easing[20]).toBe(0);
  expect(easing.filter((ease) => ease === 0).length / easing.length).toBeGreaterThan(0.5);
});

describe('the next medal’s ghost', () => {
  test.each(['flyer', 'trainer'])('in the %s passes through every gate, and finishes on that medal’s time', (craft) => {
    const game = attemptAt({ city, craft, mode: 'race' });
    const nearest = game.gates.map(() => Infinity);
    let lastSeen = 0;
    play(game, ({ ghosts: [ghost], elapsed }) => {
      if (!ghost) return lastSeen === 0 && {};
      const { position } = ghost.actor.motion.pose;
      for (const i of nearest.keys()) nearest[i] = Math.min(nearest[i], position.distanceTo(gateAt(game, i)));
      lastSeen = elapsed - game.penalty;
      return {};
    });
    expect(Math.max(...nearest)).toBeLessThan(1);
    expect(lastSeen).toBeCloseTo(game.challenge.medals.bronze, 1);
  });

  test.each([
    [undefined, ['bronze', 'silver', 'gold']],
    [0.7, ['best', 'silver', 'gold']],
    [0.85, ['best', 'gold']],
    [1, ['best']],
  ])('beside a record at %s of the pace, the ghosts are %j', (pace, labels) => {
    const game = attemptAt({ city, mode: 'race' });
    game.rivals.setBest(pace && raced({ city }, pace).run);
    expect(play(game, () => ({}), 3).ghosts.map(({ label }) => label)).toEqual(labels);
  });
});

describe('practice', () => {
  test('takes the craft, the clock and the ghost back to the last gate, and leaves no record', () => {
    const added = [];
    const session = sessionAt({
      city,
      mode: 'race',
      records: { bestOn: async () => {}, add: async (run) => added.push(run) },
    });
    const game = session.attempt;
    const pilot = racerOf('expert', 1);
    const flyTo = (count) => play(session, (each) => each.splits.length < count && pilot(each));
    const ghostPlace = () => game.ghosts[0].actor.motion.pose.position.clone();
    flyTo(2);
    const [time, ghost] = [game.elapsed, ghostPlace()];
    play(session, () => ({ lift: 1 }), 2);
    game.practise();
    expect(game.elapsed).toBeCloseTo(time, 2);
    expect(ghostPlace().distanceTo(ghost)).toBeLessThan(1);
    expect(game.player.motion.pose.position.distanceTo(gateAt(game, 1))).toBe(0);
    flyTo(Infinity);
    expect(game).toMatchObject({ isOver: true, run: undefined, failure: undefined });
    expect(added).toEqual([]);
  });

  test('is on a held Backspace once a gate is passed, and a restart is ranked again', async () => {
    const game = await openGame('?mode=race');
    game.key('Enter');
    game.key('Backspace', 0.5);
    expect(game.frame.attempt.isPractice).toBe(false);
    game.key('KeyW', 5);
    game.key('Backspace', 0.2);
    game.run();
    expect(game.frame.attempt.isPractice).toBe(false);
    game.key('Backspace', 0.5);
    expect(game.frame.attempt.isPractice).toBe(true);
    game.key('KeyR', 0.5);
    expect(game.frame.attempt.isPractice).toBe(false);
  });
});
