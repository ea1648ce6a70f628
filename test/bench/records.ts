// What a great many records cost: listing them, exporting them and importing that file again.

import { statSync } from 'node:fs';
import { courseKey } from '../../src/challenges/run';
import { storedRun } from '../../src/storage/run-format';
import { onTheRiver } from '../support/links';
import { raced } from '../support/playing';

const COUNTS = { listed: 5000, exported: 10_000 };

function store([run, key, from, to]) {
  return new Promise((resolve) => {
    indexedDB.open('cubewing').onsuccess = ({ target: { result: database } }) => {
      const transaction = database.transaction('progress', 'readwrite');
      const progress = transaction.objectStore('progress');
      for (let i = from; i < to; i++) {
        progress.put({ ...run, city: `City ${i}` }, `run-1/${key}city ${i}`);
        progress.put(1, `log-1/judged/${key}city ${i}`);
        progress.put(1 + (i % 3), `log-1/medal/${key}city ${i}`);
      }
      transaction.oncomplete = resolve;
    };
  });
}

/** Presses a button and runs frames until `isDone`. Gives the seconds in all, and the longest that the page was held, in ms. */
async function timed([name, isDone]) {
  const start = performance.now();
  let [last, stall] = [start, 0];
  [...document.querySelectorAll('button')].find((button) => button.textContent.startsWith(name))?.click();
  do {
    window.runFrame(0);
    await new Promise((resolve) => setTimeout(resolve, 4));
    stall = Math.max(stall, performance.now() - last);
    last = performance.now();
  } while (!new RegExp(isDone).test(document.body.textContent));
  return { seconds: (last - start) / 1000, stall };
}

export async function records(game, report) {
  const { run } = raced({ course: 6 });
  const key = courseKey({ ...run, city: '' });
  const open = async (page) => {
    await page.evaluate('settle()');
    await page.evaluate('void Object.assign(WebGL2RenderingContext.prototype, { drawElements() {}, clear() {} })');
    return page;
  };
  const page = await open(await game.openPage(onTheRiver('?quality=low')));
  const session = await page.context().newCDPSession(page);
  const heap = async () => {
    await session.send('HeapProfiler.collectGarbage');
    return (await session.send('Runtime.getHeapUsage')).usedSize / 1e6;
  };
  const without = await heap();
  await page.evaluate(store, [storedRun(run), key, 0, COUNTS.listed]);
  await page.reload();
  await open(page);
  const listing = await page.evaluate(timed, ['Records', 'Go there']);
  report(`listing ${COUNTS.listed}: until shown, ms`, 1000 * listing.seconds, 100, 0);
  report('  longest stall, ms', listing.stall, 100, 0);
  report('  heap added, MB', (await heap()) - without, 30, 1);
  await page.evaluate(timed, ['Any medal', 'None']);
  const filtering = await page.evaluate(timed, ['Gold', `\\d of ${COUNTS.listed}(?![^]*Bronze)`]);
  report('  filtered by medal: until shown, ms', 1000 * filtering.seconds, undefined, 0);

  await page.evaluate(store, [storedRun(run), key, COUNTS.listed, COUNTS.exported]);
  const download = page.waitForEvent('download', { timeout: 600_000 });
  const exporting = await page.evaluate(timed, ['Export all', '^(?![^]*Exporting)']);
  const file = await (await download).path();
  report(`exporting ${COUNTS.exported}: MB`, statSync(file).size / 1e6, undefined, 0);
  report('  seconds', exporting.seconds, undefined, 0);
  report('  longest stall, ms', exporting.stall, undefined, 0);

  const clean = await open(await game.openPage(onTheRiver('?quality=low')));
  await clean.evaluate(timed, ['More ways', 'Records']);
  await clean.evaluate(timed, ['Records', 'Export all']);
  const [picker] = await Promise.all([
    clean.waitForEvent('filechooser'),
    clean.getByText('Open a run').click({ force: true }),
  ]);
  await picker.setFiles(file);
  const importing = await clean.evaluate(timed, ['nothing', `Imported ${COUNTS.exported} records`]);
  report('importing them: seconds', importing.seconds, undefined, 0);
  report('  longest stall, ms', importing.stall, undefined, 0);
  await Promise.all([page.close(), clean.close()]);
}
