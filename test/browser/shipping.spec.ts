import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test as base } from '@playwright/test';
import { gzippedSize, serveFolder } from '../support/site';
import { expect, playerOn, SKY, speedOf } from './player';

const PATH = '/games/cubewing/';
const QUERY = `?quality=low&${SKY}`;

// Files go missing on purpose here, so the browser's complaints about them are no failure.
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = await serveFolder('dist', PATH);
    await use(site);
    await site.close();
  },
  hasWorker: [true, { option: true }],
  player: async ({ page, hasWorker }, use) => use(await playerOn(page, { hasWorker })),
});

async function flies(player) {
  await player.settle();
  await player.press('Enter');
  expect(speedOf(await player.hold('w', 1))).toBeGreaterThan(40);
}

const without = (pattern) => (name, body) => (pattern.test(name) ? null : body);

test('under a sub-path it asks only for its own files, 330 KB of them before it can be played, under a strict policy', async ({
  site,
  player,
  page,
}) => {
  const [asked, complaints] = [[], []];
  page.on('request', (request) => asked.push(request.url()));
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  await page.addInitScript({ path: 'test/support/first-frame.js' });
  // This name needs the typeface's other files as well, which no English one does.
  await page.goto(`${site.address}${QUERY}&city=Łódź`);
  await flies(player);
  const { bytes, files } = await page.evaluate(() => window.firstFrame);
  expect(files.join()).toContain('chunk-worker');
  expect(bytes).toBeGreaterThan(250_000);
  const accents = files.filter((name) => /outfit-latin/.test(name));
  const accentBytes = accents.reduce((sum, name) => sum + statSync(`dist/assets/${basename(name)}`).size, 0);
  expect(bytes - accentBytes).toBeLessThanOrEqual(330_000);
  expect(bytes).toBeLessThanOrEqual(380_000);
  expect(gzippedSize('dist')).toBeLessThanOrEqual(2_500_000);
  expect(asked.filter((url) => !url.startsWith(site.address))).toEqual([]);
  expect(complaints).toEqual([]);

  const isInlineRun = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
    return window.ran === true;
  });
  expect(isInlineRun).toBe(false);
  for (const tag of [
    'link[rel=icon]',
    'link[rel=apple-touch-icon]',
    'link[rel=manifest]',
    'meta[property="og:image"]',
  ]) {
    const address = await page.locator(tag).evaluate((each) => new URL(each.href ?? each.content, location.href).href);
    expect((await fetch(address)).status, tag).toBe(200);
  }
});

test('the build holds nothing that Safari 16 cannot read', () => {
  const TOO_NEW = {
    js: { 'a static block': /\bstatic\s*\{/, 'a look-behind': /\(\?<[=!]/ },
    css: { 'a range in a media query': /@media[^{]*[<>]/, 'a nested rule': /[{;}]&/, 'safe alignment': /:safe / },
  };
  const found = readdirSync('dist/assets').flatMap((name) =>
    Object.entries(TOO_NEW[name.split('.').at(-1)] ?? {})
      .filter(([, pattern]) => pattern.test(readFileSync(`dist/assets/${name}`, 'utf8')))
      .map(([what]) => `${name}: ${what}`),
  );
  expect(found).toEqual([]);
});

test('progress shows before the script has come', async ({ site, page }) => {
  site.change = without(/index-.*\.js/);
  await page.goto(site.address);
  await expect(page.getByRole('progressbar')).toBeVisible();
});

for (const sandbox of ['', 'sandbox="allow-scripts"']) {
  test(`it flies, and races, in another origin’s frame that blocks gamepads ${sandbox && 'and storage'}`, async ({
    site,
    page,
  }) => {
    const host = await serveFolder('dist');
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    host.change = () =>
      `<iframe ${sandbox} allow="gamepad 'none'" width=600 height=380 src="${site.address}${QUERY}"></iframe>`;
    const player = await playerOn(page, { hasWorker: true });
    await page.goto(host.address);
    await page.locator('iframe').focus();
    player.page = Object.assign(page.frames()[1], { keyboard: page.keyboard });
    await flies(player);
    await player.press('v');
    await player.press('Escape');
    await player.click('Main menu');
    await player.choose('Mode', 'Race');
    await player.press('Enter');
    expect((await player.run(3)).race.elapsed).toBeGreaterThan(0.5);
    await expect(player.page.getByText('will not let the game save')).toHaveCount(sandbox ? 1 : 0);
    await expect(player.page.getByText('may stutter')).toHaveCount(sandbox ? 1 : 0);
    expect(errors).toEqual([]);
    await host.close();
  });
}

test.describe('when a file does not load', () => {
  test('without the workers and the sounds it flies, and says so of each', async ({ site, player, page }) => {
    site.change = without(/(chunk|plan)-worker|\.wav/);
    await page.goto(site.address + QUERY);
    await flies(player);
    for (const notice of ['may stutter', 'planner is not running', 'sound did not load'])
      await player.until(() => page.getByText(notice).count());
  });

  test('without the sound’s script and the late screens it flies, and says so of each, with a way back', async ({
    site,
    player,
    page,
  }) => {
    site.change = without(/late-screens|sound-.*\.js/);
    await page.goto(site.address + QUERY);
    await flies(player);
    await player.until(() => page.getByText('sound did not load').count());
    await player.press('m');
    await player.until(() => page.getByText('This screen did not load').count());
    expect((await player.press('Enter')).phase).toBe('flying');
  });
});

test('of two keys that are pressed before their code has come, the later counts, and the wait is shown', async ({
  site,
  player,
  page,
}) => {
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(/late-parts/, (route) => released.then(() => route.continue()));
  await page.goto(site.address + QUERY);
  await player.until(({ phase }) => phase === 'title');
  for (const key of ['h', 'p']) await page.keyboard.press(key);
  await page.evaluate('runFrame(0.2), runFrame(0.2)');
  await expect(page.getByText('Getting ready')).toBeVisible();
  release();
  await player.until(({ phase }) => phase === 'photo');
  await player.press('Escape');
  await expect(page.locator('.title')).toBeVisible();
});

const byKey = (page) => page.keyboard.press('Enter');
const byPad = (page) =>
  page.evaluate(() => {
    for (const pressed of [false, false, true]) {
      navigator.getGamepads = () => [{ buttons: [{ pressed }] }];
      window.runFrame(1);
    }
  });

test.describe('with no city to build', () => {
  test.use({ hasWorker: false });

  for (const [where, fail, pressReload] of [
    [
      'a frame',
      () => Object.assign(WebGL2RenderingContext.prototype, { drawElements: () => null.broken }) && undefined,
      byKey,
    ],
    ['a promise', () => void Promise.resolve().then(() => null.broken), byPad],
  ]) {
    test(`an unexpected error in ${where} is shown, with a way back`, async ({ site, player, page }) => {
      await page.goto(site.address + QUERY);
      await player.settle();
      await page.evaluate(fail);
      // From a timer, as a real frame is, so that its error reaches the page and not the test.
      await page.evaluate(() => void setTimeout(() => window.runFrame(0.1)));
      await expect(page.getByRole('alert')).toContainText('broken');
      await Promise.all([page.waitForEvent('load'), pressReload(page)]);
      await flies(player);
    });
  }
});

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow' });
  const isKept = (page) => page.evaluate(() => navigator.serviceWorker.controller !== null);

  test('it can be installed, and plays any link offline, late screens and sounds included', async ({
    site,
    player,
    page,
  }) => {
    await page.goto(site.address + QUERY);
    await player.settle();
    await player.until(() => isKept(page));
    const session = await page.context().newCDPSession(page);
    const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    await site.close();
    // On a slow line, neither may come between the player and the first stage.
    const turnOf = (name) => site.asked.findIndex((path) => path.includes(name));
    expect(Math.min(turnOf('/sound-'), turnOf('/sw.js'))).toBeGreaterThan(turnOf('/plan-worker'));

    await page.goto(`${site.address}${QUERY}&city=Offline&craft=aerobat`);
    await flies(player);
    await player.press('p');
    await expect(page.getByRole('button', { name: 'Save 4K' })).toBeVisible();
    await player.until(() =>
      page.evaluate(
        () => window.Howler?._howls.length > 9 && window.Howler._howls.every((howl) => howl.state() === 'loaded'),
      ),
    );
    await expect(page.locator('.notices p')).toHaveCount(0);
  });

  test('an update waits for the flight and for other tabs, which keep their files, and then takes over at a reload', async ({
    site,
    player,
    page,
    context,
  }) => {
    await page.goto(site.address + QUERY);
    await flies(player);
    await player.until(() => isKept(page));
    // The next release: a new page, and the old sounds gone from the host.
    site.change = (name, body) =>
      ({
        'sw.js': () =>
          String(body)
            .replace(/(url:"index.html",revision:")/, '$1next')
            .replace(/\{url:"[^"]*\.wav",revision:null\},/g, ''),
        'index.html': () => String(body).replace('<title>Cubewing', '<title>Next'),
      })[name]?.() ?? without(/\.wav/)(name, body);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await player.until(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null));
    expect((await player.run(1)).phase).toBe('flying');
    await expect(page.getByText('A new version')).toHaveCount(0);

    const second = await playerOn(await context.newPage());
    await second.page.goto(site.address + QUERY);
    await second.settle();
    await expect(second.page).toHaveTitle('Cubewing');
    await second.until(() => second.page.getByText('A new version').count());
    await second.page.close();
    await player.press('Escape');
    await player.click('Trainer');
    await expect(page.getByText('A new version')).toBeVisible();
    await player.click('Fly');
    await player.until(() =>
      page.evaluate(() =>
        window.Howler._howls.some((howl) => howl._src.includes('trainer') && howl.state() === 'loaded'),
      ),
    );

    const asked = [];
    page.on('request', (request) => asked.push(request));
    await page.reload();
    await expect(page).toHaveTitle('Next');
    // Any fetch during the takeover can put it off, so the page that takes over starts no worker.
    const beforeTakeover = asked.slice(
      0,
      asked.findLastIndex((request) => request.isNavigationRequest()),
    );
    expect(beforeTakeover.map((request) => request.url()).filter((url) => url.includes('chunk-worker'))).toEqual([]);
  });
});

test.describe('the command', () => {
  const cubewing = (...words) =>
    spawnSync('node', ['bin/cubewing.js', ...words], { encoding: 'utf8', timeout: 20_000 });

  test('serves the game at the address that it prints, and names a port that is taken', async ({ player, page }) => {
    const server = spawn('node', ['bin/cubewing.js', '--port', '0']);
    try {
      const [address, port] = /http:\/\/localhost:(\d+)\//.exec((await once(server.stdout, 'data')).join());
      await page.goto(address + QUERY);
      await flies(player);
      expect((await fetch(`http://127.0.0.1:${port}/..%2fpackage.json`)).status).toBe(404);
      expect(cubewing('--port', port)).toMatchObject({
        status: 1,
        stderr: expect.stringContaining(`port ${port} is taken`),
      });
    } finally {
      server.kill();
    }
  });

  test('compresses, lets hashed files be kept, and outlives bad requests and the loss of its files', async () => {
    const copy = mkdtempSync(join('test-results', 'command-'));
    for (const folder of ['bin', 'dist']) cpSync(folder, join(copy, folder), { recursive: true });
    const server = spawn('node', [join(copy, 'bin/cubewing.js'), '--port', '0']);
    try {
      const [, port] = /localhost:(\d+)/.exec((await once(server.stdout, 'data')).join());
      const get = (path, headers = {}) => fetch(`http://127.0.0.1:${port}/${path}`, { headers });
      const [script] = /assets\/index-[\w-]+\.js/.exec(await (await get('')).text());
      const { headers } = await get(script, { 'Accept-Encoding': 'gzip' });
      expect(headers.get('Content-Encoding')).toBe('gzip');
      expect(headers.get('Cache-Control')).toContain('immutable');
      for (const path of ['', 'sw.js']) expect((await get(path)).headers.get('Cache-Control')).toBe('no-cache');
      expect((await (await get(script, { Range: 'bytes=0-4999' })).arrayBuffer()).byteLength).toBe(5000);

      for (const Range of ['bytes=10-5', 'bytes=99999999-']) expect((await get('', { Range })).status).toBe(416);
      for (const path of ['%', '%00', 'assets/']) expect((await get(path)).status, path).toBeGreaterThanOrEqual(400);
      rmSync(join(copy, 'dist'), { recursive: true });
      expect((await get(script)).status).toBe(404);
      cpSync('dist', join(copy, 'dist'), { recursive: true });
      expect((await get(script)).status).toBe(200);
    } finally {
      server.kill();
    }
  });

  test('prints its version', () => {
    expect(cubewing('--version').stdout).toBe(`${JSON.parse(readFileSync('package.json', 'utf8')).version}\n`);
  });

  test('explains itself, and refuses bad options in a line or two', () => {
    expect(cubewing('--help')).toMatchObject({ status: 0, stdout: expect.stringMatching(/--port.*5280.*--host/s) });
    for (const words of [['--port', 'x'], ['--port', '70000'], ['--port'], ['--host', ''], ['--colour'], ['play']]) {
      expect(cubewing(...words), words.join()).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(/^cubewing: .+\n(.+\n)?$/),
      });
    }
  });
});
