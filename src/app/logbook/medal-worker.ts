import type { Answer, Order } from './medal-planner';
import { medalsOn } from './medals-on';

self.onmessage = ({ data: { run } }: MessageEvent<Order>): void => {
  if (run) self.postMessage({ medals: medalsOn(run) } satisfies Answer);
  else self.close();
};
