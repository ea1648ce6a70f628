import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cityName, readLink } from '../../src/storage/link';

test('every parameter is optional', () => {
  expect(readLink('')).toEqual({ link: {}, notices: [] });
});

test('a full link is read, with degrees as radians', () => {
  const { link, notices } = readLink(
    '?city=São+Paulo&at=1,2.5,-3&heading=90&pitch=-45&assist=off&hour=21.5&quality=low',
  );
  expect(notices).toEqual([]);
  expect(link).toEqual({
    city: 'São Paulo',
    at: { x: 1, y: 2.5, z: -3 },
    heading: Math.PI / 2,
    pitch: -Math.PI / 4,
    assist: 'off',
    hour: 21.5,
    quality: 'low',
  });
});

test.each([
  '?at=1,2,-3&hour=6).',
  '?at=1%2C%202%2C%20-3&hour=+6+',
  '?at=1,2,−3&amp;hour=6',
  '?utm_source=chat&hour=6&at=1,2,-3%0A',
])('%s, as people paste it, reads like a clean link', (query) => {
  expect(readLink(query)).toEqual({ link: { at: { x: 1, y: 2, z: -3 }, hour: 6 }, notices: [] });
});

test.each([
  ['city', ''],
  ['city', 'x'.repeat(65)],
  ['at', '1,2'],
  ['at', '1,,3'],
  ['at', '1,2,3,4'],
  ['at', 'NaN,2,3'],
  ['at', '1e300,2,3'],
  ['heading', 'north'],
  ['heading', 'Infinity'],
  ['pitch', '91'],
  ['hour', '25'],
  ['hour', ''],
  ['assist', 'constructor'],
  ['quality', 'ultra'],
  ['craft', 'zeppelin'],
  ['mode', 'x'],
  ['view', 'x'],
])('a bad %s of "%s" is left out with a notice that names it, and the rest is kept', (name, value) => {
  const kept = name === 'assist' ? { hour: 3 } : { assist: 'locked' };
  const { link, notices } = readLink(`?${new URLSearchParams({ [name]: value, ...kept })}`);
  expect(link).toEqual(kept);
  expect(notices).toHaveLength(1);
  expect(notices[0]).toContain(`link’s ${name} “${value.slice(0, 24)}`);
  expect(notices[0].length).toBeLessThan(160);
});

test("a name's length is counted in characters", () => {
  expect(readLink(`?city=${'🏙'.repeat(64)}`).notices).toEqual([]);
});

test('no text makes the reader throw, or yields a number that is not finite', () => {
  const pair = fc.tuple(
    fc.constantFrom('city', 'at', 'heading', 'pitch', 'hour'),
    fc.oneof(fc.string({ unit: 'binary' }), fc.double().map(String)),
  );
  fc.assert(
    fc.property(fc.array(pair), (pairs) => {
      const {
        at = {},
        heading = 0,
        pitch = 0,
        hour = 0,
      } = readLink(pairs.map((each) => each.join('=')).join('&')).link;
      expect([...Object.values(at), heading, pitch, hour].every(Number.isFinite)).toBe(true);
    }),
    { seed: 7, numRuns: 500 },
  );
});

test.each(['\u200b', '\u2060 \ufeff', '\u3164', '\u2800', '\u0301', '\u0007'])('%j is no name for a city', (name) => {
  expect(cityName(name)).toBeUndefined();
  expect(readLink(`?city=${encodeURIComponent(name)}`).notices).toEqual([expect.stringContaining('visible')]);
});

test('a pasted name loses the unseen marks around it, and keeps those that are part of it', () => {
  expect(cityName('\u202aKyoto\u200b\u202c')).toBe('Kyoto');
  for (const name of ['❤️', '👩‍✈️', 'می\u200cروم']) expect(cityName(name)).toBe(name);
});
