import { type Packed, unpacked } from '../../courses/plans';
import type { Order, Result, TaskName } from './tasks';

/** In seconds: many times what any order takes. A browser that is short of memory may end a worker without a word. */
const LONGEST_SILENCE = 20;

/** Has a worker carry out tasks, in the order asked. Where it gives no result, the caller does the work in the page. */
export class Planner {
  private worker?: Worker;
  private readonly waiting: ((result?: unknown) => void)[] = [];
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private createWorker: (() => Worker) | undefined,
    private readonly onFailure: () => void,
  ) {}

  /** It has one, or can start one. */
  get hasWorker(): boolean {
    return this.createWorker !== undefined;
  }

  /** The first order does this too, if it comes sooner. */
  start(): void {
    if (this.worker || !this.createWorker) return;
    try {
      this.worker = this.createWorker();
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
    this.start();
    const { worker, waiting } = this;
    if (!worker) return undefined;
    const result = new Promise((resolve) => waiting.push(resolve));
    worker.postMessage(order);
    if (waiting.length === 1) this.watch();
    return result as Promise<Result<Name> | undefined>;
  }

  /** Seconds are counted one by one, so that those in which the whole tab slept are not held against the worker. */
  private watch(secondsLeft = LONGEST_SILENCE): void {
    clearTimeout(this.timer);
    if (secondsLeft === 0) this.giveUp();
    else if (this.waiting.length > 0) this.timer = setTimeout(() => this.watch(secondsLeft - 1), 1000);
  }

  private giveUp(): void {
    clearTimeout(this.timer);
    this.worker?.terminate();
    this.worker = this.createWorker = undefined;
    this.onFailure();
    for (const resolve of this.waiting.splice(0)) resolve();
  }
}
