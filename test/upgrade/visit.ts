// One opening of the browser on a saved profile. It drives any release through its buttons and its public telemetry.
import { readFileSync } from 'node:fs';
import { chromium, expect } from '@playwright/test';
import { launchOptions } from '../support/browser';

const PATIENCE = 120_000;

/** Draw calls do nothing, which spares the software renderer most of the time. */
function drawNothing() {
  for (const name of ['drawArrays', 'drawElements', 'drawElementsInstanced', 'clear'])
    WebGL2RenderingContext.prototype[name] = () => {};
}

export class Visit {
  readonly errors: string[] = [];

  private constructor(readonly page) {
    page.setDefaultTimeout(PATIENCE);
    page.on('pageerror', (error) => this.errors.push(error.message));
  }

  /** An empty `profile` is a clean one. */
  static async begin(profile: string) {
    const viewport = { width: 1100, height: 700 };
    const context = await chromium.launchPersistentContext(profile, { ...launchOptions(), viewport });
    await context.addInitScript({ path: 'test/support/page-clock.js' });
    await context.addInitScript(drawNothing);
    return new Visit(context.pages()[0]);
  }

  async end() {
    await this.page.context().close();
    expect(this.errors).toEqual([]);
  }

  async open(address: string) {
    // A change of fragment alone would not load the page again.
    await this.page.goto('about:blank');
    await this.page.goto(address);
    await this.until(({ phase }) => phase !== 'loading');
  }

  /** Lets game time pass, and returns the telemetry. */
  run(seconds = 0) {
    return this.page.evaluate((seconds) => {
      const frames = Math.max(1, Math.ceil(4 * seconds));
      for (let i = 0; i < frames; i++) window.runFrame(seconds / frames);
      return window.cubewing.telemetry();
    }, seconds);
  }

  /** Runs frames of no length until it holds. It outlasts a reload, and the wait for the game to start. */
  until(holds, wanted = String(holds)) {
    return expect(async () => {
      const telemetry = await this.run();
      if (!telemetry.isWaiting && (await holds(telemetry))) return;
      throw new Error(`Waited for ${wanted}, and the page says: ${await this.page.locator('body').textContent()}`);
    }).toPass({ timeout: PATIENCE, intervals: [50] });
  }

  async shown(locator) {
    await this.until(() => locator.count(), String(locator));
    return locator.first();
  }

  text(text) {
    return this.shown(this.page.getByText(text));
  }

  async click(name, role = 'button', within = this.page) {
    await (await this.shown(within.getByRole(role, { name, exact: typeof name === 'string' }))).dispatchEvent('click');
    await this.until(() => true);
  }

  async press(key: string) {
    await this.page.keyboard.press(key);
    await this.until(() => true);
  }

  async controlsWith(key: string) {
    await this.page.keyboard.down(key);
    const { controls } = await this.run();
    await this.page.keyboard.up(key);
    return controls;
  }

  /** The text of the file that a button saves. */
  async download(name: string) {
    const saved = this.page.waitForEvent('download');
    await this.click(name);
    return readFileSync(await (await saved).path(), 'utf8');
  }

  drop(text: string) {
    return this.page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'dropped.json'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, text);
  }

  /** All that the site has stored, by key. */
  stored() {
    return this.page.evaluate(`new Promise((resolve) => {
      indexedDB.open('cubewing').onsuccess = ({ target: { result: database } }) => {
        const store = database.transaction('progress').objectStore('progress');
        const [keys, values] = [store.getAllKeys(), store.getAll()];
        values.onsuccess = () => {
          database.close();
          resolve({ ...localStorage, ...Object.fromEntries(keys.result.map((key, i) => [key, values.result[i]])) });
        };
      };
    })`);
  }
}
