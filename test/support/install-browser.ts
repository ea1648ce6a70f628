// Makes sure that the browser tests have a browser: Debian's package where that can be installed, else Playwright's.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findBrowser, hasLlvmpipe } from './browser';

function run(command: string): void {
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

const isDebian = existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
/** For each other browser, Debian's packages and a program of each. */
const OTHERS = {
  firefox: { 'firefox-esr': 'firefox-esr', xvfb: 'xvfb-run', xauth: 'xauth' },
  webkit: { 'webkit2gtk-driver': 'WebKitWebDriver', xvfb: 'xvfb-run', xauth: 'xauth', xdotool: 'xdotool' },
};
const wanted = Object.entries(OTHERS[process.argv[2]] ?? {}).filter(
  ([, program]) => !existsSync(`/usr/bin/${program}`),
);
if (isDebian && process.getuid?.() === 0) {
  // llvmpipe draws up to four times as fast as Chromium's own software renderer.
  const missing = [
    !findBrowser() && 'chromium',
    ...wanted.map(([name]) => name),
    !hasLlvmpipe() && 'libegl1 libgl1-mesa-dri',
  ].filter(Boolean);
  if (missing.length > 0)
    run(`apt-get update -qq && apt-get install -y -qq --no-install-recommends ${missing.join(' ')}`);
} else if (!findBrowser()) {
  run('npx playwright install chromium');
}
const browser = findBrowser();
if (!browser) throw new Error('No Chrome or Chromium was found. Install one, or set CHROME_PATH.');
console.log(`Browser: ${browser}`);
