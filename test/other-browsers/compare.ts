// Flies the built game in another browser and in Chromium, and checks that they agree.
import assert from 'node:assert';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { GENERATORS } from '../../src/world/lands';
import pinned from '../fixtures/lands.json';

const PLACES = [
  ...['Northlight', 'São Paulo', '2027-01-01'].map((city) => [city, 'river']),
  ...Object.keys(pinned).map((land) => ['Northlight', land]),
];
/** One for each craft. */
const STAGES = [42, 16, 34, 25, 31];
export const SCRIPTS = ['page-clock', 'gate-pilot'].map((name) => readFileSync(`test/support/${name}.js`, 'utf8'));
export const SIZE = { width: 640, height: 400 };

const buttonNamed = (name) =>
  `[...document.querySelectorAll('button')].find((each) => each.textContent.startsWith('${name}'))`;
export const click = (page, name) =>
  page.evaluate(`${buttonNamed(name)}.click(), runFrame(0), catchUp().then(() => runFrame(0))`);
/** By a real key press, which some requests need. */
export async function pressButton(page, name) {
  await page.evaluate(`${buttonNamed(name)}.focus()`);
  await page.keyboard.press('Enter');
  await page.evaluate('runFrame(0)');
}
export const run = (page, seconds) =>
  page.evaluate(`Array.from({ length: 100 }, () => runFrame(${seconds / 100})), cubewing.telemetry()`);
export const stopDrawing = (page) =>
  page.evaluate(
    'void Object.assign(WebGL2RenderingContext.prototype, { drawElements() {}, drawElementsInstanced() {} })',
  );

async function survey(page) {
  const boxes = await page.evaluate(
    'JSON.stringify([cubewing.boxesNear(0, -500, 1500), cubewing.boxesNear(1e6, 1e6, 500)])',
  );
  const courses = [];
  await stopDrawing(page);
  await click(page, 'Change flight');
  for (const craft of ['Flyer', 'Trainer', 'Aerobat', 'Quad', 'Glider']) {
    await click(page, 'Craft');
    await click(page, craft);
    await click(page, 'Mode');
    for (const course of [1, 2, 3, 4, 5, 6]) {
      await click(page, course);
      courses.push(await page.evaluate('JSON.stringify(cubewing.telemetry().race)'));
    }
  }
  return { boxes: JSON.parse(boxes).flat().length, hash: createHash('sha256').update(boxes).digest('hex'), courses };
}

export async function race(page) {
  await page.keyboard.press('Enter');
  await run(page, 2.4);
  await stopDrawing(page);
  const { position } = await page.evaluate('flyGates(20)');
  const { phase, race } = await page.evaluate('flyGates(200)');
  assert.equal(phase, 'finished');
  await run(page, 1.5);
  await pressButton(page, 'Challenge a friend');
  while (!(await page.evaluate('runFrame(0), document.querySelector(".link-box input") !== null')));
  return {
    position,
    result: race.elapsed,
    link: await page.evaluate('document.querySelector(".link-box input").value'),
  };
}

/** `openers` give a page in a clean profile, by browser. The result runs an action on an address, and notes any error. */
export function visitor(openers, errors) {
  return async (browser, address, action) => {
    const page = await openers[browser]();
    page.on('pageerror', (error) => errors.push(`${browser}: ${error.message}`));
    page.on('console', (message) => message.type() === 'error' && errors.push(`${browser}: ${message.text()}`));
    await page.goto(address);
    await page.evaluate('settle()');
    const result = await action(page);
    await page.close();
    return result;
  };
}

export async function chromiumPage(browser) {
  const page = await browser.newPage({ viewport: SIZE });
  for (const script of SCRIPTS) await page.addInitScript(script);
  return page;
}

export async function compare(other, site, visit) {
  for (const [city, land] of PLACES) {
    const address = `${site}?quality=low&mode=race&city=${city}&land=${land}`;
    const [ours, theirs] = [await visit(other, address, survey), await visit('Chromium', address, survey)];
    assert.deepStrictEqual(ours, theirs);
    assert.equal(new Set(ours.courses).size, 30);
    if (land in pinned) assert.equal(ours.hash, pinned[land][GENERATORS[land]].solids[city]);
    console.log(`${city}, ${land}: ${ours.boxes} boxes, and the gates and medal times of 30 courses, are equal.`);
  }

  for (const stage of STAGES) {
    const gatesIn = (browser) =>
      visit(browser, `${site}?quality=low&stage=${stage}`, (page) => page.evaluate('cubewing.telemetry().race.gates'));
    assert.deepStrictEqual(await gatesIn(other), await gatesIn('Chromium'));
  }
  console.log(`The gates of stages ${STAGES.join(', ')} are equal.`);

  for (const [from, to] of [
    [other, 'Chromium'],
    ['Chromium', other],
  ]) {
    const flown = await visit(from, `${site}?quality=low&mode=race&course=2`, race);
    const { ghost } = await visit(to, flown.link, async (page) => {
      await stopDrawing(page);
      await page.keyboard.press('Enter');
      await page.evaluate('runFrame(0)');
      return run(page, 22.4);
    });
    const gap = Math.hypot(...ghost.position.map((value, i) => value - flown.position[i]));
    assert(ghost.result === flown.result && gap < 1, `The ghost is ${gap} m from where it was flown.`);
    console.log(
      `A run of ${flown.result} s in ${from} flies as a ghost in ${to}, ${gap.toFixed(2)} m from its place at 20 s.`,
    );
  }
}
