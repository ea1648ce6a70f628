// `npm run webkit` flies the built game in WebKitGTK and in Chromium, and tries what WebKit allows only within a press.
import assert from 'node:assert';
import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { openBuiltGame } from '../support/serve';
import { serveFolder } from '../support/site';
import { chromiumPage, click, compare, pressButton, race, run, SCRIPTS, SIZE, stopDrawing, visitor } from './compare';
import { openSession } from './webdriver';

const PORT = Number(process.env.DRIVER_PORT ?? 5282);
const NOTE_ERRORS = `window.errors = [];
addEventListener('error', ({ message }) => errors.push(message));
addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
console.error = (...parts) => errors.push(parts.join(' '));`;

const game = await openBuiltGame();
// WebDriver cannot run a script before the page's own, so the host adds one.
const site = await serveFolder('dist');
site.change = (name, body) =>
  ({
    'index.html': () => String(body).replace('<script', '<script src="./harness.js"></script><script'),
    'harness.js': () => [NOTE_ERRORS, ...SCRIPTS].join('\n'),
    'sw.js': () => '',
  })[name]?.() ?? body;

const driver = spawn('WebKitWebDriver', [`--port=${PORT}`], {
  stdio: 'ignore',
  env: { ...process.env, LIBGL_ALWAYS_SOFTWARE: '1' },
});
process.on('exit', () => driver.kill());
const driverAddress = `http://127.0.0.1:${PORT}`;
for (let tries = 0; !(await fetch(`${driverAddress}/status`).catch(() => undefined)); tries++) {
  assert(tries < 100, 'WebKitWebDriver did not start.');
  await sleep(100);
}

const errors = [];
let size = SIZE;
const visit = visitor(
  { WebKit: () => openSession(driverAddress, size), Chromium: () => chromiumPage(game.browser) },
  errors,
);

async function until(page, condition, what) {
  for (let tries = 0; !(await page.evaluate(`runFrame(0), ${condition}`)); tries++) {
    assert(tries < 50, what);
    await sleep(100);
  }
}

await visit('WebKit', `${site.address}?quality=low&mode=race&course=2`, async (page) => {
  console.log(`WebKitGTK ${page.version} and Chromium ${game.browser.version()}`);
  const { link } = await race(page);
  await page.evaluate('void document.body.appendChild(document.createElement("textarea")).focus()');
  await page.keyboard.press('Control+v');
  assert.equal(await page.evaluate('document.querySelector("textarea").value'), link, 'The link was not copied.');
  console.log(`A challenge link of ${link.length} characters is copied by Enter, and pastes whole.`);
});

await visit('WebKit', `${site.address}?quality=low&at=0,800,0`, async (page) => {
  await stopDrawing(page);
  for (const name of ['Settings', 'Captured', 'Back']) await click(page, name);
  execFileSync('xdotool', ['mousemove', '300', '250']);
  await pressButton(page, 'Fly');
  await until(page, 'document.pointerLockElement !== null', 'Enter did not capture the mouse.');
  for (let i = 0; i < 10; i++) execFileSync('xdotool', ['mousemove_relative', '10', '0', 'sleep', '0.05']);
  const { controls } = await run(page, 1.5);
  assert(controls.yaw > 0.2, `The captured mouse turns by ${controls.yaw}.`);
  await page.keyboard.press('Escape');
  await until(page, 'cubewing.telemetry().phase === "paused" && !document.pointerLockElement', 'Esc did not pause.');
  console.log(`Enter captures the mouse, a move to the right turns by ${controls.yaw.toFixed(2)}, and Esc lets it go.`);
  await pressButton(page, 'Full screen');
  await until(page, 'document.fullscreenElement !== null', 'Enter did not bring full screen.');
  console.log('Enter brings full screen.');
});

await compare('WebKit', site.address, visit);

mkdirSync('reports', { recursive: true });
size = { width: 1280, height: 760 };
await visit('WebKit', `${site.address}?quality=high&mode=race&view=chase`, async (page) => {
  await page.keyboard.press('Enter');
  await page.evaluate('runFrame(0), runFrame(0.25), settle()');
  await page.screenshot({ path: 'reports/webkit.png' });
});
await Promise.all([site.close(), game.close()]);
driver.kill();
assert.deepStrictEqual(errors, []);
console.log('No errors. A picture is in reports/webkit.png.');
