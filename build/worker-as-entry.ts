import type { Plugin } from 'vite';

const WORKER_URL = "new URL('./chunk-worker.ts', import.meta.url)";
const STARTER = 'worker-start';

const isStarter = (id: string): boolean => id.endsWith(`/${STARTER}.ts`);

/**
 * Vite would bundle the chunk worker apart, with a second copy of the world. As one more entry, it shares the page's.
 * The module that starts it becomes an entry too, which the page runs as soon as it has come.
 */
export function workerAsEntry(): Plugin[] {
  const entries: Plugin = {
    name: 'worker-as-entry',
    apply: 'build',
    enforce: 'pre',
    transform(code, id): string | undefined {
      if (!code.includes(WORKER_URL)) return undefined;
      if (isStarter(id)) this.emitFile({ type: 'chunk', id, name: STARTER, preserveSignature: false });
      const worker = id.replace(/[^/]+$/, 'chunk-worker.ts');
      const file = this.emitFile({ type: 'chunk', id: worker, name: 'chunk-worker' });
      return code.replace(WORKER_URL, `import.meta.ROLLUP_FILE_URL_${file}`);
    },
  };
  const tag: Plugin = {
    name: 'worker-start-tag',
    apply: 'build',
    transformIndexHtml: (_, { bundle = {}, path }) =>
      Object.values(bundle)
        .filter((file) => file.type === 'chunk' && file.moduleIds.some(isStarter) && path === '/index.html')
        .map(({ fileName }) => ({
          tag: 'script',
          attrs: { type: 'module', async: true, crossorigin: true, src: `./${fileName}` },
          injectTo: 'head' as const,
        })),
  };
  return [entries, tag];
}
