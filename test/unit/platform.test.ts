import { expect, test, vi } from 'vitest';
import { browserPlatform } from '../../src/ui/platform';
import { WakeLock } from '../../src/ui/wake-lock';

const settled = () => new Promise((resolve) => setTimeout(resolve));

test('nothing to copy, with a clipboard that refuses, is no unhandled error', async () => {
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('ClipboardItem', class {});
  vi.stubGlobal('navigator', { clipboard: { write: () => Promise.reject(new Error('Not allowed')) } });
  const unhandled = vi.fn();
  process.on('unhandledRejection', unhandled);
  expect(await browserPlatform().copy(Promise.resolve(undefined))).toBe(false);
  await settled();
  process.off('unhandledRejection', unhandled);
  expect(unhandled).not.toHaveBeenCalled();
});

test('a wake lock that the browser let go is asked for again at the next press, and not before', async () => {
  const lock = { released: false };
  const request = vi.fn(async () => lock);
  vi.stubGlobal('navigator', { wakeLock: { request } });
  const wakeLock = new WakeLock();
  wakeLock.hold(true, false);
  await settled();
  wakeLock.hold(true, true);
  lock.released = true;
  wakeLock.hold(true, false);
  expect(request).toHaveBeenCalledTimes(1);
  wakeLock.hold(true, true);
  expect(request).toHaveBeenCalledTimes(2);
});
