import { IDBObjectStore } from 'fake-indexeddb';
import { createStore, entries, setMany } from 'idb-keyval';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { importAndSumUp } from '../../src/app/sharing/importing';
import { allStages, contestOf } from '../../src/challenges/catalogue';
import { backUp, unsavedFile } from '../../src/storage/files';
import { importProgress } from '../../src/storage/open-file';
import { readRun } from '../../src/storage/run-format';
import { GENERATORS } from '../../src/world/lands';
import { Random } from '../../src/world/random';
import { fileOf, fixture, freshBrowser, openTab, runsOf } from '../support/storage';

const STORED = JSON.parse(fixture('log-1.json'));
const FILE = JSON.parse(fixture('progress-2.json'));
const store = () => createStore('cubewing', 'progress');
const held = ({ ledger }) => Object.fromEntries(ledger.entries());
const failing = (method) =>
  vi.spyOn(IDBObjectStore.prototype, method).mockImplementation(() => {
    throw new DOMException('lost', 'UnknownError');
  });

beforeEach(freshBrowser);
afterEach(() => vi.restoreAllMocks());

test('the stored form and the file’s form open, and each is written as the other', async () => {
  await setMany(Object.entries(STORED), store());
  const { file } = await backUp(await openTab());
  expect(Object.fromEntries(JSON.parse(await file.text()).log)).toEqual(Object.fromEntries(FILE.log));
  freshBrowser();
  await importProgress(fileOf({ ...FILE, favourites: [], runs: [] }), await openTab());
  expect(Object.fromEntries(await entries(store()))).toEqual(STORED);
});

test.each([2000, 2001])('%i entries and favourites, which are read in pages, all come back', async (count) => {
  const names = Array.from({ length: count }, (_, i) => `City ${i}`);
  const stored = names.flatMap((name, i) => [
    [`log-1/place/${name}`, i + 1],
    [`favourite/${name}`, true],
  ]);
  await setMany(stored, store());
  const progress = await openTab();
  expect(held(progress)).toEqual(Object.fromEntries(names.map((name, i) => [`place/${name}`, i + 1])));
  expect(progress.favourites.all.map(({ city }) => city).sort()).toEqual(names.sort());
});

test('an import says what came in, nothing the second time, and ends the first visit', async () => {
  const progress = await openTab();
  await progress.ledger.raise('seconds/flyer/k3v9x0q1m2b7', 154);
  expect(await importAndSumUp(fileOf(FILE), progress)).toBe(
    'Imported 1 record and 2 favourites. Your logbook gained 1 career medal, 1 contest medal, 1 hidden cube, 1 place, 1 daily race, 10 min of flying, 3 landings, 1 livery and a better chain.',
  );
  expect(await importAndSumUp(fileOf(FILE), progress)).not.toContain('logbook');
  for (const part of [{ favourites: [] }, { log: [] }]) {
    freshBrowser();
    const fresh = await openTab();
    await importProgress(fileOf({ ...FILE, runs: [], ...part }), fresh);
    expect([fresh.isFirstVisit, (await openTab()).isFirstVisit]).toEqual([false, false]);
  }
});

test.each([
  ['a medal above gold', [['stage/4', 4]], /“log: stage\/4”/],
  ['half a medal', [['medal/x', 1.5]], /“log: medal\/x”/],
  ['a number below zero', [['chain', -1]], /“log: chain”/],
  ['a number that nothing could earn', [['chain', 1e300]], /“log: chain”/],
  ['text for a number', [['chain', '9']], /“log: chain”/],
  ['a name without end', [['x'.repeat(5000), 1]], /“log: x{40}”/],
  ['no pair', [{ chain: 1 }], /“log”/],
  ['names that would fill the memory', Array(21_000).fill(['x'.repeat(2000), 1]), /too large/],
])('a file with %s is refused, and nothing of it is kept', async (_, bad, cause) => {
  const progress = await openTab();
  await expect(importProgress(fileOf({ ...FILE, log: [...FILE.log, ...bad] }), progress)).rejects.toThrow(cause);
  expect([held(progress), await entries(store())]).toEqual([{}, []]);
});

test.each([undefined, { chain: 1 }, 7])('a file of format 2 whose log is %j is refused', async (log) => {
  await expect(importProgress(fileOf({ ...FILE, log }), await openTab())).rejects.toThrow(/“log”/);
});

test.each(['a/b/../c', '<img src=x>', '👩‍✈️ 🇸🇪', '"\\', 'a\ufeffb', 'half \ud83d', '\ud83d half'])(
  'finds in the city %j come back from a backup as they were, and not as more',
  async (city) => {
    const progress = await openTab();
    await progress.ledger.raise(`cube/river/3/${city}`);
    const before = held(progress);
    await importProgress((await backUp(progress)).file, progress);
    expect(held(progress)).toEqual(before);
  },
);

test('a tab that could not read the ledger lowers nothing', async () => {
  await (await openTab()).ledger.merge([['chain', 900]]);
  failing('getAll');
  const blind = await openTab();
  await Promise.all([blind.ledger.raise('chain', 5), blind.ledger.raise('stage/1', 2)]);
  expect(await backUp(blind)).toBeUndefined();
  vi.restoreAllMocks();
  expect(held(await openTab())).toEqual({ chain: 900, 'stage/1': 2 });
});

test('what storage refuses is in both exports, and is stored with the next write that works', async () => {
  const progress = await openTab();
  const writing = progress.ledger.raise('chain', 7);
  expect(progress.hasUnsaved).toBe(false);
  await writing;
  failing('put');
  await progress.ledger.raise('stage/1', 2);
  const logIn = async (file) => JSON.parse(await file.text()).log.flat();
  expect(progress.hasUnsaved).toBe(true);
  expect(await logIn(unsavedFile(progress))).toEqual(['stage/1', 2]);
  expect(await logIn((await backUp(progress)).file)).toEqual(['chain', 7, 'stage/1', 2]);
  vi.restoreAllMocks();
  await progress.ledger.raise('chain', 8);
  expect([progress.hasUnsaved, held(await openTab())]).toEqual([false, { chain: 8, 'stage/1': 2 }]);
});

describe('a career run that becomes a record', () => {
  const runOn = ({ city, land, craft, number: course, medals }, changes = {}) => {
    const entry = { mode: 'career', city, land, craft, course, generator: GENERATORS[land] };
    const { rules } = contestOf(entry);
    return { ...readRun(FILE.runs[0]), ...entry, rules, result: medals.silver, ...changes };
  };

  test('raises its stage’s medal', async () => {
    const progress = await openTab();
    await progress.records.merge(allStages().map((stage) => runOn(stage)));
    expect(held(await openTab())).toEqual(Object.fromEntries(allStages().map(({ number }) => [`stage/${number}`, 2])));
  });

  test.each([{ rules: 99 }, { generator: 99 }, { city: 'Some other city' }])('wins none with %j', async (changes) => {
    const progress = await openTab();
    await progress.records.add(runOn(allStages()[0], changes));
    expect(await runsOf(progress)).toHaveLength(1);
    expect(held(progress)).toEqual({});
  });
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'seed %d: no order of tabs, reloads, failures and imports in two browsers lowers or doubles anything',
  async (seed) => {
    const random = new Random(seed);
    const upTo = (count) => Math.floor(random.next() * count);
    const tabs = [];
    for (const _ of [0, 1]) {
      freshBrowser();
      tabs.push(...[await openTab(), await openTab()].map((progress) => ({ progress, browser: indexedDB })));
    }
    const truth = { seconds: 0, chain: 0, cubes: new Set() };
    const figuresOf = ({ ledger }) => [ledger.sum('seconds'), ledger.get('chain'), ledger.entries('cube/').length];
    const expected = () => [truth.seconds, truth.chain, truth.cubes.size];
    const [files, writes] = [[], []];
    const exported = async ({ progress }) => files.push((await backUp(progress)).file);
    const earn = ({ progress: { ledger } }) => {
      const [seconds, chain, cube] = [1 + upTo(9), 1 + upTo(1000), `cube/coast/${upTo(30)}/x`];
      Object.assign(truth, { seconds: truth.seconds + seconds, chain: Math.max(truth.chain, chain) });
      truth.cubes.add(cube);
      // They are not waited for, so that they cross the other tab's.
      writes.push(ledger.add('seconds/flyer', seconds), ledger.raise('chain', chain), ledger.raise(cube));
    };
    const moves = [
      earn,
      earn,
      exported,
      (tab) => files.length > 0 && importProgress(files[upTo(files.length)], tab.progress),
      async (tab) => {
        await Promise.all(writes);
        const spy = failing('put');
        earn(tab);
        await Promise.all(writes);
        spy.mockRestore();
      },
      async (tab) => {
        // A player who is told of unsaved progress exports it before closing the tab.
        if (tab.progress.hasUnsaved) files.push(unsavedFile(tab.progress));
        else await Promise.all(writes);
        if (tab.progress.hasUnsaved) return;
        globalThis.indexedDB = tab.browser;
        tab.progress = await openTab();
      },
    ];
    for (let step = 0; step < 50; step++) {
      const tab = tabs[upTo(tabs.length)];
      const before = figuresOf(tab.progress);
      await moves[upTo(moves.length)](tab);
      for (const [i, figure] of figuresOf(tab.progress).entries()) {
        expect(figure, `lowered at step ${step}`).toBeGreaterThanOrEqual(before[i]);
        expect(figure, `doubled at step ${step}`).toBeLessThanOrEqual(expected()[i]);
      }
    }
    await Promise.all(writes);
    for (const tab of tabs) await exported(tab);
    freshBrowser();
    const last = await openTab();
    for (const file of files.toReversed()) await importProgress(file, last);
    expect(figuresOf(await openTab())).toEqual(expected());
  },
);
