import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { readChallenge } from '../../src/app/sharing/challenge-link';
import { printOf } from '../../src/challenges/run';
import { STEP } from '../../src/core/constants';
import { AS_FLOWN, Recorder } from '../../src/sim/recorder';
import { poseAt } from '../../src/sim/track';
import { runFile } from '../../src/storage/files';
import { packedRun } from '../../src/storage/packed-run';
import { Refusal, storedRun } from '../../src/storage/run-format';
import { runFragment } from '../../src/storage/run-link';
import { Random } from '../../src/world/random';
import { attemptAt, play, raced } from '../support/playing';
import { fixture, opened as open } from '../support/storage';

const { city, run } = raced({ city: '<b>Søn & "Co"</b>', course: 6 });
const stored = storedRun(run);
const linkOf = (text) => `#run=${deflateSync(text).toString('base64url')}`;
const packed = (run) => packedRun({ ...run, print: printOf(run.gates), grain: AS_FLOWN.grain });
const fragmentOf = (run) => runFragment(packed(run));
const readRunFragment = (fragment) => readChallenge(fragment, () => city);

test('the longest kind of race comes back whole from a file', async () => {
  expect(run.result).toBeGreaterThan(85);
  expect(await open(runFile(run))).toEqual(run);
  expect(runFile(run).name).toBe('cubewing--b-Søn-Co-b--flyer-race-6.json');
});

test.each(['flyer', 'aerobat'])(
  '90 s of wild flying in the %s, crashes and all, fits in 8,000 characters, within 0.5 m at every step',
  async (craft) => {
    const random = new Random(3);
    const game = play(attemptAt({ craft, mode: 'free', place: { at: { x: 0, y: 60, z: -600 } } }), () => ({}), 0);
    const [recorder, flown] = [new Recorder(), []];
    let controls = {};
    play(
      game,
      ({ player }) => {
        const axis = () => random.between(-1, 1);
        if (flown.length % 60 === 0)
          controls = {
            pitch: axis() - 2 * (game.player.figure.pose.pitch + 0.1),
            yaw: axis(),
            roll: axis(),
            thrust: 1,
            boost: true,
          };
        recorder.add(player.motion.pose);
        flown.push(player.motion.pose.clone());
        return controls;
      },
      90,
    );
    const checks = vi.spyOn(recorder, 'strays');
    const fragment = await fragmentOf({ ...run, craft, mode: 'skim', gates: [], splits: [], track: recorder.track() });
    const { track } = await readRunFragment(fragment);
    const errors = flown.map((pose, step) => poseAt(track, step * STEP).position.distanceTo(pose.position));
    expect(game.player.crashes).toBeGreaterThan(3);
    expect(fragment.length).toBeLessThan(7900);
    expect(Math.max(...errors)).toBeLessThan(0.5);
    expect(checks.mock.calls.length, 'spans left to check at the finish').toBeLessThan(track.length / 10);
  },
);

describe('format 1 opens', () => {
  test('as a run file, a link and a progress file alike, and the ghost passes its gates on time', async () => {
    const fromFile = await open(fixture('run-1.json'));
    expect(fromFile).toMatchObject({ city: 'Northlight', mode: 'race', craft: 'trainer', course: 1, generator: 1 });
    fromFile.gates.forEach(({ position }, i) => {
      const [x, y, z] = poseAt(fromFile.track, fromFile.splits[i]).position;
      expect(Math.hypot(x - position[0], y - position[1], z - position[2])).toBeLessThan(2);
    });
    expect(await readRunFragment(fixture('link-1.txt'))).toEqual(fromFile);
    expect(await open(fixture('progress-1.json'))).toMatchObject({
      runs: [{ mode: 'landing' }, fromFile],
      favourites: [{ city: 'Kyoto', land: 'river' }],
    });
  });

  test.each([').', '_', '--', ']', '.', '%29', '%E2%80%9D', '!%20See%20you', '&utm_source=chat'])(
    'with “%s” after the link',
    async (stray) => {
      expect(await readRunFragment((await fragmentOf(run)) + stray)).toEqual(run);
    },
  );

  test('with the link wrapped by a mail program', async () => {
    expect(await readRunFragment((await fragmentOf(run)).replace(/.{72}/g, '$&%0D%0A'))).toEqual(run);
  });

  test('after an editor has saved it with a BOM, CRLF and indents', async () => {
    expect(await open(`\uFEFF${JSON.stringify(stored, null, 4).replaceAll('\n', '\r\n')}\r\n`)).toEqual(run);
    const sorted = { favourites: [], format: 'cubewing-progress', runs: [stored], version: 1 };
    const text = `\uFEFF${JSON.stringify(sorted, null, 4).replaceAll('\n', '\r\n')}\r\n`;
    expect((await open(text)).runs).toEqual([run]);
  });
});

describe('a refusal names the cause:', () => {
  const longer = { ...stored, track: { ...stored.track, step: stored.track.step.map((gap) => gap * 30) } };
  test.each([
    ['a picture', '\x89PNG\r\n', /not a Cubewing run/],
    ['other JSON', { name: 'x' }, /not a Cubewing run/],
    ['an empty file', '', /not a Cubewing run/],
    ['half a file', JSON.stringify(stored).slice(0, 900), /cut off/],
    ['a newer run', { format: 'cubewing-run', version: 3 }, /newer Cubewing \(format 3\)/],
    ['newer progress', { format: 'cubewing-progress', version: 3 }, /newer Cubewing \(format 3\)/],
    ['an unknown craft', { ...stored, craft: 'zeppelin' }, /“craft”/],
    ['a time that was not flown', { ...stored, result: 1 }, /“result”/],
    ['a missing column', { ...stored, track: { ...stored.track, x: [] } }, /“track”/],
    [
      'one bad run among good',
      { format: 'cubewing-progress', version: 1, favourites: [], runs: [stored, { ...stored, gates: [] }] },
      /“gates”/,
    ],
    ['progress with no list of runs', { format: 'cubewing-progress', version: 1, favourites: [], runs: 5 }, /“runs”/],
    [
      'a favourite that is no name',
      { format: 'cubewing-progress', version: 1, favourites: [5], runs: [] },
      /“favourites”/,
    ],
    ['half of a large file', `{"format":"cubewing-progress","version":1,"runs":[${' '.repeat(3e6)}`, /cut off/],
    ['over 2 MB', JSON.stringify(stored).padEnd(2_000_001), /limit of 2 MB/],
    [
      'over 30 minutes',
      {
        ...longer,
        track: Object.fromEntries(
          Object.entries(longer.track).map(([name, [first]]) => [name, [first, name === 'step' ? 216_001 : 0]]),
        ),
      },
      /limit of 30 minutes/,
    ],
  ])('%s', async (_, data, cause) => {
    await expect(open(data)).rejects.toThrow(cause);
  });

  test('a link cut off anywhere', async () => {
    const fragment = await fragmentOf(run);
    for (const length of [3, 5, 6, 50, 1001, 2002, fragment.length - 5]) {
      await expect(readRunFragment(fragment.slice(0, length))).rejects.toThrow(/cut off/);
    }
  });

  test('a short link that unpacks past 2 MB', async () => {
    await expect(readRunFragment(linkOf(' '.repeat(50e6)))).rejects.toThrow(/limit of 2 MB/);
  });
});

test('a fragment that holds no run is left alone', async () => {
  expect(await readRunFragment('')).toBeUndefined();
  expect(await readRunFragment('#top')).toBeUndefined();
});

test('whatever is done to a run, it is refused, or plays back with finite poses', async () => {
  const small = JSON.parse(fixture('run-1.json'));
  const link = packed(run);
  const paths = [
    ...Object.keys(small).map((name) => [name]),
    ...['step', 'x', 'qw'].flatMap((name) => [0, 1, 9].map((i) => ['track', name, i])),
    ['gates', 0, 3],
    ['gates', 1],
    ['splits', 0],
  ];
  const value = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.integer(), fc.integer({ min: -3, max: 3 }), fc.double());
  const isSound = async (opening) => {
    const opened = await opening.catch((error) => void expect(error).toBeInstanceOf(Refusal));
    const poses = opened?.track ? [0, 0.1, 2.4, 1e4].map((time) => poseAt(opened.track, time)) : [];
    expect(poses.flatMap(({ position, n }) => [...position, ...n]).every(Number.isFinite)).toBe(true);
  };
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...paths),
      value,
      fc.string({ unit: 'binary', maxLength: 10 }),
      async (path, value, text) => {
        const data = structuredClone(small);
        path.slice(0, -1).reduce((part, name) => part[name], data)[path.at(-1)] = value;
        for (const opening of [
          () => open(data),
          () => open(text),
          () => readRunFragment(linkOf(JSON.stringify(data))),
          () => readRunFragment(linkOf(JSON.stringify({ ...link, packed: link.packed.with(text.length % 11, value) }))),
          () =>
            readRunFragment(linkOf(JSON.stringify({ ...link, packed: link.packed.with(10, text + link.packed[10]) }))),
          () => readRunFragment(`#run=${text}`),
        ]) {
          await isSound(opening());
        }
      },
    ),
    { seed: 6, numRuns: 300 },
  );
});
