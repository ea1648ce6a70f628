import type { Plugin } from 'vite';

/** Vite would bundle the chunk worker apart, with a second copy of the world. As one more entry, it shares the page's. */
export function workerAsEntry(): Plugin {
  return {
    name: 'worker-as-entry',
    apply: 'build',
    enforce: 'pre',
    transform(code, id): string | undefined {
      if (!id.endsWith('/worker-builder.ts')) return undefined;
      const file = this.emitFile({
        type: 'chunk',
        id: id.replace('worker-builder', 'chunk-worker'),
        name: 'chunk-worker',
      });
      return code.replace("new URL('./chunk-worker.ts', import.meta.url)", `import.meta.ROLLUP_FILE_URL_${file}`);
    },
  };
}
