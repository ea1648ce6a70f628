import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defaultSettings } from '../../src/storage/settings';
import { SettingsStore } from '../../src/storage/settings-store';

const KEY = 'cubewing.settings';
const DEFAULTS = defaultSettings(false);
const VERSION_1 = readFileSync('test/fixtures/settings-1.json', 'utf8');

function storageWith(text?) {
  const items = new Map(text === undefined ? [] : [[KEY, text]]);
  return { items, getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) };
}

function open(storage, linked = {}) {
  const notices = [];
  const store = new SettingsStore(typeof storage === 'function' ? storage : () => storage, DEFAULTS, linked, (text) =>
    notices.push(text),
  );
  return Object.assign(store, { notices });
}

test('settings saved in format 1 open whole, and survive another save', () => {
  const storage = storageWith(VERSION_1);
  expect(open(storage).current).toMatchObject(JSON.parse(VERSION_1));
  open(storage).change({ volume: 0.1 });
  expect(JSON.parse(storage.getItem(KEY))).toEqual({ ...JSON.parse(VERSION_1), volume: 0.1 });
});

test('only what the player changed is saved, so later defaults and reduced motion still apply', () => {
  const storage = storageWith();
  open(storage).change({ units: 'aviation' });
  expect(JSON.parse(storage.getItem(KEY))).toEqual({ version: 1, units: 'aviation' });
  expect(defaultSettings(true)).toMatchObject({ speedEffects: 0, shake: 0 });
});

test.each([
  ['fieldOfView', 1e9],
  ['assist', null],
  ['muted', 'yes'],
  ['devices.desk.shaping.pitch.invert', 3],
  ['devices.desk.bindings.flyer.forward', 'KeyI'],
  ['devices.pad 1234:0001.calibration.3', { centre: 0, reach: 0 }],
  ['devices.pad 1234:0001.shaping.roll.deadZone', 1],
  ['devices.desk', 7],
])('a bad %s resets that field alone', (path, bad) => {
  const [damaged, expected] = [JSON.parse(VERSION_1), JSON.parse(VERSION_1)];
  const names = path.split('.');
  const parentIn = (data) => names.slice(0, -1).reduce((part, name) => part[name], data);
  parentIn(damaged)[names.at(-1)] = bad;
  delete parentIn(expected)[names.at(-1)];
  expect(open(storageWith(JSON.stringify(damaged))).current).toStrictEqual({ ...DEFAULTS, ...expected });
});

test.each(['{"version":2,"volume":"loud"}', VERSION_1.slice(0, 80), '', 'null', '[]', '{"volume":0.5}'])(
  'the stored text %j is kept as it is, and changes are saved beside it',
  (text) => {
    const storage = storageWith(text);
    const store = open(storage);
    expect(store.current).toEqual(DEFAULTS);
    expect(store.notices).toEqual([expect.stringContaining('kept')]);
    store.change({ volume: 0.3 });
    expect(storage.getItem(KEY)).toBe(text);
    expect(open(storage)).toMatchObject({ current: { volume: 0.3 }, notices: [] });
  },
);

test('fields that this release does not know are carried along', () => {
  const storage = storageWith('{"version":1,"later":{"a":1}}');
  open(storage).change({ muted: true });
  expect(JSON.parse(storage.getItem(KEY))).toEqual({ version: 1, later: { a: 1 }, muted: true });
});

const refuse = (name) => () => {
  throw new DOMException('refused', name);
};

test.each([
  ['reading localStorage throws', refuse('SecurityError')],
  ['the quota is full', { ...storageWith(), setItem: refuse('QuotaExceededError') }],
])('when %s, changes still hold, and it is said once', (_, storage) => {
  const store = open(storage);
  store.change({ volume: 0.3 });
  store.change({ muted: true });
  expect(store.current).toMatchObject({ volume: 0.3, muted: true });
  expect(store.notices).toEqual([expect.stringContaining('save')]);
});

test('a link outranks saved settings without overwriting them, until the player chooses', () => {
  const storage = storageWith(VERSION_1);
  const store = open(storage, { hour: 3, assist: 'locked' });
  store.change({ assist: 'auto' });
  expect(store.current).toMatchObject({ hour: 3, assist: 'auto' });
  expect(open(storage).current).toMatchObject({ hour: 21.4, assist: 'auto' });
});

test("two open tabs lose none of each other's changes", () => {
  const storage = storageWith();
  const [one, two] = [open(storage), open(storage)];
  one.changeDevice('desk', () => ({ shaping: { pitch: { invert: true } } }));
  two.changeDevice('touch', () => ({ shaping: { yaw: { curve: 1 } } }));
  one.change({ muted: true });
  expect(Object.keys(open(storage).current.devices)).toEqual(['desk', 'touch']);
});

test('whatever is stored in a field, every setting keeps the type of its default', () => {
  fc.assert(
    fc.property(fc.dictionary(fc.constantFrom(...Object.keys(DEFAULTS)), fc.jsonValue()), (fields) => {
      const { current } = open(storageWith(JSON.stringify({ ...fields, version: 1 })));
      const { wind, ...others } = DEFAULTS;
      expect(current.wind === wind || (typeof current.wind === 'number' && current.wind >= 0)).toBe(true);
      for (const [name, value] of Object.entries(others))
        expect(current[name] !== null && typeof current[name]).toBe(typeof value);
    }),
    { seed: 13, numRuns: 300 },
  );
});
