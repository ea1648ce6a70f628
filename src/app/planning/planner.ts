import { type Packed, unpacked } from '../../courses/plans';
import type { Order, Result, TaskName } from './tasks';

/** Many times what any order takes. A browser that is short of memory may end a worker without a word. */
const PATIENT_MS = 20_000;

/** Has a worker carry out tasks, in the order asked. Where it gives no result, the caller does the work in the page. */
export class Planner {
  private worker?: Worker;
  private readonly waiting: ((result?: unknown) => void)[] = [];
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly onFailure: () => void) {}

  get hasWorker(): boolean {
    return this.worker !== undefined;
  }

  start(createWorker: () => Worker): void {
    try {
      this.worker = createWorker();
    } catch {
      // A sandboxed frame may not start one.
      this.giveUp();
      return;
    }
    this.worker.onmessage = ({ data }: MessageEvent<Packed>): void => {
      this.waiting.shift()?.(unpacked(data));
      this.watch();
    };
    this.worker.onerror = (event): void => {
      event.preventDefault();
      this.giveUp();
    };
  }

  /** Nothing if there is no worker, or if it fails. */
  async ask<Name extends TaskName>(order: Order<Name>): Promise<Result<Name> | undefined> {
    const { worker, waiting } = this;
    if (!worker) return undefined;
    const result = new Promise((resolve) => waiting.push(resolve));
    worker.postMessage(order);
    if (waiting.length === 1) this.watch();
    return result as Promise<Result<Name> | undefined>;
  }

  private watch(): void {
    clearTimeout(this.timer);
    if (this.waiting.length > 0) this.timer = setTimeout(() => this.giveUp(), PATIENT_MS);
  }

  private giveUp(): void {
    clearTimeout(this.timer);
    this.worker?.terminate();
    this.worker = undefined;
    this.onFailure();
    for (const resolve of this.waiting.splice(0)) resolve();
  }
}
