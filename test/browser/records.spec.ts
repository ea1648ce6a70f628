import { readFileSync } from 'node:fs';
import { expect, test } from './player';

const RUN = readFileSync('test/fixtures/run-1.json', 'utf8');
const PROGRESS = readFileSync('test/fixtures/progress-1.json', 'utf8');
const shown = (page, text) => () => page.getByText(text).count();

async function withRecords(player, page) {
  await player.open();
  await player.drop('progress.json', PROGRESS);
  await player.until(shown(page, 'Imported 2 records'));
  await player.click('Records');
  await player.until(() => page.locator('.records .field').count());
}

test('progress is imported by the picker, given its medals by a worker, filtered, and exported whole', async ({
  player,
  page,
}) => {
  await page.addInitScript('window.hasRealPlanner = true');
  const worker = page.waitForEvent('worker');
  await player.open();
  await player.click('Records');
  const [picker] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByText('Open a run or').click({ force: true }),
  ]);
  await picker.setFiles('test/fixtures/progress-1.json');
  await player.until(shown(page, 'Imported 2 records and 1 favourite.'));
  await player.until(async () => (await page.locator('.records .field').count()) === 2);
  await expect(page.locator('.records .field').first()).toContainText('under earlier rules');
  await player.until(async () => (await page.locator('.records .field .gold').count()) === 2);
  expect((await worker).url()).toContain('plan-worker');
  await player.plug(0);
  await player.padTo('Any');
  await player.padTo('Any mode', 'Left');
  await player.tap('A', 'Down', 'Right', 'A');
  await player.until(shown(page, '1 of 2'));
  await expect(page.locator('.records .field')).toHaveText([/Race 1/]);
  const [download] = await Promise.all([page.waitForEvent('download'), player.click('Export all progress')]);
  const original = JSON.parse(PROGRESS);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toEqual({
    ...original,
    version: 2,
    log: expect.arrayContaining([[expect.stringMatching(/^medal\/race\/trainer\//), 3]]),
    runs: original.runs.toReversed(),
  });

  await page.getByRole('button', { name: 'Watch' }).last().dispatchEvent('click');
  await player.until(({ phase }) => phase === 'replay');
  await player.click('Back');
  await player.until(shown(page, 'Go there'));
  await page.getByRole('button', { name: 'Go there' }).last().dispatchEvent('click');
  await player.until(shown(page, 'Watch your best'));
});

test('a link that is too long for a chat offers the file; where reads fail, Records says so and nothing is exported', async ({
  player,
  page,
}) => {
  await withRecords(player, page);
  await page.evaluate(() => history.replaceState(null, '', `/${'long/'.repeat(360)}`));
  await page.getByRole('button', { name: 'Challenge' }).last().dispatchEvent('click');
  await player.until(() => page.locator('.link-box').count());
  await expect(page.locator('.link-box')).toContainText('more than some chats take');
  const [download] = await Promise.all([page.waitForEvent('download'), player.click('Save it as a file to send')]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toEqual(JSON.parse(RUN));

  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await page.evaluate(() => {
    for (const name of ['get', 'getAll', 'getAllKeys', 'openCursor'])
      IDBObjectStore.prototype[name] = () => new DOMException('lost', 'UnknownError').throw();
  });
  await player.click('Export all progress');
  await player.until(shown(page, 'nothing was exported'), 5000);
  await expect(page.getByRole('alert')).toContainText('could not be read');
  expect(downloads).toEqual([]);
});

test('where the browser will not promise to keep them, Records offers Install and Export; a record can be deleted and put back', async ({
  player,
  page,
}) => {
  await page.addInitScript(() => Object.assign(StorageManager.prototype, { persist: async () => false }));
  await withRecords(player, page);
  await expect(page.locator('.warning-box button')).toHaveText(['Install', 'Export']);
  await player.click('Install');
  await expect(page.locator('.notices')).toContainText('Add to Home Screen');

  for (const row of await page.locator('.records .field').all()) await row.getByText('Delete').dispatchEvent('click');
  await player.until(async () => (await page.getByRole('button', { name: 'Undo' }).count()) === 2);
  await page.getByRole('button', { name: 'Undo' }).last().dispatchEvent('click');
  await player.until(shown(page, 'Go there'));
  await player.open();
  await player.click('Records');
  await player.until(shown(page, 'Go there'));
  await expect(page.locator('.records .field')).toHaveText([/Race 1/]);
});

test('a run from a file outlasts a reload, and becomes a record only when it is claimed', async ({ player, page }) => {
  await player.open();
  await player.drop('run.json', RUN);
  await player.until(shown(page, 'You are challenged'));
  await page.reload();
  await player.settle();
  await player.until(shown(page, 'You are challenged'), 5000);
  await player.click(/^This run is mine/);
  await player.until(shown(page, 'Watch your best'));
  await player.open();
  await player.drop('run.json', RUN);
  await player.until(shown(page, 'your record already'));
  await expect(page.getByText('You are challenged')).toHaveCount(0);
});
