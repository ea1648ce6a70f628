// What other browsers and real graphics cards do differently, acted out in Chromium.
import { readFileSync } from 'node:fs';
import { difference, expect, SKY, test } from './player';

const LINK = readFileSync('test/fixtures/link-1.txt', 'utf8');

/** Counts the calls of some WebGL methods, under `window.calls`. */
function countCalls(names) {
  window.calls = 0;
  for (const name of names) {
    const real = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...given) {
      window.calls++;
      return real.apply(this, given);
    };
  }
}

const callsIn = async (page, action) => {
  await page.evaluate(() => Object.assign(window, { calls: 0 }) && undefined);
  await action();
  return page.evaluate(() => window.calls);
};

test('under a page translator, figures stay live and new words are offered to it', async ({ player, page }) => {
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.getElementById('ui'), NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) if (!walker.currentNode.parentElement.closest('font')) texts.push(walker.currentNode);
      for (const text of texts)
        text.replaceWith(Object.assign(document.createElement('font'), { textContent: `«${text.data}»` }));
    });
  await player.start();
  await translate();
  await player.hold('w', 6);
  await expect(page.locator('.speed .value')).toHaveText('70');
  await expect(page.locator('.speed .label')).toHaveText('«Speed»');
  await player.press('Escape');
  await translate();
  await player.click(/Invert pitch/);
  await expect(page.getByRole('button', { name: 'Invert pitch' })).toHaveText(/^«Invert pitch: ?»on/);
  const isTranslatable = (text) => page.getByText(text).evaluate((element) => element.translate);
  expect(await isTranslatable('Resume')).toBe(true);
  expect(await isTranslatable('Northlight')).toBe(false);
});

test('the clipboard, full screen and the pointer are asked for within the press itself', async ({ player, page }) => {
  await page.addInitScript(() => {
    window.asked = {};
    // A press that works a button is still being handled while the button's own click is.
    for (const type of ['keydown', 'click']) {
      addEventListener(type, (event) => event.isTrusted && Object.assign(window, { press: event }), true);
    }
    const inPress = (name) => async () => {
      window.asked[name] ??= window.press?.eventPhase > 0;
    };
    Object.assign(Clipboard.prototype, { write: inPress('clipboard'), writeText: inPress('clipboard') });
    Object.assign(Element.prototype, { requestFullscreen: inPress('screen'), requestPointerLock: inPress('pointer') });
  });
  await player.saved({ mouse: 'captured' });
  await player.open();
  await player.drop('progress.json', readFileSync('test/fixtures/progress-1.json', 'utf8'));
  await player.until(() => page.getByText('Imported').count());
  const pressOn = async (name) => {
    await player.until(() => page.getByRole('button', { name }).count());
    await page.getByRole('button', { name }).first().focus();
    await player.press('Enter');
  };
  for (const name of ['Full screen', 'Records', 'Challenge']) await pressOn(name);
  await player.until(() => page.locator('.link-box').count());
  for (const name of ['Back', 'Fly']) await pressOn(name);
  await player.run();
  expect(await page.evaluate(() => window.asked)).toEqual({ screen: true, clipboard: true, pointer: true });
});

test('the screen is kept awake in flight, and not while paused', async ({ player, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    WakeLock.prototype.request = async () => {
      window.locks++;
      return Object.assign(new EventTarget(), { release: async () => window.locks-- });
    };
  });
  const locks = () => page.evaluate(() => window.locks);
  await player.open('mode=tour');
  expect(await locks()).toBe(0);
  await player.press('Enter');
  await player.run(1);
  expect(await locks()).toBe(1);
  await player.press('Escape');
  await expect.poll(locks).toBe(0);
});

test('paused, and in a still photo mode, nothing is drawn until something changes', async ({ player, page }) => {
  await page.addInitScript(countCalls, ['clear', 'drawElements']);
  const drawnIn = (seconds) => callsIn(page, () => player.run(seconds));
  await player.start(`${SKY}&view=chase`);
  await player.hold('w', 1);
  for (const key of ['Escape', 'p']) {
    await player.press(key);
    await player.settle();
    await player.run(4);
    expect(await drawnIn(1), `after ${key}`).toBe(0);
  }
  for (const change of [
    () => player.hold('e', 0.1),
    () => player.click('Craft', 'switch'),
    () => player.press('i').then(() => player.run()),
  ]) {
    await player.run(4);
    expect(await callsIn(page, change)).toBeGreaterThan(0);
  }
});

test('no shader is compiled for the first water, ghost or airfield, and a new tier waits for its own @draws', async ({
  player,
  page,
}) => {
  await page.addInitScript(countCalls, ['linkProgram']);
  await page.addInitScript(() => {
    const { getExtension, getProgramParameter } = WebGL2RenderingContext.prototype;
    const COMPLETION_STATUS_KHR = 0x91b1;
    Object.assign(WebGL2RenderingContext.prototype, {
      getExtension(name) {
        return name === 'KHR_parallel_shader_compile' ? { COMPLETION_STATUS_KHR } : getExtension.call(this, name);
      },
      getProgramParameter(program, name) {
        return name === COMPLETION_STATUS_KHR ? !window.isSlow : getProgramParameter.call(this, program, name);
      },
    });
  });
  // A cockpit's own shaders are compiled in the background when its craft is chosen.
  await player.start('at=0,800,-3000&pitch=80&craft=trainer');
  const visits = async () => {
    await player.press('Escape');
    await player.click('On final');
    await player.settle();
    await page.evaluate((hash) => Object.assign(location, { hash }) && undefined, LINK);
    await player.until(({ mode }) => mode === 'race');
    await player.settle();
    await player.press('Enter');
    expect((await player.run(3)).ghost).toBeDefined();
  };
  expect(await callsIn(page, visits)).toBe(0);

  await player.press('Escape');
  await page.evaluate(() => Object.assign(window, { isSlow: true }) && undefined);
  for (const name of ['Settings', 'Picture', 'Medium', 'Back', 'Resume']) await player.click(name);
  const waiting = await player.run(0.25);
  expect(waiting.quality).toBe('low');
  expect(waiting.drawCalls).toBeGreaterThan(10);
  await page.evaluate(() => Object.assign(window, { isSlow: false }) && undefined);
  await player.until(({ quality }) => quality === 'medium');
});

/** NVIDIA's cards give a value that is equal at every corner back a few last bits off, differently in each pixel. */
function interpolateInexactly() {
  const { shaderSource } = WebGL2RenderingContext.prototype;
  const ERROR = '(1.0 + 6e-7 * (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5))';
  WebGL2RenderingContext.prototype.shaderSource = function (shader, text) {
    const isFragment = text.includes('#define varying in');
    const inexact = text.replace(/^ *varying \w+ (\w+);$/gm, `$&\n#define $1 ($1 * ${ERROR})`);
    shaderSource.call(this, shader, isFragment && location.search.includes('inexact') ? inexact : text);
  };
}

test('a floodlit wall whose foot is 70 m up does not speckle where interpolation is inexact @draws', async ({
  player,
  page,
}) => {
  const VIEW = 'at=-674.5,78,-1610&hour=22&quality=medium';
  await page.setViewportSize({ width: 320, height: 200 });
  await page.addInitScript(interpolateInexactly);
  await player.start(VIEW);
  const exact = await player.picture();
  await player.start(`${VIEW}&inexact`);
  expect(difference(exact, await player.picture())).toBeLessThan(0.001);
});

test('Esc cancels the saving of a photo, and a lost context ends it with a word', async ({ player, page }) => {
  await player.start();
  await player.press('p');
  await page.evaluate(() => Object.assign(Worker.prototype, { postMessage() {} }) && undefined);
  await player.click('Save HD');
  await expect(page.getByText('Building the city in full')).toBeVisible();
  expect((await player.press('Escape')).phase).toBe('photo');
  await player.click('Save HD');
  await page.evaluate(() =>
    document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
  );
  await player.until(() => page.getByText('could not make the picture').count(), 5000);
  await expect(page.getByText('Building the city in full')).toHaveCount(0);
});
