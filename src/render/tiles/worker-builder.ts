import type { TileBuilder } from './streamer';
import type { TileData, TileOrder } from './tile-data';

/** Slower, and with stutters, but it needs no worker. */
async function buildInPage(order: TileOrder): Promise<TileData> {
  const { buildTile } = await import('./build-tile');
  // Lets a frame in between two tiles.
  await new Promise((resolve) => setTimeout(resolve));
  return buildTile(order);
}

/** If the worker fails, `onFailure` is told, and the page builds what is waiting and all that follows. */
export function workerBuilder(onFailure: () => void): TileBuilder {
  const waiting: { order: TileOrder; deliver: (tile: TileData | Promise<TileData>) => void }[] = [];
  let worker: Worker | undefined;
  const giveUp = (): void => {
    worker?.terminate();
    worker = undefined;
    onFailure();
    for (const { order, deliver } of waiting.splice(0)) deliver(buildInPage(order));
  };
  try {
    worker = new Worker(new URL('./chunk-worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<TileData>): void => waiting.shift()?.deliver(data);
    worker.onerror = (event): void => {
      event.preventDefault();
      giveUp();
    };
  } catch {
    // A sandboxed frame may not start one.
    giveUp();
  }
  return (order) =>
    worker
      ? new Promise((deliver) => {
          waiting.push({ order, deliver });
          worker?.postMessage(order);
        })
      : buildInPage(order);
}
