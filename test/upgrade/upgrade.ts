// `npm run test:upgrade` plays release 0.2.0 in a browser profile, serves today's build at the same address, and checks
// that it takes over and opens all that the release stored. It needs the repository's history.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { build } from 'vite';
import { serveFolder } from '../support/site';
import { Visit } from './visit';

const RELEASE = '5d05df1';
const RACE = '?city=Kyoto&mode=race&course=2&craft=flyer&quality=low';
/** In seconds from the start of the countdown: where the ghost is compared. */
const MIDWAY = 22.4;

/** Each of the release's plain settings, away from its default: its tab, label and value, and today's tab and label. */
const SETTINGS = [
  ['Flight', 'Assist', 'Off'],
  ['Flight', 'Mouse', 'Off'],
  ['Flight', 'Mouse sideways', 'Rolls'],
  ['Flight', 'Wind, for aeroplanes', 5, 'Sky', 'Wind'],
  ['Flight', 'Units', 'Knots, feet'],
  ['Picture', 'Quality', 'Medium'],
  ['Picture', 'Hour', 9, 'Sky'],
  ['Picture', 'HUD', false],
  ['Picture', 'Minimap', false],
  ['Picture', 'HUD size', 1.2],
  ['Comfort', 'Field of view', 80],
  ['Comfort', 'Speed effects', 0.5],
  ['Comfort', 'Shake', 0.25],
  ['Comfort', 'Rumble', false],
  ['Sound', 'Mute', true],
  ['Sound', 'Volume', 0.6],
  ['Sound', 'Engine', 0.3],
  ['Sound', 'Wind and contacts', 0.8, 'Sound', 'Effects'],
];

const isToday = (telemetry) => 'land' in telemetry;

function buildRelease(folder) {
  mkdirSync(folder);
  const run = (command, words, input) =>
    execFileSync(command, words, { cwd: folder, input, stdio: ['pipe', 'ignore', 'inherit'] });
  run('tar', ['-x'], execFileSync('git', ['archive', RELEASE], { maxBuffer: Infinity }));
  run('npm', ['run', 'setup']);
  run('npx', ['--no', '--', 'vite', 'build', '--logLevel', 'error']);
}

function fieldOf(page, label, value) {
  const named = { name: label, exact: true };
  if (typeof value !== 'string') return page.getByRole(typeof value === 'number' ? 'slider' : 'switch', named);
  return page.getByRole('group', named).getByRole('button', { name: value, exact: true });
}

async function ghostMidway(visit) {
  await visit.press('Enter');
  return (await visit.run(MIDWAY)).ghost;
}

async function changeSettings(visit) {
  await visit.click('Settings');
  for (const [tab, label, value] of SETTINGS) {
    await visit.click(tab);
    const field = await visit.shown(fieldOf(visit.page, label, value));
    await (typeof value === 'number' ? field.fill(String(value), { force: true }) : field.dispatchEvent('click'));
  }
  await visit.click('Bindings');
  await visit.click(/^Thrust, first/);
  await visit.press('i');
  await visit.click('Back');
}

/** Returns what the player saw and took away, and all that is then stored. */
async function playRelease(visit, address, folder) {
  const { page } = visit;
  await visit.open(address + RACE);
  expect(isToday(await visit.run())).toBe(false);
  await visit.press('Enter');
  await page.evaluate(`{${readFileSync(join(folder, 'test/support/gate-pilot.js'), 'utf8')}}; 0`);
  await visit.run(2.4);
  const { phase, race } = await page.evaluate('flyGates(220)');
  expect(phase).toBe('finished');
  await visit.run(1.5);
  const medal = await (await visit.shown(page.locator('h1 .medal'))).textContent();
  await visit.click('Challenge a friend');
  const link = await (await visit.shown(page.locator('.link-box input'))).inputValue();
  const runFile = await visit.download('Save to a file');

  await visit.open(`${address}?quality=low`);
  await visit.click('Cities');
  await visit.click('Keep this city as a favourite', 'switch');
  await visit.click('Back');
  // The release's own sample adds records of another craft and another mode.
  await visit.drop(readFileSync(join(folder, 'test/fixtures/progress-1.json'), 'utf8'));
  await visit.text('Imported 2 records');
  await visit.click('Records');
  const progressFile = await visit.download('Export all progress');
  expect(JSON.parse(progressFile)).toMatchObject({ favourites: ['Kyoto', 'Northlight'], runs: [{}, {}, {}] });

  await visit.open(address + RACE);
  await visit.text(/Watch your best/);
  const ghost = await ghostMidway(visit);
  await visit.open(`${address}?quality=low`);
  await changeSettings(visit);
  await visit.click('Trainer');
  await visit.until(() => page.evaluate('navigator.serviceWorker.controller !== null'));
  return { race, medal, link, runFile, progressFile, ghost, stored: await visit.stored() };
}

/** The first visit is still the release's, from its cache, while today's is fetched. The next is today's. */
async function checkTakeover(visit, address) {
  await visit.open(`${address}?quality=low`);
  expect(isToday(await visit.run())).toBe(false);
  await visit.until(() => visit.page.evaluate('navigator.serviceWorker.ready.then(({ waiting }) => waiting !== null)'));
  await visit.page.reload();
  await visit.until((telemetry) => isToday(telemetry) && telemetry.phase === 'title');
}

async function openFromTitle(visit, name) {
  const more = visit.page.getByRole('button', { name: 'More ways to play' });
  if (await more.count()) await visit.click('More ways to play');
  await visit.click(name);
}

async function checkSettings(visit, address) {
  await visit.open(address);
  await openFromTitle(visit, 'Settings');
  for (const [oldTab, oldLabel, value, tab = oldTab, label = oldLabel] of SETTINGS) {
    await visit.click(tab);
    const field = await visit.shown(fieldOf(visit.page, label, value));
    if (typeof value === 'number') await expect(field, label).toHaveValue(String(value));
    else if (typeof value === 'boolean') await expect(field, label).toBeChecked({ checked: value });
    else await expect(field, label).toHaveAttribute('aria-pressed', 'true');
  }
  await visit.open(`${address}?city=Kyoto&quality=low`);
  expect(await visit.run()).toMatchObject({ craft: 'trainer', land: 'river' });
  await visit.open(`${address}?at=0,800,0&quality=low`);
  await visit.press('Enter');
  expect([(await visit.controlsWith('w')).thrust, (await visit.controlsWith('i')).thrust]).toEqual([0, 1]);
}

/** Whatever the page has been given, the release's run flies as it did, through the same gates. */
async function checkGhost(visit, button, { ghost, race }) {
  await visit.text(button);
  const position = ghost.position.map((metres) => expect.closeTo(metres, 6));
  expect(await ghostMidway(visit)).toEqual({ ...ghost, position });
  expect(await visit.run()).toMatchObject({ city: 'Kyoto', land: 'river', course: 2, race: { gates: race.gates } });
}

async function checkRecords(visit, address, { medal, progressFile }) {
  const { favourites, runs } = JSON.parse(progressFile);
  await visit.open(`${address}?quality=low`);
  await openFromTitle(visit, 'Records');
  const rows = visit.page.locator('.records .field');
  await visit.until(async () => (await rows.count()) === runs.length);
  await visit.shown(rows.filter({ hasText: 'Kyoto' }).filter({ hasText: 'Race 2' }).locator(`.${medal}`));
  const exported = JSON.parse(await visit.download('Export all progress'));
  expect(new Set(exported.runs)).toEqual(new Set(runs));
  expect(new Set(exported.favourites)).toEqual(new Set(favourites));
}

async function checkShared(visit, address, before) {
  await visit.open(before.link.replace('#', before.link.includes('?') ? '&quality=low#' : '?quality=low#'));
  await checkGhost(visit, /Watch the run to beat/, before);
  await visit.open(`${address}?quality=low`);
  await visit.drop(before.runFile);
  await checkGhost(visit, /Watch the run to beat/, before);
  await visit.open(`${address}?quality=low`);
  await visit.drop(before.progressFile);
  await visit.text(`Imported ${JSON.parse(before.progressFile).runs.length} records`);
  await checkRecords(visit, address, before);
}

async function during(profile, play) {
  const visit = await Visit.begin(profile);
  try {
    return await play(visit);
  } finally {
    await visit.end();
  }
}

const scratch = mkdtempSync(join(tmpdir(), 'cubewing-'));
const [release, today, profile] = ['release', 'today', 'profile'].map((name) => join(scratch, name));
// One server stays up throughout, since a browser keeps its data for one address.
const site = await serveFolder(today);
try {
  buildRelease(release);
  await build({ logLevel: 'warn', build: { outDir: today, emptyOutDir: true } });
  const { address } = site;
  const fileOfRelease = (name) => join(release, 'dist', name);
  site.change = (name) => (existsSync(fileOfRelease(name)) ? readFileSync(fileOfRelease(name)) : null);
  const before = await during(profile, (visit) => playRelease(visit, address, release));
  console.log(`Release 0.2.0 won ${before.medal}, and stored ${Object.keys(before.stored).length} entries.`);

  site.change = (_, body) => body;
  await during(profile, async (visit) => {
    await checkTakeover(visit, address);
    console.log('Today’s build took over.');
    await checkSettings(visit, address);
    await visit.open(address + RACE);
    await checkGhost(visit, /Watch your best/, before);
    await checkRecords(visit, address, before);
    expect(await visit.stored()).toMatchObject(before.stored);
    console.log('The settings, the binding, the records, the ghost, the medal and the favourites are whole.');
  });
  await during('', (visit) => checkShared(visit, address, before));
  console.log('The link, the run file and the progress file open in a clean profile.');
} finally {
  await site.close();
  rmSync(scratch, { recursive: true });
}
