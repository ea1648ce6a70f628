import { chromium } from '@playwright/test';
import { build, type InlineConfig, preview } from 'vite';
import { launchOptions } from './browser';

/** Builds the game, serves it on loopback, and opens a browser, for the scripts that are not tests. */
export async function openBuiltGame(config: InlineConfig = {}) {
  await build({ logLevel: 'warn', ...config });
  const server = await preview({ logLevel: 'warn', ...config, preview: { host: '127.0.0.1', port: 0 } });
  const browser = await chromium.launch(launchOptions());
  return {
    browser,
    address: server.resolvedUrls?.local[0],
    /** A 1280×720 page whose frames are run by `page-clock.js`. */
    async openPage(path: string, ...initScripts: (string | (() => void))[]) {
      const page = await browser.newPage({
        viewport: { width: 1280, height: 720 },
        bypassCSP: true,
        serviceWorkers: 'block',
      });
      page.on('pageerror', (error) => console.error(error));
      page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
      await page.addInitScript({ path: 'test/support/page-clock.js' });
      // tsx names functions through a helper, which code sent to the page needs too.
      await page.addInitScript('window.__name = (fn) => fn');
      for (const script of initScripts) await page.addInitScript(script);
      await page.goto(`${server.resolvedUrls?.local[0]}${path}`);
      return page;
    },
    async close() {
      await browser.close();
      await server.close();
    },
  };
}
