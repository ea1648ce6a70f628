import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { createStore, get, set } from 'idb-keyval';
import { beforeEach, expect, test } from 'vitest';
import { beats, courseKey } from '../../src/game/run';
import { readFile } from '../../src/storage/files';
import { Records } from '../../src/storage/records';

const {
  runs: [race, landing],
} = await readFile(new Blob([readFileSync('test/fixtures/progress-1.json')]));
const scoring = (result) => ({ ...landing, result });
const results = (records) => records.runs.map(({ result }) => result);

async function tab(notices = []) {
  const records = new Records({ courseKey, beats }, (notice) => notices.push(notice));
  await records.load();
  return records;
}

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
});

test('a record, a favourite and the first visit outlive the page', async () => {
  const first = await tab();
  await Promise.all([first.add(race), first.star('Kyoto', true), first.star('Oslo', true), first.star('Oslo', false)]);
  const second = await tab();
  expect([second.bestOn(courseKey(race)), second.favourites]).toEqual([race, ['Kyoto']]);
  expect([first.isFirstVisit, second.isFirstVisit]).toEqual([true, false]);
});

test('two tabs that write at once lose neither a course nor the better run', async () => {
  const [a, b] = [await tab(), await tab()];
  await Promise.all([a.add(scoring(80)), b.add(scoring(60)), b.add(race), a.star('A', true), b.star('B', true)]);
  const later = await tab();
  expect([results(later), later.favourites]).toEqual([
    [80, race.result],
    ['A', 'B'],
  ]);
});

test('an import takes better runs and never replaces a better record, even one from another tab', async () => {
  const [a, b] = [await tab(), await tab()];
  await b.add(scoring(80));
  expect(await a.merge({ runs: [scoring(70), race], favourites: [] })).toBe(1);
  expect(results(await tab())).toEqual([80, race.result]);
  expect(await a.merge({ runs: [scoring(90)], favourites: [] })).toBe(1);
  expect(results(await tab())).toEqual([90, race.result]);
});

test('a record in format 1 is found under its released key', async () => {
  const key = readFileSync('test/fixtures/record-key-1.txt', 'utf8');
  await set(key, JSON.parse(readFileSync('test/fixtures/run-1.json', 'utf8')), createStore('cubewing', 'progress'));
  expect([(await tab()).runs, `run-1/${courseKey(race)}`]).toEqual([[race], key]);
});

test('what a later release stored is left as it is', async () => {
  const [store, key] = [createStore('cubewing', 'progress'), `run-2/${courseKey(race)}`];
  await set(key, { version: 2 }, store);
  await (await tab()).add(race);
  expect(await get(key, store)).toEqual({ version: 2 });
});

test('with storage blocked, records last for the visit, and that is said once', async () => {
  globalThis.indexedDB = {
    open: () => {
      throw new DOMException('denied', 'SecurityError');
    },
  };
  const notices = [];
  const records = await tab(notices);
  await records.add(race);
  await records.star('Kyoto', true);
  await records.load();
  expect([records.runs, records.favourites, notices.length]).toEqual([[race], ['Kyoto'], 1]);
});
