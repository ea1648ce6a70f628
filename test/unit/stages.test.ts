// Every stage of the career, flown through `Controls`.
import { describe, expect, test } from 'vitest';
import { challengeLink, readChallenge } from '../../src/app/sharing/challenge-link';
import { benchmarkOf } from '../../src/app/wording';
import { Replay } from '../../src/challenges/replay';
import { printOf } from '../../src/challenges/run';
import { readRun, storedRun } from '../../src/storage/run-format';
import { City } from '../../src/world/city';
import { LANDS } from '../../src/world/lands';
import { hashText } from '../../src/world/random';
import { botFor, idler, newcomerFor } from '../career/pilots';
import { attemptOf, flown, STAGES } from '../career/proof';
import { play } from '../support/playing';
import { fixture } from '../support/storage';

const PINNED = JSON.parse(fixture('stages.json'));
const kindsIn = (stages) => stages.map(({ objective }) => objective.kind);

let lastCity: City;
/** Neighbours share a city, and with it the chunks that it has made. */
function cityOf({ city, land }) {
  if (lastCity?.name !== city || lastCity.land !== land) lastCity = new City(city, land);
  return lastCity;
}

test('there are six chapters of seven stages, one for each land, with ten kinds and all five crafts', () => {
  const lands = STAGES.map(({ land }) => land);
  expect(lands).toEqual([...new Set(lands)].flatMap((land) => Array(7).fill(land)));
  expect(new Set(lands)).toEqual(new Set(LANDS));
  expect(new Set(kindsIn(STAGES)).size).toBe(10);
  expect(new Set(STAGES.map(({ craft }) => craft)).size).toBe(5);
});

test('each stage has its own title and one line of briefing, and neither the kind nor the sky of the one before', () => {
  expect(new Set(STAGES.map(({ title }) => title)).size).toBe(STAGES.length);
  expect(STAGES.filter(({ briefing }) => briefing.length > 95).map(({ title }) => title)).toEqual([]);
  const alike = STAGES.slice(1).filter((stage, i) => {
    const before = STAGES[i];
    return (
      stage.objective.kind === before.objective.kind ||
      (stage.weather === before.weather && Math.abs(stage.hour - before.hour) < 2)
    );
  });
  expect(alike.map(({ number }) => number)).toEqual([]);
});

describe.each(STAGES)('stage $number, $title', (stage) => {
  const isFirstOfKind = kindsIn(STAGES).indexOf(stage.objective.kind) === stage.number - 1;

  test('the bot earns gold with no crash, from a start that needs no lifting', async () => {
    const { attempt, medal } = flown(stage, botFor, cityOf(stage));
    expect({ medal, crashes: attempt.player.crashes, wasLifted: attempt.wasLifted }).toEqual({
      medal: 'gold',
      crashes: 0,
      wasLifted: false,
    });
    expect(readRun(storedRun(attempt.run))).toEqual(attempt.run);
    // The HUD reads the status for a moment more, and its score must be the result.
    const { points = attempt.run.result } = attempt.status.score ?? {};
    expect(Math.abs(points - attempt.run.result)).toBeLessThanOrEqual(1);
    expect(attempt.status.score !== undefined).toBe(/follow|photograph|figures|skim/.test(stage.objective.kind));
    if (isFirstOfKind) await expectToTravel(stage, attempt);
  });

  test('doing nothing earns no medal', () => {
    expect(flown(stage, () => idler, cityOf(stage)).medal).toBeUndefined();
  });

  if (isFirstOfKind && stage.objective.kind !== 'skim') {
    test('the first of its kind says what to do as it begins', () => {
      const attempt = play(attemptOf(stage, cityOf(stage)), idler, 3);
      expect(attempt.status.advice.phrase.length).toBeGreaterThan(0);
    });
  }

  // A change to any of these needs the stage's rules raised, and a new line in the fixture.
  test('its place, objective and gates are those that its records were flown on', () => {
    const { city, land, craft, weather, wind = 0, objective, rules = 1, number } = stage;
    const { coaching, ...flownPart } = objective;
    const print = hashText(JSON.stringify([city, land, craft, weather, wind, flownPart])).toString(36);
    expect(`${print} ${printOf(attemptOf(stage, cityOf(stage)).gates)}`).toBe(PINNED[`${number}.${rules}`]);
  });

  if (stage.chapter === STAGES[0].chapter) {
    test.each([1, 2])('newcomer %i earns a medal', (seed) => {
      expect(flown(stage, (attempt) => newcomerFor(attempt, seed), cityOf(stage)).medal).toBeDefined();
    });
  }
});

test.each([6, 7])('one held key is not carried to a medal on stage %i', (number) => {
  const stage = STAGES[number - 1];
  const { medal, attempt } = flown(stage, () => () => ({ thrust: 1, boost: true }), cityOf(stage));
  expect(medal).toBeUndefined();
  expect(attempt.status.summary).toContain('Put back too often');
});

test('a first result is charted against the medal that it missed', () => {
  const attempt = attemptOf(STAGES[0], cityOf(STAGES[0]));
  const { gold, silver, bronze } = STAGES[0].medals;
  const names = [undefined, bronze, silver, gold].map((result) => benchmarkOf(attempt, result).name);
  expect(names).toEqual(['bronze pace', 'silver pace', 'gold pace', 'gold pace']);
});

/** The run survives a link, flies as a ghost, and replays to where it ended. */
async function expectToTravel(stage, { run, player, city, key }) {
  const sent = await readChallenge(await challengeLink(run, ''), () => city);
  expect({ ...sent, track: [] }).toEqual({ ...run, track: [] });

  const next = attemptOf(stage, city, sent);
  for (let i = 0; i < 16; i++) next.advance(0.25, { ...next.controls, thrust: 1 });
  expect({ key: next.key, isComparable: next.isComparable }).toEqual({ key, isComparable: true });
  expect(next.ghosts.map(({ label }) => label)).toContain('rival');

  const replay = new Replay(sent, city);
  replay.seek(replay.duration);
  expect(replay.subject.figure.pose.position.distanceTo(player.motion.pose.position)).toBeLessThan(1.5);
  expect(replay.stage).toBe(stage);
  expect(replay.leader !== undefined).toBe(stage.objective.kind === 'follow');
}
