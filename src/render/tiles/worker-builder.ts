import type { TileBuilder } from './streamer';
import type { TileData } from './tile-data';

export function workerBuilder(): TileBuilder {
  const worker = new Worker(new URL('./chunk-worker.ts', import.meta.url), { type: 'module' });
  const waiting: ((tile: TileData) => void)[] = [];
  worker.onmessage = ({ data }: MessageEvent<TileData>): void => waiting.shift()?.(data);
  worker.onerror = (event): void => {
    event.preventDefault();
    reportError(new Error(event.message ?? 'The part that builds the city did not load.'));
  };
  return (order) =>
    new Promise((resolve) => {
      waiting.push(resolve);
      worker.postMessage(order);
    });
}
