import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { AxisCamera } from '../../src/camera/axis-camera';
import { medalFor } from '../../src/courses/medals';
import { gradeArrival } from '../../src/sim/touchdown';
import { City } from '../../src/world/city';
import { nearestAirfield } from '../../src/world/river/airfields';
import { lander } from '../support/bots';
import { attemptAt, play } from '../support/playing';
import { fixture, opened } from '../support/storage';

const city = new City('Northlight');
const { runway } = nearestAirfield(city.character, 0, 0);
const [BARS, CENTRELINE] = [runway.minX + 200, (runway.minZ + runway.maxZ) / 2];

/** A soft touch `long` metres past the bars and `right` of the centreline, and a straight roll of 100 m. */
function grade({ long = 0, right = 0, eastward = 30, swerve = 0, ...rest } = {}) {
  const [x, z] = [BARS + long, CENTRELINE + right];
  const reach = { minX: x, maxX: Math.max(x, Math.min(x + 100, runway.maxX)), minZ: z, maxZ: z + swerve };
  const [position, velocity] = [new Vector3(x, 1, z), new Vector3(eastward, -0.3, 0)];
  return gradeArrival(city.geography, {
    position,
    velocity,
    reach,
    sinkRate: 0.3,
    bounces: 0,
    pace: 0.9,
    power: 0,
    drift: 0,
    ...rest,
  });
}

describe('the grade', () => {
  test('is 100 for a soft touch on the bars, with nothing to say', () => {
    expect(grade()).toEqual({ score: 100, sinkRate: 0.3, bounces: 0, runway: { offCentre: 0, long: 0 } });
  });

  test('falls all the way from the centreline to the grass', () => {
    const scores = [0, 6, 12, 23, 30, 100].map((right) => grade({ right }).score);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    expect(grade({ right: 30 })).toMatchObject({ flaw: 'missed', runway: undefined });
    expect(grade({ right: 30 }).score).toBeLessThan(grade({ right: 23 }).score / 2);
  });

  test.each([
    ['long', { long: runway.maxX - BARS - 55 }],
    ['missed', { long: -230 }],
    ['hard', { sinkRate: 2.4 }],
    ['fast', { pace: 1.6 }],
    ['ranOff', { swerve: 30 }],
  ])('is under 50 when one part alone is bad: %s', (flaw, arrival) => {
    expect(grade(arrival).flaw).toBe(flaw);
    expect(grade(arrival).score).toBeLessThan(50);
  });

  test('measures from the other end for a landing to the west', () => {
    const long = runway.maxX - 230 - BARS;
    expect(grade({ long, right: 5, eastward: -30 }).runway).toEqual({ offCentre: -5, long: 30 });
  });

  test('does not ask where, away from an airfield', () => {
    expect(grade({ right: -2000 }).score).toBe(100);
  });
});

test('a soft touch, a bounce and a thump is graded by the thump', () => {
  const game = attemptAt({ city, craft: 'trainer', mode: 'landing' });
  const { motion, physics } = game.player;
  play(game, () => !game.player.arrival && lander(game));
  expect(game.touchdown.score).toBe(100);
  const aloft = new AxisCamera().copy(motion.pose);
  aloft.position.y += 1;
  motion.pose.copy(aloft);
  play(game, () => ({ flaps: 1 }), 0.3);
  motion.velocity.y = -2.4;
  play(game, () => !physics.gear.isDown && motion.velocity.setY(-2.4) && { flaps: 1 });
  play(game, lander);
  expect(game.status.touchdown).toMatchObject({ flaw: 'hard', bounces: expect.toSatisfy((count) => count >= 1) });
  expect(game.run.result).toBeLessThan(25);
});

describe.each(['trainer', 'aerobat'])('in the %s', (craft) => {
  test('each approach can be flown for gold', () => {
    for (const course of [1, 2, 3, 4, 5, 6]) {
      const contest = play(attemptAt({ city, craft, mode: 'landing', course }), lander, 200);
      expect(contest.run.result).toBeGreaterThanOrEqual(contest.challenge.medals.gold);
    }
  });

  test.each(['auto', 'locked', 'off'])('touching nothing until the brakes wins no medal with assist=%s', (assist) => {
    const handsOff = ({ player: { arrival, levers, motion } }) => ({
      ...(arrival ? { brake: 1 } : { thrust: levers.throttle }),
      flaps: levers.flaps,
      // With no assist the propeller would turn it away from the runway, which faces east.
      ...(assist === 'off' && { roll: 3 * Math.cos(motion.pose.heading) - 3 * motion.pose.bank }),
    });
    const contests = [1, 2, 3, 4, 5, 6].map((course) =>
      play(attemptAt({ city, craft, assist, mode: 'landing', course }), handsOff, 150),
    );
    expect(contests[0].run.result).toBeGreaterThan(0);
    expect(contests.map(({ challenge, run }) => run && medalFor(challenge.medals, run.result)).filter(Boolean)).toEqual(
      [],
    );
  });
});

test('a stick that is left a little back wins no medal, however softly it happens to arrive', () => {
  const results = Array.from({ length: 20 }, (_, i) => {
    const resting = ({ player: { arrival, levers } }) => ({
      ...(arrival ? { brake: 1 } : { thrust: levers.throttle }),
      flaps: levers.flaps,
      pitch: 0.0025 * 1.2 ** i,
    });
    return play(attemptAt({ city, craft: 'trainer', mode: 'landing' }), resting, 150).run?.result ?? 0;
  });
  expect(Math.max(...results)).toBeGreaterThan(30);
  expect(Math.max(...results)).toBeLessThan(60);
});

test('rolling off the end is no landing', () => {
  const rolling = ({ player: { arrival, levers } }) => ({
    thrust: arrival ? 0.4 : levers.throttle,
    flaps: levers.flaps,
  });
  expect(play(attemptAt({ city, craft: 'trainer', mode: 'landing' }), rolling, 150).failure).toBe('Ran off the runway');
});

test('a crash ends an approach with no score', () => {
  const contest = play(attemptAt({ city, craft: 'trainer', mode: 'landing' }), () => ({ pitch: -0.5 }), 30);
  expect(contest.failure).toBe('Crashed');
  expect(contest.run).toBeUndefined();
});

test('a landing from release 0.2.0 flies as a ghost, but is not compared', async () => {
  const [earlier] = (await opened(fixture('progress-1.json'))).runs.filter(({ mode }) => mode === 'landing');
  const game = play(attemptAt({ ...earlier, rival: earlier }), lander, 10);
  expect(game.ghosts).toHaveLength(1);
  expect(game.isComparable).toBe(false);
});

test('a landing under the present rules opens from its file, in format 2', async () => {
  const run = await opened(fixture('run-2.json'));
  expect(run).toMatchObject({ rules: 2, result: 100 });
  expect(attemptAt({ ...run, rival: run }).isComparable).toBe(true);
});
