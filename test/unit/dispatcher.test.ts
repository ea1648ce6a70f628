// Commands that are sent while the late code is still on its way.
import { beforeEach, expect, test, vi } from 'vitest';
import { Dispatcher, NO_LATE_CODE } from '../../src/app/dispatcher';
import { lateCode, loadLateCode } from '../../src/app/late-code';

vi.mock('../../src/app/late-code', () => ({ lateCode: vi.fn(), loadLateCode: vi.fn() }));

let done: string[];

const noting = (...names) => Object.fromEntries(names.map((name) => [name, () => done.push(name)]));

class LateParts {
  handlers = noting('open', 'continueCareer', 'openFiles');
}

/** Sends them all, and only then lets the fetch end. */
async function sendEarly(names, code?) {
  const parts = { flow: noting('fly'), notices: { tell: (notice) => done.push(notice) } };
  const dispatcher = new Dispatcher(parts, () => {});
  const sent = names.map((name) => dispatcher.send(name));
  lateCode.mockReturnValue(code);
  await Promise.all(sent);
  expect(dispatcher.isWaiting).toBe(false);
}

beforeEach(() => {
  done = [];
  lateCode.mockReset();
  loadLateCode.mockResolvedValue();
});

test.each([
  ['only the last that waits is carried out', ['open', 'continueCareer'], ['continueCareer']],
  ['a player who has taken off since is left to fly', ['continueCareer', 'fly'], ['fly']],
  ['one that comes after the take-off counts', ['fly', 'open'], ['fly', 'open']],
  ['a dropped file is opened whatever follows', ['openFiles', 'fly', 'open'], ['fly', 'openFiles', 'open']],
])('%s', async (_, names, expected) => {
  await sendEarly(names, { LateParts });
  expect(done).toEqual(expected);
});

test('a fetch that fails ends the wait, and is told of', async () => {
  loadLateCode.mockRejectedValue(new TypeError('Failed to fetch'));
  await sendEarly(['open']);
  expect(done).toEqual([NO_LATE_CODE]);
});
