import { describe, expect, test } from 'vitest';
import { challengeLink, readChallenge } from '../../src/app/sharing/challenge-link';
import { STEP } from '../../src/core/constants';
import { medalFor } from '../../src/courses/medals';
import { poseAt } from '../../src/sim/track';
import { runFile } from '../../src/storage/files';
import { City } from '../../src/world/city';
import { byHand, lander, padHopper } from '../support/bots';
import { attemptAt, courseIn, play, racer } from '../support/playing';
import { fixture, opened } from '../support/storage';

const SITE = 'https://someone-with-a-long-name.github.io/games/cubewing/';
const city = new City('Northlight');
const read = (link) =>
  readChallenge(link.slice(link.indexOf('#')), ({ city: name }) => (name === city.name ? city : new City(name)));

/** A run, and where the craft really was at each of its steps. */
function flown(options, pilotFor) {
  const game = attemptAt({ city, ...options });
  const [pilot, poses] = [pilotFor(game), []];
  play(game, () => {
    poses[Math.round(game.elapsed / STEP)] = game.player.motion.pose.clone();
    return pilot(game);
  });
  return { run: game.run, medals: game.challenge.medals, poses };
}

const racing = (pace, hands) => (game) => byHand(racer(courseIn(game), pace), hands);

describe.each([
  ['the longest race, at a bronze pace', { mode: 'race', course: 6 }, racing(0.62, {})],
  ['the same by jabs at the keys', { mode: 'race', course: 6 }, racing(0.64, { isByKeys: true, shake: 0.4 })],
  ['a race with a crash in it', { mode: 'race', course: 3 }, racing(0.68, { shake: 0.6 })],
  [
    'a slow bronze on the last course',
    { city: 'São Paulo', mode: 'race', course: 96 },
    racing(0.66, { seed: 96, shake: 0.4, glance: 0.3 }),
  ],
  ['an aerobat’s race', { mode: 'race', course: 6, craft: 'aerobat' }, racing(0.75, {})],
  ['the longest round of pads', { mode: 'landing', course: 6 }, () => byHand(padHopper, { shake: 0.3 })],
  ['an approach', { mode: 'landing', course: 5, craft: 'trainer' }, () => lander],
])('%s', async (_, options, pilotFor) => {
  const { run, medals, poses } = flown(options, pilotFor);
  const link = await challengeLink(run, SITE);
  const back = await read(link);

  test('wins a medal, and fits in 1,900 characters', () => {
    expect(medalFor(medals, run.result)).toBeDefined();
    expect(link.length).toBeLessThanOrEqual(1900);
  });

  test('comes back with its result, splits and gates exact, and its ghost within a metre at every step', () => {
    expect({ ...back, track: undefined }).toEqual({ ...run, track: undefined });
    const errors = poses.map(({ position }, step) => poseAt(back.track, step * STEP).position.distanceTo(position));
    expect(Math.max(...errors)).toBeLessThan(1);
  });

  test('has a ghost that mostly faces as the craft did', () => {
    const angles = poses.map(({ n }, step) => poseAt(back.track, step * STEP).n.angleTo(n)).sort((a, b) => a - b);
    expect(angles[Math.floor(0.9 * angles.length)]).toBeLessThan(0.25);
  });

  test('can be saved as a file by the friend', async () => {
    expect(await opened(runFile(back))).toEqual(back);
  });
});

test('a run that cannot be made to fit is sent whole all the same', async () => {
  const { run } = flown({ mode: 'race', course: 6 }, racing(0.9, { shake: 0.6, glance: 0.3 }));
  const link = await challengeLink(run, SITE);
  expect(link.length).toBeGreaterThan(1900);
  expect({ ...(await read(link)), track: undefined }).toEqual({ ...run, track: undefined });
});

test('where the city no longer has the course, the gates stand where the ghost passed them', async () => {
  const { run } = flown({ mode: 'race', course: 2 }, (game) => racer(courseIn(game)));
  const back = await read(await challengeLink({ ...run, course: 1 }, SITE));
  const gaps = back.gates.map(({ position }, i) =>
    Math.hypot(...position.map((at, axis) => at - run.gates[i].position[axis])),
  );
  expect(gaps).toHaveLength(run.gates.length);
  expect(Math.max(...gaps)).toBeLessThan(3);
  expect(attemptAt({ city, mode: 'race', rival: back }).isComparable).toBe(false);
});

test('a link of format 2 opens as the run that it was made from', async () => {
  const [back, run] = [await read(fixture('link-2.txt')), await opened(fixture('run-1.json'))];
  expect({ ...back, track: undefined }).toEqual({ ...run, track: undefined });
  for (const time of run.splits)
    expect(poseAt(back.track, time).position.distanceTo(poseAt(run.track, time).position)).toBeLessThan(0.65);
});
