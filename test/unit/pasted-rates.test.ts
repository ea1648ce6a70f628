import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DEFAULT_RATES, rateAt } from '../../src/flight/quad/rates';
import { readPasted } from '../../src/storage/rates/pasted';
import { SAVED } from '../../src/storage/settings';
import { openGame } from '../support/game';

const DIFF_ALL = readFileSync('test/fixtures/betaflight-diff-all.txt', 'utf8');
const axis = (rcRate, superRate, expo = 0, limit = 1998) => ({ rcRate, superRate, expo, limit });
const STRAIGHT = { mid: 50, expo: 0, limitType: 'off', limit: 100 };
const PARK = {
  type: 'actual',
  roll: axis(20, 80, 54),
  pitch: axis(18, 75, 50),
  yaw: axis(7, 55),
  throttle: { ...STRAIGHT, mid: 40, expo: 25 },
  angleLimit: 50,
};
/** Unlike any default, so that whatever is kept from it shows. */
const MINE = {
  type: 'betaflight',
  roll: axis(131, 61, 11),
  pitch: axis(132, 62, 12),
  yaw: axis(133, 63, 13),
  throttle: { mid: 33, expo: 34, limitType: 'scale', limit: 90 },
  angleLimit: 35,
};
const header = (version) => `# Betaflight / STM32F411 (S411) ${version} Jan  1 2024 / 01:02:03 (0000000) MSP API: 1.45`;
const read = (...lines) => readPasted(lines.join('\n'), MINE);
const said = ({ notes }) => notes.join(' ');

describe('a whole listing', () => {
  test('gives the rate profile and the PID profile in use, and the others may hold anything', () => {
    const reading = read(DIFF_ALL);
    expect(reading.rates).toEqual(PARK);
    expect(said(reading)).toContain('Betaflight 4.5, rateprofile 1');
    expect([0.5, 1].map((stick) => rateAt(reading.rates, 'roll', stick))).toEqual([expect.closeTo(174.1, 1), 800]);
  });

  test.each([
    ['3.5.7', 'betaflight', axis(100, 70), 55, undefined],
    ['4.2.11', 'betaflight', axis(100, 70), 55, undefined],
    ['4.3.0', 'actual', axis(7, 67), 55, undefined],
    ['4.5.2', 'actual', axis(7, 67), 60, undefined],
    ['2025.12.1', 'actual', axis(7, 67), 60, 50],
  ])('that names nothing has the defaults of firmware %s', (version, type, usual, angleLimit, hover) => {
    const { rates } = read(header(version), 'profile 0', 'rateprofile 0');
    expect(rates).toEqual({
      type,
      roll: usual,
      pitch: usual,
      yaw: usual,
      throttle: { ...STRAIGHT, hover },
      angleLimit,
    });
  });

  test('omits the firmware’s own super rate, even under the other type', () => {
    const { rates } = read(header('4.4.2'), 'rateprofile 0', 'set rates_type = BETAFLIGHT', 'set roll_rc_rate = 110');
    expect([rates.roll, rates.yaw]).toEqual([axis(110, 67), axis(100, 70)]);
  });

  test('that is cut off before it names the profile in use gives the last that has settings, and says so', () => {
    const reading = read('rateprofile 0', 'set roll_srate = 90', 'rateprofile 1', 'rateprofile 2');
    expect(reading.rates.roll).toEqual(axis(7, 90));
    expect(said(reading)).toContain('does not say which rate profile');
  });

  test.each(['set thr_mid = 40', '# rateprofile 1'])(
    'that was copied from "%s" on keeps its profiles apart',
    (start) => {
      const rest = DIFF_ALL.slice(DIFF_ALL.indexOf(start));
      expect(read(rest).rates).toEqual({ ...PARK, angleLimit: MINE.angleLimit });
      expect(read(rest.replace(/1(\s+# save)/, '2$1')).rates).toMatchObject({
        roll: axis(120, 75),
        throttle: STRAIGHT,
      });
    },
  );

  test('is replaced by a second one, and added to by commands typed after it', () => {
    expect(read(DIFF_ALL, 'batch start', 'rateprofile 1', 'set roll_expo = 9').rates.roll).toEqual(axis(7, 67, 9));
    expect(read(DIFF_ALL, '# set yaw_srate = 60', 'yaw_srate set to 60').rates).toEqual({ ...PARK, yaw: axis(7, 60) });
  });

  test('from before 3.3 has one rate for roll and pitch', () => {
    const { rates } = read(
      header('3.2.5'),
      'rateprofile 0',
      'set rc_rate = 120',
      'set rc_expo = 9',
      'set rc_rate_yaw = 90',
    );
    expect([rates.roll, rates.pitch, rates.yaw]).toEqual([axis(120, 70, 9), axis(120, 70, 9), axis(90, 70)]);
  });
});

describe('a few lines', () => {
  test.each([
    'set roll_srate = 80',
    '# set roll_srate = 80',
    'roll_srate=80',
    '# get roll_srate\nroll_srate = 80\nrateprofile 2\nAllowed range: 0 - 255\nDefault value: 67',
    '> `set roll\\_srate \\= 80` // faster',
    '#set roll_srate = 67\nset roll_srate = 80',
    'my old set, on rateprofile 3\nset roll_srate = 80',
  ])('such as %j change only what they name', (text) => {
    const reading = read(text);
    expect(reading.rates).toEqual({ ...MINE, roll: axis(131, 80, 11) });
    expect(said(reading)).toContain('stays as it was');
  });

  test('that a chat has run together are all read', () => {
    expect(read('set roll_srate = 80 set roll_expo = 5 set level_limit = 40').rates).toMatchObject({
      roll: axis(131, 80, 5),
      angleLimit: 40,
    });
  });

  test('with no type are of the one that their numbers fit, and the other axes follow it', () => {
    const reading = read('set roll_rc_rate = 15', 'set roll_srate = 95');
    expect(reading.rates).toEqual({
      ...MINE,
      type: 'actual',
      roll: axis(15, 95),
      pitch: axis(7, 67),
      yaw: axis(7, 67),
    });
    expect(said(reading)).toContain('the kind is Actual');
    expect(readPasted('set roll_rc_rate = 120\nset roll_srate = 75', DEFAULT_RATES).rates.type).toBe('betaflight');
  });

  test('that are commented out are skipped, and named', () => {
    const reading = read('set roll_srate = 80', '# set yaw_srate = 10');
    expect(reading.rates.yaw).toEqual(MINE.yaw);
    expect(said(reading)).toMatch(/Skipped.*yaw_srate/);
  });
});

test.each([
  ['set rates_type = QUICK', /Line 1: rates_type QUICK is not supported/],
  ['set roll_expo = 5\n\nset roll_srate = 101', /Line 3: roll_srate is 101.*0 to 100 in Betaflight rates/],
  ['set rates_type = ACTUAL\nset yaw_rc_rate = 201', /yaw_rc_rate is 201.*1 to 200/],
  ['set roll_rc_rate = 1.00', /is 1.00. It must be a whole number/],
  ['set roll_expo = -5', /is -5/],
  ['set roll_expo = 5 4', /is 5 4/],
  ['set thr_mid =', /thr_mid is empty/],
  ['set angle_limit = 85', /10 to 80/],
  ['sett roll_srate = 80', /Line 1 is not understood/],
  ['# INAV/MATEKF405 7.1.0\nset rc_expo = 70', /from INAV/],
  [DIFF_ALL.slice(0, DIFF_ALL.indexOf('profile 0')), /no rates/],
  ['', /no rates/],
])('refusal %# names its cause, and gives no rates', (text, cause) => {
  expect(read(text)).toEqual({ refusal: expect.stringMatching(cause) });
});

test('over 1 MB is refused, counted in bytes, and just under it is read', () => {
  expect(read(DIFF_ALL, 'é'.repeat(500_000)).refusal).toContain('1 MB');
  expect(read(DIFF_ALL, 'set '.repeat(245_000)).rates).toEqual(PARK);
});

describe('at random', () => {
  const SEEDED = { seed: 18, numRuns: 150 };
  const whole = (min, max) => fc.integer({ min, max });
  const anyAxis = fc.tuple(whole(1, 200), whole(0, 100), whole(0, 100), whole(200, 1998)).map((each) => axis(...each));
  const anyProfile = fc.record({
    type: fc.constantFrom('actual', 'betaflight'),
    roll: anyAxis,
    pitch: anyAxis,
    yaw: anyAxis,
    throttle: fc.tuple(whole(0, 100), whole(0, 100)).map(([mid, expo]) => ({ ...STRAIGHT, mid, expo })),
  });
  const anyStyle = fc.record({
    start: fc.constantFrom('', '\ufeff', 'here are my rates:\n'),
    end: fc.constantFrom('\n', '\r\n', '\r', ' \n\n', ' # a remark\n'),
    space: fc.constantFrom(' ', '\t', '\u00a0', '   '),
    equals: fc.constantFrom(' = ', '=', ' ='),
    casing: fc.constantFrom('toString', 'toUpperCase', 'toLowerCase'),
  });
  const linesOf = ({ type, throttle, ...axes }) => [
    `set rates_type = ${type.toUpperCase()}`,
    `set thr_mid = ${throttle.mid}`,
    `set thr_expo = ${throttle.expo}`,
    ...Object.entries(axes).flatMap(([name, { rcRate, superRate, expo, limit }]) => [
      `set ${name}_rc_rate = ${rcRate}`,
      `set ${name}_srate = ${superRate}`,
      `set ${name}_expo = ${expo}`,
      `set ${name}_rate_limit = ${limit}`,
    ]),
  ];

  test('any dump, however it was copied, gives the profile in use', () => {
    const profiles = fc.array(anyProfile, { minLength: 1, maxLength: 4 });
    const property = fc.property(profiles, fc.nat(), anyStyle, (all, pick, { start, end, space, equals, casing }) => {
      const inUse = pick % all.length;
      const lines = [
        header('4.4.3'),
        ...all.flatMap((each, i) => [`rateprofile ${i}`, `# rateprofile ${i}`, ...linesOf(each)]),
        `rateprofile ${inUse}`,
      ];
      const text = lines.join(end).replaceAll(' = ', equals).replaceAll(' ', space)[casing]();
      expect(read(start + text).rates).toEqual({ ...all[inUse], angleLimit: MINE.angleLimit });
    });
    fc.assert(property, SEEDED);
  });

  test('a damaged diff is refused, or gives rates that can be saved as they are', () => {
    const property = fc.property(fc.nat(DIFF_ALL.length), fc.nat(300), fc.string(), (at, length, junk) => {
      const { rates, refusal } = read(DIFF_ALL.slice(0, at) + junk + DIFF_ALL.slice(at + length));
      if (rates) expect(savedAs(rates).rates).toEqual(rates);
      else expect(refusal).toMatch(/^Line \d+|no rates/);
    });
    fc.assert(property, SEEDED);
  });
});

const savedAs = (rates) => SAVED['~standard'].validate({ version: 1, volume: 0.5, rates }).value;

test('a bad saved number alone takes its default, and rates of an unknown type leave the other settings', () => {
  const damaged = { ...MINE, roll: { ...MINE.roll, superRate: 150 }, yaw: null, angleLimit: 'steep' };
  expect(savedAs(damaged).rates).toEqual({ ...MINE, roll: axis(131, 70, 11), yaw: axis(100, 70), angleLimit: 45 });
  expect(savedAs({ ...MINE, type: 'kiss' })).toEqual({ version: 1, volume: 0.5 });
});

test('a new attempt has the player’s rates before its first frame', async () => {
  const game = await openGame('?craft=quad&at=0,900,0');
  await game.send('change', { rates: PARK });
  game.key('Enter');
  game.send('restart');
  expect(game.app.frame.attempt.player.pilot.rates).toEqual(PARK);
});
