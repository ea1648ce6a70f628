import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HOVERING } from '../../src/crafts/flyer/scheme';
import { Listener } from '../../src/input/listener';
import { Controllers } from '../../src/input/pads/controllers';
import { shape, UNSHAPED } from '../../src/input/shaping';
import { defaultSettings } from '../../src/storage/settings';
import { CONTROLLERS, MISFITS } from '../support/controllers';
import { padOf } from '../support/devices';

const STICK = CONTROLLERS['Extreme 3D Pro, Chrome on Windows'];

/** Real `Controller`s over scripted pads. `read` gives every axis that is not 0, summed over them. */
function plugIn(...models) {
  const pads = models.map(padOf);
  const controllers = new Controllers(() => pads);
  const context = { situation: 'flight', scheme: HOVERING, settings: defaultSettings(false) };
  function read() {
    controllers.poll();
    const axes = {};
    for (const controller of controllers.all) {
      controller.read(context, 0.1);
      for (const [name, { shaped }] of Object.entries(controller.axes))
        if (shaped !== 0) axes[name] = (axes[name] ?? 0) + shaped;
    }
    return axes;
  }
  /** Through a point on the way, as a hand would. */
  function move(axis, value, pad = 0) {
    pads[pad].axes[axis] += (value - pads[pad].axes[axis]) / 2;
    read();
    pads[pad].axes[axis] = value;
    return read();
  }
  function pull(pad = 0) {
    pads[pad].buttons[0].value = 1;
    read();
    pads[pad].buttons[0].value = 0;
    return read();
  }
  read();
  return { pads, controllers, context, read, move, pull };
}

describe.each(Object.entries(CONTROLLERS))('%s', (_, model) => {
  test('moves nothing at rest, before or after a button wakes it', () => {
    const { read, pull, controllers } = plugIn(model);
    expect(read()).toEqual({});
    expect(controllers.all[0].isActive).toBe(false);
    if (model.buttons > 0) expect([pull(), controllers.all[0].isActive]).toEqual([{}, true]);
  });

  test.each(['pitch', 'roll', 'yaw', 'thrust', 'slide', 'lift'].filter((name) => model[name]))(
    '%s acts the right way round, alone',
    (name) => {
      const { move } = plugIn(model);
      const [axis, full] = model[name];
      expect(move(axis, full)).toEqual({ [name]: 1 });
      expect(move(axis, -full)).toEqual(name === 'thrust' ? {} : { [name]: -1 });
    },
  );
});

test.each(Object.entries(CONTROLLERS).filter(([, model]) => model.confirm))(
  '%s names its buttons as they are printed',
  (_, model) => {
    expect(plugIn(model).controllers.all[0].menuKey('confirm')).toBe(model.confirm);
  },
);

test.each([1.2857, 3.2857, 0])(
  'a hat that rests at %d is neutral, and each way that it is pushed looks that way',
  (rest) => {
    const { pads, read, pull } = plugIn({ ...STICK, rest: STICK.rest.with(9, rest) });
    expect(pull()).toEqual({});
    const looks = [
      [0, 1],
      [1, 1],
      [1, 0],
      [1, -1],
      [0, -1],
      [-1, -1],
      [-1, 0],
      [-1, 1],
    ];
    looks.forEach((expected, step) => {
      pads[0].axes[9] = -1 + (2 * step) / 7;
      const { lookX = 0, lookY = 0 } = read();
      expect([lookX, lookY]).toEqual(expected);
    });
  },
);

test('triggers that are axes give no thrust, whether they rest at −1 or read 0 until touched', () => {
  const model = CONTROLLERS['Xbox 360 pad, older Firefox on Linux'];
  const { pull, move } = plugIn({ ...model, rest: model.rest.map(() => 0) });
  expect(pull()).toEqual({});
  expect(move(2, 1)).toEqual({ thrust: -1 });
  expect(move(2, -1)).toEqual({});
});

test('a lever that reads 0 until first moved counts only once it has moved, and its first leap wakes nothing', () => {
  const { pads, read, move, controllers } = plugIn({ ...CONTROLLERS['EdgeTX radio, Chrome'], rest: Array(8).fill(0) });
  pads[0].axes[2] = -1;
  expect(read()).toEqual({});
  expect(controllers.all[0].isActive).toBe(false);
  expect(move(2, 1)).toEqual({ thrust: 1 });

  const untouched = plugIn({ ...STICK, rest: STICK.rest.with(6, 0) });
  expect(untouched.move(0, 1)).toEqual({ roll: 1 });
});

test('a lever swept end to end rises smoothly from 0 to 1, with no dead zone in the middle', () => {
  const { move, pull } = plugIn(STICK);
  pull();
  const thrusts = Array.from({ length: 41 }, (_, i) => move(6, 1 - i / 20).thrust ?? 0);
  expect(thrusts[0]).toBe(0);
  expect(thrusts[40]).toBe(1);
  for (let i = 3; i <= 40; i++) expect(thrusts[i] - thrusts[i - 1]).toBeCloseTo(0.025, 2);
});

test('an inverted lever runs from 0 to 1 the other way', () => {
  const { move, context } = plugIn(STICK);
  context.settings.devices = { 'pad 046d:c215': { shaping: { thrust: { invert: true } } } };
  expect(move(6, -1)).toEqual({});
  expect(move(6, 1)).toEqual({ thrust: 1 });
});

test('jitter, a stick that rests off-centre and a switch left on do not make a device active', () => {
  const { pads, read, controllers } = plugIn({ ...STICK, rest: STICK.rest.with(0, 0.3) });
  for (let i = 0; i < 100; i++) {
    pads[0].axes[6] = 0.9 + 0.05 * Math.sin(i);
    expect(read()).toEqual({});
  }
  pads.push({
    ...CONTROLLERS['EdgeTX radio, Chrome'],
    index: 1,
    axes: Array(8).fill(0),
    buttons: [{ value: 1, pressed: true }],
  });
  read();
  expect(controllers.all.map((controller) => controller.isActive)).toEqual([false, false]);
});

test('settings follow the model through any slot and either browser, and two of one model are told apart', () => {
  const models = [STICK, CONTROLLERS['T.16000M, Chrome on Windows'], { ...STICK, id: '46d-c215-Logitech Extreme 3D' }];
  expect(plugIn(...models).controllers.all.map(({ key }) => key)).toEqual([
    'pad 046d:c215',
    'pad 044f:b10a',
    'pad 046d:c215 #2',
  ]);
});

describe.each(Object.entries(MISFITS))('%s, which has not the shape of its profile,', (_, model) => {
  test('moves nothing, hands off or whichever axis is moved', () => {
    const { pull, move } = plugIn(model);
    expect(pull()).toEqual({});
    for (const axis of model.rest.keys()) expect(move(axis, 0.9), `axis ${axis}`).toEqual({});
  });

  test('is offered the wizard', () => {
    const { pull, controllers, context } = plugIn(model);
    pull();
    expect(controllers.all[0].wantsSetUp(context)).toBe(true);
  });
});

test('a profile is dropped when one of its sticks turns out to be a hat', () => {
  const { pads, read, pull } = plugIn({ ...CONTROLLERS['Extreme 3D Pro, Firefox on Windows'], rest: [0, 0, 0, 0] });
  pull();
  pads[0].axes[2] = 1.2857;
  expect(read()).toEqual({});
});

test('a stick that is held over when it is first seen gets its profile once it has centred', () => {
  const { move, read } = plugIn({ ...STICK, rest: STICK.rest.with(0, 1) });
  move(0, 0);
  for (let i = 0; i < 6; i++) expect(read()).toEqual({});
  expect(move(0, -1)).toEqual({ roll: -1 });
});

test('where a hat is four buttons, they follow the buttons that the stick has', () => {
  const { pads, read } = plugIn(CONTROLLERS['T.16000M, Firefox on Windows']);
  pads[0].buttons[12].value = 1;
  expect(read()).toEqual({});
  pads[0].buttons[16].value = 1;
  expect(read()).toEqual({ lookY: 1 });
});

test.each([
  ['a stick', 1, -1, 'A1-'],
  ['a lever', 6, -0.5, 'L6-'],
  ['a hat', 9, -0.4286, 'H9right'],
])('rebinding by moving %s hears that kind of source, known or not', (_, axis, value, source) => {
  for (const model of [STICK, { ...STICK, id: 'Invented' }]) {
    const { pads, read, controllers, context } = plugIn(model);
    const listener = new Listener(controllers.all[0], controllers.all[0].bindings(context));
    expect(listener.hear()).toBeUndefined();
    pads[0].axes[axis] = value;
    read();
    expect(listener.hear()).toBe(source);
  }
});

describe('shaping', () => {
  test('each setting does what its name says', () => {
    expect(shape(0.6, 0, { ...UNSHAPED, deadZone: 0.2 })).toBeCloseTo(0.5);
    expect(shape(0.5, 0, { ...UNSHAPED, curve: 1 })).toBeCloseTo(0.125);
    expect(shape(0.25, 0, { ...UNSHAPED, sensitivity: 2 })).toBeCloseTo(0.5);
    expect(shape(0.5, 0, { ...UNSHAPED, invert: true })).toBe(-0.5);
  });

  test('any shaping is odd, never falls as the stick goes further, and stays within 1', () => {
    const share = (most) => fc.integer({ min: 0, max: 100 }).map((n) => (n / 100) * most);
    const shaping = fc.record({
      invert: fc.constant(false),
      deadZone: share(0.5),
      curve: share(1),
      sensitivity: share(2),
    });
    fc.assert(
      fc.property(shaping, share(1), share(1), (settings, a, b) => {
        const [near, far] = [Math.min(a, b), Math.max(a, b)].map((raw) => shape(raw, 0, settings));
        expect(0 <= near && near <= far && far <= 1 && shape(-a, 0, settings) === -shape(a, 0, settings)).toBe(true);
      }),
      { seed: 12, numRuns: 500 },
    );
  });
});
