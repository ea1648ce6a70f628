import { defineConfig } from '@playwright/test';
import { launchOptions } from '../support/browser';

const PORT = Number(process.env.TEST_PORT ?? 5281);
/** The page is put together faster by Chromium's own code than through OpenGL in software. WebGL is drawn as before. */
const SOFTWARE_COMPOSITOR = '--disable-gpu-compositing';

const launch = launchOptions();

export default defineConfig({
  outputDir: '../../test-results',
  timeout: 120_000,
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${PORT}`,
    viewport: { width: 640, height: 400 },
    launchOptions: { ...launch, args: [...launch.args, SOFTWARE_COMPOSITOR] },
    serviceWorkers: 'block',
  },
  webServer: { command: `npx vite preview --host 127.0.0.1 --port ${PORT} --strictPort`, cwd: '../..', port: PORT },
});
