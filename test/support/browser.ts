import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];

/**
 * Chromium renders its address bar's pop-up for each new window, and keeps a spare renderer, which together cost a second
 * for every page. This list takes the place of Playwright's own, so the rest are those of its list that matter here.
 */
const DISABLED = [
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup', 'PreloadTopChromeWebUI', 'InitialWebUI'],
  'SpareRendererForSitePerProcess',
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose', 'HttpsUpgrades', 'PaintHolding'],
  ...['SuppressFullscreenFromUnfocusedView', 'ThirdPartyStoragePartitioning', 'AvoidCorsURLLoaderRestartOnRedirect'],
  ...['HttpsFirstBalancedModeAutoEnable', 'LensOverlay', 'MediaRouter', 'OptimizationHints', 'AimEnabled'],
  ...['NetworkTimeServiceQuerying', 'PreconnectToSearch'],
];

/** `CHROME_PATH`, then the PATH, then Playwright's own download. */
export function findBrowser(): string | undefined {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is set to ${chosen}, which does not exist.`);
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)));
  return chosen || [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

export function hasLlvmpipe(): boolean {
  const libraries = ['aarch64', 'x86_64'].map((arch) => `/usr/lib/${arch}-linux-gnu`);
  return libraries.some((folder) =>
    ['libEGL.so.1', 'libEGL_mesa.so.0', 'dri/swrast_dri.so'].every((file) => existsSync(join(folder, file))),
  );
}

/** Draws in software, so that results do not depend on a GPU: on Mesa's llvmpipe if it is there, else on SwiftShader. */
export function launchOptions() {
  const renderer = hasLlvmpipe()
    ? ['--use-angle=gl-egl', '--ignore-gpu-blocklist', '--enable-gpu']
    : ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];
  return {
    executablePath: findBrowser(),
    args: [
      ...renderer,
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
      `--disable-features=${DISABLED}`,
    ],
    env: { ...process.env, EGL_PLATFORM: 'surfaceless', LIBGL_ALWAYS_SOFTWARE: '1' },
  };
}
