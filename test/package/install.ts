// `npm run test:package` installs the game outside the checkout, from a tarball and from git, and flies each.
import assert from 'node:assert';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/browser';
import { onTheRiver } from '../support/links';

const scratch = mkdtempSync(join(tmpdir(), 'cubewing-'));
const npm = (cwd, ...words) =>
  execFileSync('npm', [...words, '--no-audit', '--no-fund', '--loglevel=error'], {
    cwd,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
npm('.', 'pack', '--pack-destination', scratch);
const sources = {
  tarball: join(scratch, readdirSync(scratch)[0]),
  'git (the last commit)': `git+${pathToFileURL('.')}`,
};
const browser = await chromium.launch(launchOptions());

for (const [i, [name, source]] of Object.entries(sources).entries()) {
  const folder = join(scratch, `install-${i}`);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(folder, 'install', source);
  // A group of its own, so that npx and the server that it starts end together.
  const server = spawn('npx', ['--no', '--', 'cubewing', '--port', '0'], {
    cwd: folder,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [address] = /http\S+/.exec((await once(server.stdout, 'data')).join());
    const page = await browser.newPage({ viewport: { width: 640, height: 400 } });
    await page.addInitScript({ path: 'test/support/page-clock.js' });
    await page.goto(address + onTheRiver('?quality=low'));
    await page.evaluate('settle()');
    await page.keyboard.press('Enter');
    await page.evaluate('runFrame(0)');
    await page.keyboard.down('w');
    const { velocity } = await page.evaluate('[1, 2, 3, 4].forEach(() => runFrame(0.25)), cubewing.telemetry()');
    assert(velocity[2] < -40, `Installed from ${name}, it did not fly.`);
    console.log(`From ${name}: installed, served and flown.`);
  } finally {
    process.kill(-server.pid);
  }
}
await browser.close();
rmSync(scratch, { recursive: true });
