import type { ViteUserConfig } from 'vitest/config';
import { bareShaders } from './build/bare-shaders.ts';
import { boundImports } from './build/bound-imports.ts';
import { withoutDeadCode } from './build/dead-code.ts';
import { offline } from './build/offline.ts';
import { pageTags } from './build/page-tags.ts';
import { withoutUnusedParts } from './build/unused-parts.ts';
import { workerAsEntry } from './build/worker-as-entry.ts';

/** Syntax and CSS are lowered to what these can read. docs/maintainers/hosting.md has the oldest versions that play. */
const BROWSERS = ['safari16', 'ios16', 'chrome111', 'firefox121'];
const MOCKING = ['dispatcher', 'extension', 'platform', 'worker'].map((name) => `test/unit/${name}.test.ts`);

const game: ViteUserConfig = {
  base: './',
  publicDir: 'assets/public',
  plugins: [pageTags(), bareShaders(), withoutUnusedParts(), withoutDeadCode(), workerAsEntry(), offline()],
  // One fixed port, because a browser keeps saved data per origin.
  server: { port: 5280 },
  preview: { port: 5280, strictPort: true },
  build: {
    target: BROWSERS,
    // Each of the two minifiers finds what the other misses.
    minify: 'terser',
    terserOptions: { ecma: 2020, safari10: false, compress: { passes: 2 } },
    rolldownOptions: { output: { minify: true }, checks: { bundlerTimings: false } },
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    license: { fileName: 'licenses.md' },
  },
  // The planning worker is bundled apart. To share its courses and crafts would split the first download, and add to it.
  worker: {
    format: 'es',
    plugins: () => [withoutUnusedParts(), withoutDeadCode()],
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  test: {
    testTimeout: 120_000,
    maxWorkers: '100%',
    // Files that share their modules start warm, which saves a sixth of the time. One that mocks a module or the browser cannot.
    projects: [
      {
        extends: true,
        plugins: [boundImports()],
        test: {
          name: 'unit',
          include: ['test/unit/**/*.test.ts'],
          exclude: MOCKING,
          isolate: false,
          setupFiles: 'test/support/kinds.ts',
        },
      },
      { extends: true, test: { name: 'mocking', include: MOCKING } },
    ],
  },
};

const command: ViteUserConfig = { publicDir: false, build: { outDir: 'bin' } };

export default ({ isSsrBuild }: { isSsrBuild?: boolean }): ViteUserConfig => (isSsrBuild ? command : game);
