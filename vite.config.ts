import { defineConfig } from 'vitest/config';

export default defineConfig({
  base: './',
  publicDir: 'assets/public',
  // One fixed port, because a browser keeps saved data per origin.
  server: { port: 5280 },
  preview: { port: 5280 },
  build: { target: 'es2022', assetsInlineLimit: 0, chunkSizeWarningLimit: 1000 },
  worker: { format: 'es' },
  test: { include: ['test/unit/**/*.test.ts'], testTimeout: 120_000 },
});
