import type { Medals } from '../../courses/medals';
import type { RunSummary } from '../../storage/run-format';

/** With no run, the worker closes. */
export interface Order {
  readonly run?: RunSummary;
}

export interface Answer {
  readonly medals?: Medals;
}

/** Many times what any course takes. A browser that is short of memory may end a worker without a word. */
const PATIENT_MS = 30_000;

/** Has a worker plan courses, one at a time. If that fails, the page does it. */
export class MedalPlanner {
  isInPage = false;
  private worker?: Worker;

  /** Nothing if the worker has just failed. */
  async plan(run: RunSummary): Promise<Answer | undefined> {
    if (this.isInPage) return { medals: (await import('./medals-on')).medalsOn(run) };
    const answer = await this.ask(run).catch(() => undefined);
    this.isInPage = !answer;
    if (!answer) this.rest();
    return answer;
  }

  /** Gives back the worker's memory. */
  rest(): void {
    this.worker?.postMessage({} satisfies Order);
    this.worker = undefined;
  }

  private async ask(run: RunSummary): Promise<Answer> {
    this.worker ??= new Worker(new URL('./medal-worker.ts', import.meta.url), { type: 'module' });
    const { worker } = this;
    let timer: ReturnType<typeof setTimeout>;
    return new Promise<Answer>((resolve, reject) => {
      timer = setTimeout(reject, PATIENT_MS);
      worker.onmessage = ({ data }: MessageEvent<Answer>): void => resolve(data);
      worker.onerror = (event): void => {
        event.preventDefault();
        reject();
      };
      worker.postMessage({ run } satisfies Order);
    }).finally(() => clearTimeout(timer));
  }
}
