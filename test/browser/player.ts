import { test as base, expect } from '@playwright/test';
import { PNG } from 'pngjs';
import { onTheRiver } from '../support/links';

/** Above every tower, where nothing can be hit. */
export const SKY = 'at=0,800,0';
export const BUTTON = {
  A: 0,
  B: 1,
  X: 2,
  Y: 3,
  LB: 4,
  RB: 5,
  LT: 6,
  RT: 7,
  Back: 8,
  Start: 9,
  Up: 12,
  Down: 13,
  Left: 14,
  Right: 15,
};

/** Plays the built game through the browser's input, with the page's clock in hand. */
class Player {
  constructor(
    readonly page,
    readonly draws,
  ) {}

  async open(query = '') {
    await this.page.goto(`/?${onTheRiver(query)}${query.includes('quality=') ? '' : '&quality=low'}`);
    await this.settle();
  }

  async start(query = SKY) {
    await this.open(query);
    await this.press('Enter');
  }

  /** Starts from these saved settings, or this stored text. */
  saved(settings) {
    const text = typeof settings === 'string' ? settings : JSON.stringify({ version: 1, ...settings });
    return this.page.addInitScript(
      (text) => localStorage.length || localStorage.setItem('cubewing.settings', text),
      text,
    );
  }

  async click(name, role = 'button') {
    await this.page.getByRole(role, { name, exact: typeof name === 'string' }).dispatchEvent('click');
    return this.run();
  }

  /** From the title, opens the chooser if it is not open, and presses these under one of its tabs. */
  async choose(tab, ...names) {
    if (await this.page.locator('.title').count()) await this.click(/^(Change|Free) flight/);
    await this.click(new RegExp(`^${tab} `));
    for (const name of names) await this.click(name);
    return this.run();
  }

  /** Begins the flight again with the mouse at rest, so that steps can share a page. */
  async restart() {
    const { width, height } = this.page.viewportSize();
    await this.page.mouse.move(width / 2, height / 2);
    if ((await this.run()).phase !== 'paused') await this.press('Escape');
    return this.click('Restart');
  }

  /** Moves the focus by pad, `button` at a time, until it is on the item with this name. */
  async padTo(name, button = 'Down') {
    const focused = () =>
      this.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
    for (let presses = 0; !(await focused()).startsWith(name); presses++) {
      expect(presses, `the pad never reached ${name}`).toBeLessThan(30);
      await this.tap(button);
    }
  }

  settle() {
    return this.page.evaluate(() => window.settle());
  }

  /** Runs frames of no length until something that takes real time, such as storage, has happened. */
  until(holds, timeout = 30_000) {
    return expect.poll(async () => Boolean(await holds(await this.run())), { timeout }).toBe(true);
  }

  /** Reloads once storage has taken what was sent to it, since a test flies far faster than a disk writes. */
  async reload() {
    await this.page.evaluate(async () => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const database = await done(indexedDB.open('cubewing'));
      await done(database.transaction('progress').objectStore('progress').count());
    });
    await this.page.reload();
    await this.settle();
  }

  drop(name, text) {
    return this.page.evaluate(
      ([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, text],
    );
  }

  /** Lets game time pass, and returns the telemetry. */
  run(seconds = 0, frame = 0.25) {
    return this.page.evaluate(
      async ([seconds, frame]) => {
        await window.catchUp();
        const frames = Math.max(1, Math.ceil(seconds / frame - 1e-9));
        for (let i = 0; i < frames; i++) window.runFrame(seconds / frames);
        await window.catchUp();
        return window.cubewing.telemetry();
      },
      [seconds, frame],
    );
  }

  async press(key) {
    await this.page.keyboard.press(key);
    return this.run();
  }

  async hold(key, seconds) {
    await this.page.keyboard.down(key);
    const telemetry = await this.run(seconds);
    await this.page.keyboard.up(key);
    return telemetry;
  }

  /** Puts a scripted pad in a slot, or with `null` takes it out. */
  async plug(slot, pad = {}) {
    await this.page.evaluate(
      ([slot, pad]) => {
        window.pads ??= [null, null, null, null];
        window.rumbles = [];
        const vibrationActuator = { playEffect: async (_, effect) => window.rumbles.push(effect) };
        navigator.getGamepads = () => structuredClone(window.pads).map((pad) => pad && { ...pad, vibrationActuator });
        window.pads[slot] = pad && {
          id: 'Xbox 360 Controller (XInput STANDARD GAMEPAD)',
          mapping: 'standard',
          axes: [0, 0, 0, 0],
          ...pad,
          index: slot,
          connected: true,
          buttons: Array.from({ length: pad.buttons ?? 17 }, () => ({ pressed: false, value: 0 })),
        };
      },
      [slot, pad],
    );
    if (pad) this.slot = slot;
    return this.run();
  }

  async pad({ axes, ...buttons }, slot = this.slot) {
    const values = Object.entries(buttons).map(([name, value]) => [BUTTON[name] ?? Number(name), value]);
    await this.page.evaluate(
      ([slot, axes, values]) => {
        if (axes) window.pads[slot].axes = axes;
        for (const [index, value] of values) window.pads[slot].buttons[index] = { pressed: value > 0.1, value };
      },
      [slot, axes, values],
    );
    return this.run();
  }

  async tap(...buttons) {
    for (const button of buttons) {
      await this.pad({ [button]: 1 });
      await this.pad({ [button]: 0 });
    }
    return this.run();
  }

  /** The canvas alone, with no HUD. */
  async picture() {
    if (!this.draws) throw new Error('A test that looks at the picture needs the tag @draws.');
    const url = await this.page.evaluate(async () => {
      window.isLookedAt = true;
      for (window.runFrame(0); window.cubewing.telemetry().isCompiling; window.runFrame(0))
        await new Promise((resolve) => setTimeout(resolve, 20));
      window.isLookedAt = false;
      return document.querySelector('canvas').toDataURL();
    });
    return PNG.sync.read(Buffer.from(url.split(',')[1], 'base64'));
  }
}

/** The share of pixels that differ visibly. */
export function difference(a, b, threshold = 24) {
  let count = 0;
  for (let i = 0; i < a.data.length; i += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(a.data[i + channel] - b.data[i + channel]) > threshold)) count++;
  }
  return count / (a.width * a.height);
}

export const degrees = (radians) => (radians * 180) / Math.PI;
export const headingOf = ({ look }) => degrees(Math.atan2(look[0], -look[2]));
export const speedOf = ({ velocity }) => Math.hypot(...velocity);

const CLOCK = { path: new URL('../support/page-clock.js', import.meta.url).pathname };

/** Frames run whole, but their draw calls do nothing, which spares the software renderer most of a test's time. */
function drawNothing() {
  Object.assign(WebGL2RenderingContext.prototype, {
    drawArrays() {},
    drawElements() {},
    drawElementsInstanced() {},
    clear() {},
  });
}

/** A moving picture is drawn anew in each frame, so only the one that a test reads needs drawing. Shadows are kept. */
function drawWhenLookedAt() {
  const { runFrame } = window;
  let isMoving: boolean | undefined;
  window.runFrame = (seconds) => {
    isMoving = undefined;
    runFrame(seconds);
  };
  for (const name of ['drawArrays', 'drawElements', 'drawElementsInstanced']) {
    const real = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...given) {
      isMoving ??= ['title', 'flying'].includes(window.cubewing.telemetry().phase);
      if (window.isLookedAt || !isMoving || this.getParameter(this.SCISSOR_TEST)) real.apply(this, given);
    };
  }
}

/** A still picture is not drawn again, so the canvas must keep it for a test to read. */
function keepPicture() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, kind === 'webgl2' ? { ...options, preserveDrawingBuffer: true } : options);
  };
}

/** With nothing drawn, meshes are wasted work, so the worker answers with empty tiles and pages. The solids do not come from it. */
function buildNothing() {
  const { Worker } = window;
  /** It finds no cubes or gates, and leaves all else to the page, which is quicker than to start a worker. */
  class IdlePlanner {
    postMessage({ task }) {
      const none = { plain: [] };
      queueMicrotask(() =>
        this.onmessage({ data: { plain: task === 'items' ? { cubes: none, gates: none } : undefined } }),
      );
    }
  }
  class IdleBuilder {
    postMessage({ page }) {
      const boxes = { vertices: { position: new Int16Array(0) }, records: new Float32Array(0) };
      const none = new Float32Array();
      const data = page
        ? { heights: none, colours: none, covers: none, spans: none }
        : { boxes, meshes: {}, lamps: none, water: { corners: none }, pads: [], occluders: [], height: 0 };
      queueMicrotask(() => this.onmessage({ data }));
    }
  }
  window.Worker = new Proxy(Worker, {
    construct(_, [url, options]) {
      if (!String(url).includes('plan-worker')) return new IdleBuilder();
      return window.hasRealPlanner ? new Worker(url, options) : new IdlePlanner();
    },
  });
}

/** Only a test tagged @draws has the picture drawn. */
export async function playerOn(page, { hasWorker = false } = {}) {
  const draws = base.info().tags.includes('@draws');
  await page.addInitScript(CLOCK);
  await page.addInitScript(draws ? keepPicture : drawNothing);
  if (draws && !process.env.SHOTS) await page.addInitScript(drawWhenLookedAt);
  if (!draws && !hasWorker) await page.addInitScript(buildNothing);
  return new Player(page, draws);
}

/** Someone else, in a clean profile. */
export async function newPlayer(browser) {
  return playerOn(await (await browser.newContext()).newPage());
}

/** Any error in the page fails the test. */
export const test = base.extend({
  player: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(await playerOn(page));
    expect(errors).toEqual([]);
  },
});

export { expect };
