import type { Answer, Order } from './orders';
import { takeChunkWorker } from './worker-start';

/** Builds tiles and pages somewhere else, and answers in the order asked. */
export type Builder = <T extends Order>(order: T) => Promise<Answer<T>>;
type Built = Answer<Order>;

/** Many times what the largest tile takes. They are counted one by one, so that a sleeping machine counts for none. */
const PATIENT_SECONDS = 12;

/** Slower, and with stutters, but it needs no worker. */
async function buildInPage(order: Order): Promise<Built> {
  const { fulfil } = await import('./orders');
  // Lets a frame in between two tiles.
  await new Promise((resolve) => setTimeout(resolve));
  return fulfil(order);
}

/**
 * A browser that is short of memory may end a worker without a word, so one that falls silent is replaced.
 * If that or any worker fails, `onFailure` is told, and the page builds what is waiting and all that follows.
 */
export function workerBuilder(onFailure: () => void): Builder {
  const waiting: { order: Order; deliver: (built: Built | Promise<Built>) => void }[] = [];
  let worker: Worker | undefined;
  let hasAnswered = false;
  let silentSeconds = 0;

  const watch = setInterval(() => {
    silentSeconds = waiting.length > 0 ? silentSeconds + 1 : 0;
    if (silentSeconds < PATIENT_SECONDS) return;
    if (hasAnswered) start();
    else giveUp();
  }, 1000);

  function giveUp(): void {
    clearInterval(watch);
    worker?.terminate();
    worker = undefined;
    onFailure();
    for (const { order, deliver } of waiting.splice(0)) deliver(buildInPage(order));
  }

  function start(): void {
    worker?.terminate();
    [hasAnswered, silentSeconds] = [false, 0];
    try {
      worker = takeChunkWorker();
    } catch {
      // A sandboxed frame may not start one.
      giveUp();
      return;
    }
    worker.onmessage = ({ data }: MessageEvent<Built>): void => {
      [hasAnswered, silentSeconds] = [true, 0];
      waiting.shift()?.deliver(data);
    };
    worker.onmessageerror = giveUp;
    worker.onerror = (event): void => {
      event.preventDefault();
      giveUp();
    };
    for (const { order } of waiting) worker.postMessage(order);
  }

  start();
  const build = (order: Order): Promise<Built> =>
    worker
      ? new Promise((deliver) => {
          waiting.push({ order, deliver });
          worker?.postMessage(order);
        })
      : buildInPage(order);
  return build as Builder;
}
