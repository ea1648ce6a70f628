import { IDBObjectStore } from 'fake-indexeddb';
import { createStore, get, set, setMany } from 'idb-keyval';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { courseKey } from '../../src/challenges/run';
import { backUp, unsavedFile } from '../../src/storage/files';
import { importProgress } from '../../src/storage/open-file';
import { readRun, storedRun } from '../../src/storage/run-format';
import { lander } from '../support/bots';
import { openGame } from '../support/game';
import { play, sessionAt } from '../support/playing';
import { fileOf, fixture, freshBrowser, opened, openTab, river, runsOf } from '../support/storage';

const [race, landing] = JSON.parse(fixture('progress-1.json')).runs.map(readRun);
const scoring = (result) => ({ ...landing, result });
const resultsIn = async (progress) => (await runsOf(progress)).map(({ result }) => result);
const progressOf = (runs, favourites = []) =>
  fileOf({ format: 'cubewing-progress', version: 1, favourites, runs: runs.map(storedRun) });
const stored = () => createStore('cubewing', 'progress');
const failure = () => {
  throw new DOMException('lost', 'UnknownError');
};

beforeEach(freshBrowser);
afterEach(() => vi.restoreAllMocks());

test('a record and a favourite outlive the page', async () => {
  const { records, favourites } = await openTab();
  await Promise.all([
    records.add(race),
    favourites.add(river('Kyoto')),
    favourites.add(river('Oslo')),
    favourites.remove({ city: 'Oslo', land: 'river' }),
  ]);
  const later = await openTab();
  expect(await later.records.bestOn(courseKey(race))).toEqual(race);
  expect(later.favourites.all).toEqual(river('Kyoto'));
});

test('only the first visit is one', async () => {
  const first = await openTab();
  expect(first.isFirstVisit).toBe(true);
  await first.noteFlown();
  expect((await openTab()).isFirstVisit).toBe(false);
});

describe('two tabs', () => {
  test('that write at once lose neither a course nor the better run', async () => {
    const [a, b] = [await openTab(), await openTab()];
    const adding = [a.records.add(scoring(80)), b.records.add(scoring(60)), b.records.add(race)];
    await Promise.all([...adding, a.favourites.add(river('A')), b.favourites.add(river('B'))]);
    const later = await openTab();
    expect(await resultsIn(later)).toEqual([80, race.result]);
    expect(later.favourites.all).toEqual(river('A', 'B'));
  });

  test('measure a finish against the record that the other set during it', async () => {
    const [a, b] = [await openTab(), await openTab()];
    const approach = { craft: 'trainer', mode: 'landing' };
    const slower = sessionAt({ ...approach, records: a.records });
    play(slower, lander, 10);
    const better = play(sessionAt({ ...approach, records: b.records }), lander).run;
    await vi.waitFor(async () => expect(await resultsIn(b)).toEqual([better.result]));
    play(slower, lander);
    await vi.waitFor(() => expect(slower.attempt.rivals.best).toEqual(better));
  });
});

describe('an import', () => {
  test('takes better runs and never replaces a better record, even one from another tab', async () => {
    const [a, b] = [await openTab(), await openTab()];
    await b.records.add(scoring(80));
    expect((await importProgress(progressOf([scoring(70), race]), a)).newRecords).toBe(1);
    expect(await resultsIn(b)).toEqual([80, race.result]);
    expect((await importProgress(progressOf([scoring(90), scoring(85)]), a)).newRecords).toBe(1);
    expect(await resultsIn(b)).toEqual([90, race.result]);
  });

  test('keeps the best of several runs on one course, in whatever order they come', async () => {
    const progress = await openTab();
    await importProgress(progressOf([40, 70, 55].map(scoring)), progress);
    expect(await resultsIn(progress)).toEqual([70]);
  });

  test('counts a city once however it is spelled, and nothing at all the second time', async () => {
    const progress = await openTab();
    await progress.favourites.add(river('São Paulo'));
    const file = progressOf([race], ['são paulo', 'Oslo', 'OSLO']);
    expect(await importProgress(file, progress)).toEqual({ runs: 1, newRecords: 1, newFavourites: 1, gains: [] });
    expect(await importProgress(file, progress)).toEqual({ runs: 1, newRecords: 0, newFavourites: 0, gains: [] });
    expect((await openTab()).favourites.all).toEqual(river('Oslo', 'São Paulo'));
  });

  test('keeps nothing of a file whose last run is damaged', async () => {
    const progress = await openTab();
    const runs = [...Array.from({ length: 30 }, (_, i) => ({ ...race, city: `City ${i}` })), { ...race, result: 1 }];
    await expect(importProgress(progressOf(runs, ['Oslo']), progress)).rejects.toThrow(/“result”/);
    expect(await runsOf(progress)).toEqual([]);
    expect(progress.favourites.all).toEqual([]);
  });

  test('takes a file of over 64 MB', async () => {
    const [run, indent] = [JSON.stringify(storedRun(race)), ' '.repeat(65e6)];
    const file = new Blob(['{"format":"cubewing-progress","version":1,"favourites":[],"runs":[', indent, run, ']}']);
    expect((await opened(file)).runs).toEqual([race]);
  });

  test.each([
    ['[', /not a Cubewing run/],
    ['{"runs":[', /not a Cubewing run/],
    ['{"format":"cubewing-progress","version":1,"runs":[', /not a Cubewing run/],
    ['{"format":"cubewing-progress","version":1,"other":[', /limit of 2 MB/],
  ])('refuses 63 MB of empty objects after %s without reading the most of it', async (opening, cause) => {
    const file = new Blob([opening, '{},'.repeat(21e6)]);
    const slice = vi.spyOn(file, 'slice');
    await expect(opened(file)).rejects.toThrow(cause);
    expect(Math.max(...slice.mock.calls.map(([, end]) => end))).toBeLessThan(2.2e6);
  });
});

test('two spellings that release 0.2.0 stored are one favourite, and go together', async () => {
  for (const name of ['São Paulo', 'são paulo']) await set(`favourite/${name}`, true, stored());
  const { favourites } = await openTab();
  expect(favourites.all).toHaveLength(1);
  await favourites.remove({ city: 'SÃO PAULO', land: 'river' });
  expect((await openTab()).favourites.all).toEqual([]);
});

test('a deleted record is gone for good, and a worse run can then take its place', async () => {
  const { records } = await openTab();
  await records.merge([scoring(90), race]);
  await records.remove(courseKey(landing));
  expect(await resultsIn(await openTab())).toEqual([race.result]);
  expect(await records.add(scoring(10))).toBeUndefined();
});

test('listing the records reads none of them', async () => {
  await (await openTab()).records.merge([race, landing]);
  const reads = ['get', 'getAll', 'openCursor'].map((name) => vi.spyOn(IDBObjectStore.prototype, name));
  expect((await openTab()).records.keys).toHaveLength(2);
  const read = reads.flatMap(({ mock }) => mock.calls.map(([query]) => query.lower ?? query));
  expect(read).toEqual(['has-flown', 'log-1/']);
});

describe('a backup', () => {
  const many = Array.from({ length: 40 }, (_, i) => ({ ...race, city: `City ${String(i).padStart(2, '0')}` }));

  async function filled(notices = []) {
    const progress = await openTab({ notices });
    await progress.records.merge(many);
    await progress.favourites.add(river('東京', '__proto__'));
    return progress;
  }

  test('of hundreds of runs, which is joined in stages, holds each once and in order', async () => {
    const cities = Array.from({ length: 300 }, (_, i) => `city ${100 + i}`);
    const run = storedRun(landing);
    const entries = cities.map((city) => [`run-1/${courseKey({ ...landing, city })}`, { ...run, city }]);
    await setMany(entries, stored());
    const { file } = await backUp(await openTab());
    expect(JSON.parse(await file.text()).runs.map(({ city }) => city)).toEqual(cities);
  });

  test('comes back whole', async () => {
    const { file, isIncomplete } = await backUp(await filled());
    expect(isIncomplete).toBe(false);
    expect(await opened(file)).toEqual({ runs: many, favourites: river('__proto__', '東京') });
  });

  test.each([
    ['the list of records', 'getAllKeys', (range) => range.lower.startsWith('run-')],
    ['the list of favourites', 'getAllKeys', (range) => range.lower.startsWith('favourite')],
    ['the ledger', 'getAll', (range) => range.lower.startsWith('log-')],
    ['the last record', 'get', (key) => key.endsWith('city 39')],
  ])('is not made if %s cannot be read, and that is told', async (_, method, isHit) => {
    const notices = [];
    const progress = await filled(notices);
    const real = IDBObjectStore.prototype[method];
    vi.spyOn(IDBObjectStore.prototype, method).mockImplementation(function (query) {
      return isHit(query) ? failure() : real.call(this, query);
    });
    expect(await backUp(progress)).toBeUndefined();
    expect(notices).toEqual([expect.stringContaining('would not let the game read')]);
    vi.restoreAllMocks();
    expect((await opened((await backUp(progress)).file)).runs).toHaveLength(many.length);
  });

  test.each([
    ['a damaged record', 'run-1/race/flyer/1/1/x/nowhere'],
    ['a later release’s', 'run-3/anything'],
    ['a damaged entry of the ledger', 'log-1/chain'],
    ['a later release’s ledger', 'log-2/chain'],
  ])('says that it lacks %s, and still opens', async (_, key) => {
    const progress = await filled();
    await set(key, { version: 3 }, stored());
    const { file, isIncomplete } = await backUp(progress);
    expect(isIncomplete).toBe(true);
    expect((await opened(file)).runs).toEqual(many);
  });

  test('holds what storage was too full to take', async () => {
    const progress = await filled();
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(failure);
    await Promise.all([progress.records.add(landing), progress.favourites.add(river('Oslo'))]);
    const { file } = await backUp(progress);
    vi.restoreAllMocks();
    expect(await opened(file)).toEqual({ runs: [landing, ...many], favourites: river('__proto__', 'Oslo', '東京') });
  });
});

test.each([true, false])(
  'the browser is asked once, at the first record, to keep the data: it says %s',
  async (answer) => {
    const manager = { persisted: async () => false, persist: vi.fn(async () => answer) };
    const { records, persistence } = await openTab({ manager });
    expect(manager.persist).not.toHaveBeenCalled();
    await records.add(race);
    await records.add(landing);
    expect(manager.persist).toHaveBeenCalledOnce();
    expect(persistence.isGranted).toBe(answer);
  },
);

test('a record in format 1 is found under its released key', async () => {
  await set(fixture('record-key-1.txt'), JSON.parse(fixture('run-1.json')), stored());
  expect(await (await openTab()).records.bestOn(courseKey(race))).toEqual(race);
});

test('a landing under the earlier rules stays, beside a lower score under the present ones', async () => {
  const progress = await openTab();
  await progress.records.add(scoring(100));
  const { run } = play(sessionAt({ ...landing, records: progress.records }), lander);
  await progress.records.add({ ...run, result: 61 });
  expect((await runsOf(progress)).map(({ rules }) => rules).sort()).toEqual([1, 2]);
});

test('what a later release stored is left as it is', async () => {
  const key = `run-2/${courseKey(race)}`;
  await set(key, { version: 2 }, stored());
  await (await openTab()).records.add(race);
  expect(await get(key, stored())).toEqual({ version: 2 });
});

test('with storage blocked, progress lasts for the visit and can be saved, and that is said once', async () => {
  globalThis.indexedDB = { open: failure };
  const notices = [];
  const progress = await openTab({ notices });
  await progress.records.add(race);
  await progress.favourites.add(river('Kyoto'));
  expect(await runsOf(progress)).toEqual([race]);
  expect(notices).toHaveLength(1);
  expect(await opened(unsavedFile(progress))).toEqual({ runs: [race], favourites: river('Kyoto') });
});

test('a write that throws, as for a full disk, loses no run, and an import says that it was not stored', async () => {
  const game = await openGame();
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(failure);
  await game.send('fly');
  game.run(10);
  await game.drop(fixture('progress-1.json'));
  expect(game.frame.notices).toContainEqual(expect.stringContaining('lasts only until you close the page'));
  expect(await runsOf(game.frame.progress)).toHaveLength(2);
});
