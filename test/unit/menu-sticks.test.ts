import { describe, expect, test } from 'vitest';
import { guideFor } from '../../src/ui/guide';
import { CONTROLLERS } from '../support/controllers';
import { Bench, invented } from '../support/devices';

const STICK = CONTROLLERS['Extreme 3D Pro, Chrome on Windows'];
const RADIO = CONTROLLERS['EdgeTX radio, Chrome'];
const LEARNED = { pitchUp: ['A2-'], pitchDown: ['A2+'], rollRight: ['A0+'], rollLeft: ['A0-'] };
const ODD = { ...invented('Odd', [0, 0, 0], 4), pitch: [2, -1], roll: [0, 1] };

function inMenu(model, saved?) {
  const bench = new Bench([model], saved);
  bench.situation = 'menu';
  bench.run(0.5);
  return bench;
}

const flick = (bench, [axis, end], way = 1) => [...bench.move(axis, way * end), ...bench.move(axis, 0)];

test('a pad’s bumpers turn tabs, unless the player has put a command on one', () => {
  const bench = inMenu(CONTROLLERS['Xbox pad, Chrome']);
  expect([bench.tap(4), bench.tap(5)]).toEqual([['tabLeft'], ['tabRight']]);
  bench.store.change({ devices: { [bench.controller.key]: { learned: { pause: ['B5'] } } } });
  expect([bench.tap(4), bench.tap(5)]).toEqual([['tabLeft'], ['pause']]);
});

describe('an unknown stick', () => {
  test('its trigger asks for the wizard, and is not marked as confirming', () => {
    const bench = inMenu(ODD);
    expect(bench.tap(0)).toEqual(['setUp']);
    expect(bench.controller.menuKey('confirm')).toBeUndefined();
    expect(guideFor(bench).basics[0]).toEqual({ what: 'Set up', how: ['Button 1'] });
  });

  test('its trigger confirms once it can fly', () => {
    expect(inMenu(ODD, { devices: { 'pad 1234:0003': { learned: LEARNED } } }).tap(0)).toEqual(['confirm']);
  });

  test('its hat moves the focus', () => {
    const bench = inMenu(invented('Odd', [0, 0, 1.2857], 4));
    bench.pads[0].axes[2] = -1;
    expect(bench.run()).toEqual(['up']);
  });
});

test.each([
  ['a known stick', STICK],
  ['a radio', RADIO],
  ['a stick that the wizard learned', ODD],
])('%s moves the focus the way that it is pushed, whether or not pitch is inverted', (_, model) => {
  for (const invert of [false, true]) {
    const shaping = { pitch: { invert } };
    const devices = {
      'pad 1234:0003': { learned: LEARNED, shaping },
      'pad 046d:c215': { shaping },
      'pad 1209:4f54': { shaping },
    };
    const bench = inMenu(model, { devices });
    expect(flick(bench, model.pitch)).toEqual(['down']);
    expect(flick(bench, model.pitch, -1)).toEqual(['up']);
    expect(flick(bench, model.roll)).toEqual(['right']);
    expect(flick(bench, model.roll, -1)).toEqual(['left']);
  }
});

test('a twist, which is easily made by accident, confirms nothing', () => {
  expect(flick(inMenu(STICK), STICK.yaw)).toEqual([]);
});

describe('a radio', () => {
  test('confirms by rudder right, and goes back by rudder left', () => {
    const bench = inMenu(RADIO);
    expect(flick(bench, RADIO.yaw)).toEqual(['confirm']);
    expect(flick(bench, RADIO.yaw, -1)).toEqual(['back']);
    expect(bench.controller.menuKey('confirm')).toBe('Rudder →');
  });

  test('confirms once, however the thumb wavers', () => {
    const bench = inMenu(RADIO);
    expect([0.8, 0.45, 0.9, 0.6, 1].flatMap((value) => bench.move(3, value))).toEqual(['confirm']);
  });

  test('does nothing in a menu that opens while it is being flown, until its sticks have settled', () => {
    const bench = new Bench([RADIO]);
    bench.move(3, 0.45);
    bench.situation = 'menu';
    expect([1, -1, 1, 0].flatMap((value) => bench.move(3, value))).toEqual([]);
    bench.run(0.3);
    expect(flick(bench, RADIO.yaw)).toEqual(['confirm']);
  });

  test('does not turn the flight that its rudder has started', () => {
    const bench = inMenu(RADIO);
    expect(bench.move(3, 1)).toEqual(['confirm']);
    bench.situation = 'flight';
    bench.run();
    expect(bench.controls.yaw).toBe(0);
  });

  test.each(['tuning', 'calibrating', 'assigning'])('works no menu while %s', (situation) => {
    const bench = inMenu(RADIO);
    bench.situation = situation;
    expect([RADIO.yaw, RADIO.pitch].flatMap((control) => flick(bench, control))).toEqual([]);
  });
});
