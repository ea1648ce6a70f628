// `npm run firefox` flies the built game in Firefox and in Chromium, and checks that they agree.
import assert from 'node:assert';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { openBuiltGame } from '../support/serve';

const CITIES = ['Northlight', 'São Paulo', '2027-01-01'];
const SCRIPTS = ['page-clock', 'gate-pilot'].map((name) => readFileSync(`test/support/${name}.js`, 'utf8'));
const SIZE = { width: 640, height: 400 };

const game = await openBuiltGame();
const firefox = await puppeteer.launch({
  browser: 'firefox',
  executablePath: process.env.FIREFOX_PATH ?? '/usr/bin/firefox-esr',
  headless: false,
  protocolTimeout: 600_000,
  extraPrefsFirefox: { 'webgl.force-enabled': true },
});
const errors = [];

/** Each in a clean profile. */
const OPENERS = {
  async Firefox() {
    const page = await (await firefox.createBrowserContext()).newPage();
    await page.setViewport(SIZE);
    for (const script of SCRIPTS) await page.evaluateOnNewDocument(script);
    return page;
  },
  async Chromium() {
    const page = await game.browser.newPage({ viewport: SIZE });
    for (const script of SCRIPTS) await page.addInitScript(script);
    return page;
  },
};

async function visit(browser, address, action) {
  const page = await OPENERS[browser]();
  page.on('pageerror', (error) => errors.push(`${browser}: ${error.message}`));
  page.on('console', (message) => message.type() === 'error' && errors.push(`${browser}: ${message.text()}`));
  await page.goto(address);
  await page.evaluate('settle()');
  const result = await action(page);
  await page.close();
  return result;
}

const click = (page, name) =>
  page.evaluate(
    `[...document.querySelectorAll('button')].find((each) => each.textContent === '${name}').click(), runFrame(0), runFrame(0)`,
  );
const run = (page, seconds) =>
  page.evaluate(`Array.from({ length: 100 }, () => runFrame(${seconds / 100})), cubewing.telemetry()`);
const stopDrawing = (page) =>
  page.evaluate(
    'void Object.assign(WebGL2RenderingContext.prototype, { drawElements() {}, drawElementsInstanced() {} })',
  );

async function survey(page) {
  const boxes = await page.evaluate(
    'JSON.stringify([cubewing.boxesNear(0, -500, 1500), cubewing.boxesNear(1e6, 1e6, 500)])',
  );
  const courses = [];
  await stopDrawing(page);
  for (const craft of ['Flyer', 'Trainer', 'Aerobat']) {
    await click(page, craft);
    for (const course of [1, 2, 3, 4, 5, 6]) {
      await click(page, course);
      courses.push(await page.evaluate('JSON.stringify(cubewing.telemetry().race)'));
    }
  }
  return { boxes: JSON.parse(boxes).flat().length, hash: createHash('sha256').update(boxes).digest('hex'), courses };
}

async function race(page) {
  await page.keyboard.press('Enter');
  await run(page, 2.4);
  await stopDrawing(page);
  const { position } = await page.evaluate('flyGates(20)');
  const { phase, race } = await page.evaluate('flyGates(200)');
  assert.equal(phase, 'finished');
  await run(page, 1.5);
  await click(page, 'Challenge a friend');
  while (!(await page.evaluate('runFrame(0), document.querySelector(".link-box input") !== null')));
  return {
    position,
    result: race.elapsed,
    link: await page.evaluate('document.querySelector(".link-box input").value'),
  };
}

console.log(`${await firefox.version()} and Chromium ${game.browser.version()}`);
for (const city of CITIES) {
  const address = `${game.address}?quality=low&mode=race&city=${city}`;
  const [ours, theirs] = [await visit('Firefox', address, survey), await visit('Chromium', address, survey)];
  assert.deepStrictEqual(ours, theirs);
  assert.equal(new Set(ours.courses).size, 18);
  console.log(`${city}: ${ours.boxes} boxes, and the gates and medal times of 18 courses, are equal.`);
}

for (const [from, to] of [
  ['Firefox', 'Chromium'],
  ['Chromium', 'Firefox'],
]) {
  const flown = await visit(from, `${game.address}?quality=low&mode=race&course=2`, race);
  const { ghost } = await visit(to, flown.link, async (page) => {
    await stopDrawing(page);
    await page.keyboard.press('Enter');
    await page.evaluate('runFrame(0)');
    return run(page, 22.4);
  });
  const gap = Math.hypot(...ghost.position.map((value, i) => value - flown.position[i]));
  assert(ghost.result === flown.result && gap < 0.5, `The ghost is ${gap} m from where it was flown.`);
  console.log(
    `A run of ${flown.result} s in ${from} flies as a ghost in ${to}, ${gap.toFixed(2)} m from its place at 20 s.`,
  );
}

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
