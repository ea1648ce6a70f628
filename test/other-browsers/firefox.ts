// `npm run firefox` flies the built game in Firefox and in Chromium, and checks that they agree.
import assert from 'node:assert';
import { mkdirSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { openBuiltGame } from '../support/serve';
import { chromiumPage, compare, SCRIPTS, SIZE, visitor } from './compare';

const game = await openBuiltGame();
const firefox = await puppeteer.launch({
  browser: 'firefox',
  executablePath: process.env.FIREFOX_PATH ?? '/usr/bin/firefox-esr',
  headless: false,
  protocolTimeout: 600_000,
  extraPrefsFirefox: { 'webgl.force-enabled': true },
});
const errors = [];

async function firefoxPage() {
  const page = await (await firefox.createBrowserContext()).newPage();
  await page.setViewport(SIZE);
  for (const script of SCRIPTS) await page.evaluateOnNewDocument(script);
  return page;
}

const visit = visitor({ Firefox: firefoxPage, Chromium: () => chromiumPage(game.browser) }, errors);
console.log(`${await firefox.version()} and Chromium ${game.browser.version()}`);
await compare('Firefox', game.address, visit);

mkdirSync('reports', { recursive: true });
await visit('Firefox', `${game.address}?quality=high&mode=race&view=chase`, async (page) => {
  await page.setViewport({ width: 1280, height: 720 });
  await page.keyboard.press('Enter');
  await page.evaluate('runFrame(0), runFrame(0.25), settle()');
  await page.screenshot({ path: 'reports/firefox.png' });
});
await Promise.all([firefox.close(), game.close()]);
assert.deepStrictEqual(errors, []);
console.log('No errors. A picture is in reports/firefox.png.');
