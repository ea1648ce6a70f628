import { createStore, keys, set } from 'idb-keyval';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { challengeLink, readChallenge } from '../../src/app/sharing/challenge-link';
import { RecordList } from '../../src/app/sharing/record-list';
import { whyUnranked } from '../../src/app/wording';
import { isRanked } from '../../src/challenges/catalogue';
import { courseKey, entryIn } from '../../src/challenges/run';
import { backUp, runFile } from '../../src/storage/files';
import { readRun, storedRun } from '../../src/storage/run-format';
import { City } from '../../src/world/city';
import { GENERATORS, LANDS } from '../../src/world/lands';
import { openGame } from '../support/game';
import { fixture, freshBrowser, opened, openTab, runsOf } from '../support/storage';

const cityAt = ({ city, land }) => new City(city, land);
const runIn = (name) => readRun(JSON.parse(fixture(name)));
/** An approach has no gates, so nothing but its land tells two of these apart. */
const landing = (land, changes = {}) => ({ ...runIn('run-2.json'), land, generator: GENERATORS[land], ...changes });
const store = () => createStore('cubewing', 'progress');

beforeEach(freshBrowser);

describe('a released', () => {
  test.each([
    ['run', () => opened(fixture('run-1.json'))],
    ['link', () => readChallenge(fixture('link-1.txt'), cityAt)],
    ['progress file', async () => (await opened(fixture('progress-1.json'))).runs[1]],
  ])('%s is on the river, ranked, under the key and in the format that it had', async (_, open) => {
    const run = await open();
    expect(run.land).toBe('river');
    expect(isRanked(run, new City('Northlight'))).toBe(true);
    expect(`run-1/${courseKey(run)}`).toBe(fixture('record-key-1.txt'));
    expect(JSON.parse(JSON.stringify(storedRun(run)))).toEqual(JSON.parse(fixture('run-1.json')));
  });

  test('favourite is on the river, even where its name begins like a land’s', async () => {
    await set('favourite/alps/Kyoto', true, store());
    expect((await openTab()).favourites.all).toEqual([{ city: 'alps/Kyoto', land: 'river' }]);
  });
});

describe('a run in another land', () => {
  test('opens from its fixtures', async () => {
    const run = await opened(fixture('run-2-land.json'));
    expect(run).toMatchObject({ city: 'Up/Down', land: 'alps', result: 100 });
    expect(await readChallenge(fixture('link-2-land.txt'), cityAt)).toEqual(run);
    expect(await opened(fixture('progress-2.json'))).toEqual({
      runs: [run],
      favourites: ['river', 'canyon'].map((land) => ({ city: 'Kyoto', land })),
    });
  });

  test('is saved in a format that release 0.2.0 refuses, where it would take it for the river’s', async () => {
    const file = runFile({ ...runIn('run-1.json'), land: 'coast' });
    expect(JSON.parse(await file.text())).toMatchObject({ version: 2, land: 'coast' });
    expect(file.name).toBe('cubewing-Northlight-coast-trainer-race-1.json');
  });

  test('takes a friend there by its link, and flies only there', async () => {
    const game = await openGame(await challengeLink(landing('canyon'), ''));
    expect(game.chosen).toMatchObject({ city: 'Northlight', land: 'canyon', mode: 'landing' });
    expect(game.frame.attempt.rivals.given.land).toBe('canyon');
    expect(game.frame.attempt.isComparable).toBe(true);
    await game.send('chooseCity', 'Northlight', 'river');
    expect(game.frame.attempt.rivals.main).toBeUndefined();
  });

  test('is watched in that land, and is the best only there', async () => {
    const game = await openGame('?mode=landing&craft=trainer');
    const run = landing('hills');
    await game.frame.progress.records.add(run);
    await game.send('restart');
    expect(game.frame.attempt.rivals.best).toBeUndefined();
    await game.send('watchRecord', courseKey(run));
    expect(game.frame.scene.city.land).toBe('hills');
    await game.send('goToRecord', courseKey(run));
    expect([game.chosen.land, game.frame.attempt.rivals.best]).toEqual(['hills', run]);
  });

  test('is ranked only in its land, and by that land’s generator', () => {
    const run = landing('alps');
    expect(LANDS.filter((land) => isRanked(run, new City(run.city, land)))).toEqual(['alps']);
    GENERATORS.alps++;
    onTestFinished(() => GENERATORS.alps--);
    expect([run, landing('alps'), landing('river')].map((each) => isRanked(each, cityAt(each)))).toEqual([
      false,
      true,
      true,
    ]);
    expect(whyUnranked(landing('alps', { rules: 1 }))).toMatch(/earlier rules/);
    expect(whyUnranked(run)).toMatch(/rebuilt/);
  });

  test.each([
    ['a run', { ...storedRun(landing('alps')), land: 'moon' }, /“land”/],
    [
      'a favourite',
      { ...JSON.parse(fixture('progress-2.json')), favourites: [{ city: 'A', land: 'moon' }] },
      /“favourites”/,
    ],
  ])('is refused, with the cause, where %s names no land that there is', async (_, data, cause) => {
    await expect(opened(data)).rejects.toThrow(cause);
  });
});

test('each land keeps its own record under any name, and the list begins with this city’s', async () => {
  const runs = ['x', 'alps/x', 'x/alps-1'].flatMap((city) => LANDS.map((land) => landing(land, { city })));
  const progress = await openTab();
  expect(await progress.records.merge(runs)).toBe(18);
  expect(await runsOf(await openTab())).toHaveLength(18);
  for (const { city, land, ...rest } of runs)
    expect(entryIn(courseKey({ city, land, ...rest }))).toMatchObject({ city, land });
  const list = new RecordList(progress, { city: 'X', land: 'islands' });
  await list.load();
  expect(list.rows[0].summary).toMatchObject({ city: 'x', land: 'islands' });
});

describe('a favourite', () => {
  const [onRiver, inAlps] = ['river', 'alps'].map((land) => ({ city: 'Kyoto', land }));

  test('is a name in one land, and release 0.2.0 finds only the river’s', async () => {
    const { favourites } = await openTab();
    await favourites.add([onRiver, inAlps, { city: 'KYOTO', land: 'alps' }]);
    expect(await keys(store())).toEqual(['favourite-alps/Kyoto', 'favourite/Kyoto']);
    await favourites.remove(onRiver);
    expect((await openTab()).favourites.all).toEqual([inAlps]);
    expect([onRiver, inAlps].map((each) => favourites.has(each))).toEqual([false, true]);
  });

  test.each([
    [1, [onRiver]],
    [2, [onRiver, inAlps]],
  ])('comes back from a progress file of format %d', async (version, favourites) => {
    const progress = await openTab();
    await progress.favourites.add(favourites);
    const { file } = await backUp(progress);
    expect(JSON.parse(await file.text()).version).toBe(version);
    expect(await opened(file)).toEqual({ runs: [], favourites });
  });
});
