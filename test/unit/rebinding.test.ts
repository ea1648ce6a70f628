import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { whereItWent } from '../../src/app/controls/conflicts';
import { reshape } from '../../src/app/controls/device-settings';
import { WINGED } from '../../src/crafts/aeroplane/scheme';
import { HOVERING } from '../../src/crafts/flyer/scheme';
import { PRESETS } from '../../src/input/keyboard/bindings';
import { guideFor } from '../../src/ui/guide';
import { CONTROLLERS } from '../support/controllers';
import { Bench } from '../support/devices';

const PAD = CONTROLLERS['Xbox pad, Chrome'];
const [A, B, X, START] = [0, 1, 2, 9];
const [DEFAULT, KEYBOARD_ONLY, TOURER] = PRESETS;

const withKeys = (bindings) => new Bench([], { devices: { desk: { bindings } } });

function bindKey(bench, action, code) {
  bench.listen(bench.keyboard, action);
  bench.key(code);
  bench.run();
}

function inverted(axis, bench = new Bench(), device = bench.keyboard) {
  reshape(bench.store, device, axis, { invert: true });
  return bench;
}

describe('an inverted axis', () => {
  test('Help and school name the key that now raises the nose first', () => {
    const bench = inverted('pitch');
    bench.key('ArrowDown');
    expect(bench.controls.pitch).toBe(1);
    expect(bench.help('Nose up, down')).toEqual(['Mouse', '↓', '↑']);
    expect(guideFor(bench).keys.pitch).toEqual(['Mouse', '↓', '↑']);
  });

  test('the hints and school name the key that now thrusts', () => {
    const { basics, keys } = guideFor(inverted('thrust'));
    expect(basics[0]).toEqual({ what: 'Thrust', how: ['S'] });
    expect(keys.forward).toEqual(['S']);
  });

  test('the thumbs are described as they now act', () => {
    const bench = new Bench();
    bench.input.device = bench.input.touch;
    inverted('thrust', inverted('pitch', bench, bench.input.touch), bench.input.touch);
    expect(guideFor(bench).keys).toMatchObject({ forward: ['Left thumb ↓'], pitch: ['Right thumb ↓ ↑'] });
  });

  test('a key that is bound to Nose up raises the nose', () => {
    const bench = inverted('pitch');
    bindKey(bench, 'pitchUp', 'KeyK');
    bench.key('KeyK');
    expect(bench.controls.pitch).toBe(1);
  });

  test('a lever that is bound to Thrust opens the way that it was moved', () => {
    const bench = new Bench([CONTROLLERS['Extreme 3D Pro, Chrome on Windows']]);
    inverted('thrust', bench, bench.controller);
    bench.listen(bench.controller, 'forward');
    bench.move(6, -1);
    expect(bench.controls.thrust).toBe(1);
    bench.move(6, 1);
    expect(bench.controls.thrust).toBe(0);
  });

  test.each([
    ['Reset', ({ rebinding, keyboard }) => rebinding.reset(keyboard)],
    ['Default', ({ rebinding, keyboard }) => rebinding.applyPreset(keyboard, DEFAULT)],
  ])('%s undoes it', (_, act) => {
    const bench = inverted('pitch');
    expect(bench.rebinding.isInForce(bench.keyboard, DEFAULT)).toBe(false);
    act(bench);
    bench.key('ArrowUp');
    expect(bench.controls.pitch).toBe(1);
    expect(bench.rebinding.isInForce(bench.keyboard, DEFAULT)).toBe(true);
  });
});

describe('presets and Reset', () => {
  test('Reset after Tourer brings back the mouse, the assist and the keys of every craft', () => {
    const bench = new Bench();
    bench.rebinding.applyPreset(bench.keyboard, TOURER);
    bench.rebinding.reset(bench.keyboard);
    expect(bench.store.current).toMatchObject({ mouse: 'free', assist: 'auto' });
    bench.scheme = WINGED;
    expect(bench.key('KeyW')).toEqual(['forward']);
  });

  test('Reset leaves a mouse and an assist that no preset sets', () => {
    const bench = new Bench([], { mouse: 'captured', assist: 'off' });
    bench.rebinding.reset(bench.keyboard);
    expect(bench.store.current).toMatchObject({ mouse: 'captured', assist: 'off' });
  });

  test('Undo goes back through a reset and two presets to the player’s own keys, mouse and inversion', () => {
    const bench = new Bench([], JSON.parse(readFileSync('test/fixtures/settings-1.json', 'utf8')));
    const { rebinding, keyboard, store } = bench;
    const before = store.current;
    rebinding.applyPreset(keyboard, TOURER);
    rebinding.applyPreset(keyboard, KEYBOARD_ONLY);
    rebinding.reset(keyboard);
    for (let i = 0; i < 3; i++) rebinding.undo(keyboard);
    expect(store.current).toEqual(before);
    expect(rebinding.canUndo(keyboard)).toBe(false);
  });
});

describe('a key that is already in use', () => {
  test.each([
    ['KeyM', 'map', 'M was taken from Map'],
    ['KeyP', 'photo', 'P was taken from Photo mode'],
    ['KeyI', 'inspector', 'I was taken from Camera inspector'],
    ['KeyH', 'help', 'H was taken from Help'],
    ['KeyC', 'sink', 'C was taken from Sink'],
  ])('%s goes to its new action alone, and the loss to %s is told', (code, loser, text) => {
    const bench = new Bench();
    bindKey(bench, 'boost', code);
    expect(bench.key(code)).toEqual(['boost']);
    expect(bench.rebinding.report?.text).toBe(`${text}, which now has no binding.`);
    expect(whereItWent(bench.keyboard, loser, bench.context)).toBe(`No binding: ${code.at(-1)} went to Boost`);
  });

  test('is taken from the player’s own earlier choice too', () => {
    const bench = new Bench();
    bindKey(bench, 'boost', 'KeyK');
    bindKey(bench, 'cruise', 'KeyK');
    expect(bench.key('KeyK')).toEqual(['cruise']);
    expect(bench.rebinding.report.text).toBe('K was taken from Boost.');
  });

  test('is taken by a command from the controls of every craft', () => {
    const bench = new Bench();
    bindKey(bench, 'map', 'KeyF');
    expect(bench.rebinding.report?.text).toContain('F was taken from Flaps down');
    bench.scheme = WINGED;
    expect(bench.key('KeyF')).toEqual(['map']);
  });

  test('is taken from a command for every craft', () => {
    const bench = new Bench();
    bindKey(bench, 'boost', 'KeyM');
    bench.scheme = WINGED;
    expect(bench.key('KeyM')).toEqual([]);
    expect(whereItWent(bench.keyboard, 'map', bench.context)).toBe('No binding: M went to Boost');
  });

  test('goes back to its default action when it is let go', () => {
    const bench = new Bench();
    bindKey(bench, 'boost', 'KeyM');
    bindKey(bench, 'boost', 'KeyK');
    expect(bench.key('KeyM')).toEqual(['map']);
  });

  test('may be shared by two flight controls, but not with a command', () => {
    const bench = new Bench();
    bindKey(bench, 'boost', 'KeyW');
    bench.rebinding.report.share();
    expect(bench.key('KeyW').sort()).toEqual(['boost', 'forward']);
    bindKey(bench, 'cruise', 'KeyV');
    expect(bench.rebinding.report.share).toBeUndefined();
  });

  test('a pad’s button is taken from whatever has it under any assist, and nothing else is lost', () => {
    const bench = new Bench([PAD]);
    bench.listen(bench.controller, 'boost');
    bench.tap(X);
    bench.store.change({ assist: 'off' });
    expect(bench.tap(X)).toEqual(['boost']);
    bench.move(0, -1);
    expect(bench.controls.roll).toBe(-1);
  });
});

describe('commands', () => {
  test.each([
    ['help', 'KeyH'],
    ['mute', 'KeyN'],
    ['pause', 'KeyK'],
    ['map', 'KeyM'],
    ['photo', 'KeyP'],
    ['view', 'KeyV'],
    ['inspector', 'KeyI'],
    ['restart', 'KeyR'],
  ])('a rebound %s works in menus and for every craft, and %s does not', (action, old) => {
    const bench = new Bench();
    bindKey(bench, action, 'KeyJ');
    for (const situation of ['menu', 'flight']) {
      for (const scheme of [HOVERING, WINGED]) {
        Object.assign(bench, { situation, scheme });
        expect(bench.key('KeyJ', 0.5), `${scheme.name}, ${situation}`).toEqual([action]);
        expect(bench.key(old, 0.5), `${scheme.name}, ${situation}`).toEqual([]);
      }
    }
  });

  test('one on a pad’s button or a mouse button works in menus', () => {
    const bench = new Bench([PAD]);
    bench.rebinding.bind(bench.controller, 'help', ['B2']);
    bench.rebinding.bind(bench.keyboard, 'mute', ['Mouse3']);
    bench.situation = 'menu';
    expect(bench.tap(X)).toEqual(['help']);
    expect(bench.click(3)).toEqual(['mute']);
  });

  test('the menus keep their own keys', () => {
    const bench = new Bench();
    bindKey(bench, 'help', 'Enter');
    bench.situation = 'menu';
    expect(bench.key('Enter')).toEqual(['confirm']);
    expect(bench.key('Escape')).toEqual(['back']);
  });

  test('a button is marked with the key that its command has now', () => {
    const bench = new Bench();
    bindKey(bench, 'view', 'KeyJ');
    expect(bench.keyboard.menuKey('view')).toBe('J');
  });
});

describe('bindings saved by release 0.2.0', () => {
  test('M on Boost does not open the map, and Bindings says so', () => {
    const bench = withKeys({ flyer: { boost: ['KeyM'] } });
    expect(bench.key('KeyM')).toEqual(['boost']);
    expect(whereItWent(bench.keyboard, 'map', bench.context)).toBe('No binding: M went to Boost');
    bench.scheme = WINGED;
    expect(bench.key('KeyM')).toEqual(['map']);
  });

  test('a key on two flight controls still works both', () => {
    expect(
      withKeys({ flyer: { boost: ['KeyW'] } })
        .key('KeyW')
        .sort(),
    ).toEqual(['boost', 'forward']);
  });

  test('commands that were set for each craft apart work for both', () => {
    const bench = withKeys({ flyer: { help: ['KeyJ'], mute: ['KeyU'] }, aeroplane: { help: ['KeyK'] } });
    for (const scheme of [HOVERING, WINGED]) {
      bench.scheme = scheme;
      expect(
        ['KeyJ', 'KeyK', 'KeyU'].flatMap((code) => bench.key(code)),
        scheme.name,
      ).toEqual(['help', 'help', 'mute']);
    }
  });

  test('a key returns to its usual action, also after that action was moved away and back', () => {
    const bench = new Bench();
    const { rebinding, keyboard } = bench;
    rebinding.bind(keyboard, 'map', ['KeyJ']);
    rebinding.bind(keyboard, 'map', ['KeyM']);
    rebinding.bind(keyboard, 'boost', ['KeyM', 'Mouse0']);
    rebinding.bind(keyboard, 'boost', ['Shift', 'Mouse0']);
    expect(bench.key('KeyM')).toEqual(['map']);
  });

  test('one craft’s command takes no control from another', () => {
    const bench = withKeys({ flyer: { map: ['KeyF'] } });
    bench.scheme = WINGED;
    expect(bench.key('KeyF')).toEqual(['flapsDown']);
    expect(bench.key('KeyM')).toEqual(['map']);
  });

  test('a pad whose Pause was cleared has it back', () => {
    const bench = new Bench([PAD], { devices: { 'pad Xbox 360 Controller': { bindings: { flyer: { pause: [] } } } } });
    expect(bench.tap(START)).toEqual(['pause']);
  });
});

describe('a pad’s only Pause', () => {
  test.each([
    ['cleared', 'pause', []],
    ['given to another action', 'boost', ['B9']],
  ])('cannot be %s', (_, action, sources) => {
    const bench = new Bench([PAD]);
    bench.rebinding.bind(bench.controller, action, sources);
    expect(bench.tap(START)).toEqual(['pause']);
    expect(bench.rebinding.report.text).toContain('must keep a way to pause');
  });

  test('is free once Pause has another button', () => {
    const bench = new Bench([PAD]);
    bench.rebinding.bind(bench.controller, 'pause', ['B9', 'B10']);
    bench.rebinding.bind(bench.controller, 'boost', ['B9']);
    expect(bench.tap(START)).toEqual(['boost']);
  });
});

test('a lever that is open works as soon as it has been bound, and after the map', () => {
  const bench = new Bench([CONTROLLERS['Extreme 3D Pro, Chrome on Windows']]);
  bench.listen(bench.controller, 'forward');
  bench.move(6, -1);
  expect(bench.controls.thrust).toBe(1);
  for (const situation of ['framing', 'flight']) {
    bench.situation = situation;
    bench.run();
  }
  expect(bench.controls.thrust).toBe(1);
});

describe('while a binding is awaited', () => {
  test.each(['controller', 'keyboard'])('a tap of B cancels the wait on the %s, and does nothing else', (device) => {
    const bench = new Bench([PAD]);
    bench.situation = 'menu';
    bench.listen(bench[device], 'boost');
    expect(bench.tap(B, 0.3)).toEqual([]);
    expect(bench.rebinding.wait).toBeUndefined();
    expect(bench.store.current.devices).toEqual({});
  });

  test('holding B binds it, even as the wait runs out', () => {
    const bench = new Bench([PAD]);
    bench.listen(bench.controller, 'boost');
    bench.run(4.7);
    bench.tap(B, 1.2);
    expect(bench.tap(B)).toEqual(['boost']);
  });

  test('the second half of a double click binds nothing, and a later click binds the left button', () => {
    const bench = new Bench();
    bench.rebinding.listenFor(bench.keyboard, 'cruise', 0);
    bench.run(0.2);
    bench.click();
    expect(bench.help('Cruise: keep thrust on')).toEqual(['X']);
    bench.run(0.5);
    bench.click();
    expect(bench.help('Cruise: keep thrust on')).toEqual(['Left button']);
  });

  test('the second half of a double press of A binds nothing', () => {
    const bench = new Bench([PAD]);
    bench.pads[0].buttons[A].value = 1;
    bench.run();
    bench.rebinding.listenFor(bench.controller, 'boost', 0);
    bench.tap(A);
    bench.tap(A);
    expect(bench.store.current.devices).toEqual({});
  });
});
