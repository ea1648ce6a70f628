// The player's progress over a fresh IndexedDB, in Node.
import './kinds';
import { readFileSync } from 'node:fs';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { importProgress, runIn } from '../../src/storage/open-file';
import { Progress } from '../../src/storage/progress';

export const fixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');

export const river = (...names) => names.map((city) => ({ city, land: 'river' }));

export function freshBrowser() {
  Object.assign(globalThis, { indexedDB: new IDBFactory(), IDBKeyRange });
}

export async function openTab({ notices = [], manager = undefined } = {}) {
  const progress = new Progress((notice) => notices.push(notice), manager);
  await progress.load();
  return progress;
}

export async function runsOf(progress) {
  await progress.load();
  return progress.records.runsOn(progress.records.keys);
}

export const fileOf = (data) =>
  data instanceof Blob ? data : new Blob([typeof data === 'string' ? data : JSON.stringify(data)]);

/** What a clean profile makes of a file: its run, or all that it imports. */
export async function opened(data) {
  const run = await runIn(fileOf(data));
  if (run) return run;
  freshBrowser();
  const progress = await openTab();
  await importProgress(fileOf(data), progress);
  return { runs: await runsOf(progress), favourites: progress.favourites.all };
}
