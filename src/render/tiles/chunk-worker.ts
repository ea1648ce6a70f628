import { fulfil, type Order } from './orders';

function buffersIn(value: unknown): ArrayBufferLike[] {
  if (ArrayBuffer.isView(value)) return [value.buffer];
  return value && typeof value === 'object' ? Object.values(value).flatMap(buffersIn) : [];
}

self.onmessage = ({ data: order }: MessageEvent<Order>): void => {
  const answer = fulfil(order);
  self.postMessage(answer, { transfer: buffersIn(answer) });
};
