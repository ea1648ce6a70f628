import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { workerBuilder } from '../../src/render/tiles/worker-builder';

const ORDER = { name: 'Northlight', land: 'river', tile: { level: 0, column: 0, row: 0, smallest: 1000 } };
let workers = [];

beforeEach(() => {
  workers = [];
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  vi.stubGlobal(
    'Worker',
    class {
      orders = [];
      constructor() {
        workers.push(this);
      }
      postMessage(order) {
        this.orders.push(order);
      }
      terminate() {}
    },
  );
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a worker that falls silent is replaced by one that is given what was waiting', async () => {
  const onFailure = vi.fn();
  const build = workerBuilder(onFailure);
  const [first, second] = [build(ORDER), build({ ...ORDER, name: 'Kyoto' })];
  workers[0].onmessage({ data: 'first tile' });
  vi.advanceTimersByTime(15_000);
  expect(workers[1].orders).toEqual([{ ...ORDER, name: 'Kyoto' }]);
  workers[1].onmessage({ data: 'second tile' });
  expect(await Promise.all([first, second])).toEqual(['first tile', 'second tile']);
  expect(onFailure).not.toHaveBeenCalled();
});

test('if a worker never answers at all, the page builds the tile, and says so', async () => {
  const onFailure = vi.fn();
  const tile = workerBuilder(onFailure)(ORDER);
  vi.advanceTimersByTime(15_000);
  expect(onFailure).toHaveBeenCalledOnce();
  expect((await tile).meshes).toHaveProperty('ground');
});

test('a worker with nothing to do is left alone', () => {
  workerBuilder(() => {});
  vi.advanceTimersByTime(600_000);
  expect(workers).toHaveLength(1);
});
