import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { ControllerSetup } from '../../src/app/controls/controller-setup';
import { WINGED } from '../../src/crafts/aeroplane/scheme';
import { CONTROLLERS, MISFITS } from '../support/controllers';
import { Bench, invented } from '../support/devices';

const STICK = CONTROLLERS['Extreme 3D Pro, Chrome on Windows'];
const HANDS_OFF = { pitch: 0, roll: 0, yaw: 0, thrust: 0 };

class Pupil extends Bench {
  readonly close = vi.fn();

  constructor(...models) {
    super(models);
    this.wizard = new ControllerSetup(this.store, this.input.controllers, this.rebinding, this.close);
    this.run();
  }

  /** Moves an axis to each position in turn, and confirms it. */
  show(axis, positions, pad = 0) {
    for (const position of positions) {
      this.move(axis, position, pad);
      this.wizard.axes.confirm();
    }
  }

  skipTo(step) {
    while (this.wizard.axes.step !== step) this.wizard.axes.skip();
  }

  save() {
    this.skipTo(undefined);
    this.run(0.5);
    this.wizard.save();
    this.run(1);
  }

  fly() {
    if (this.wizard.stage !== 'buttons' && this.wizard.stage !== 'done') this.save();
    this.wizard = undefined;
    this.run();
  }

  controlsAt(axis, value, pad = 0) {
    this.move(axis, value, pad);
    return this.controls;
  }
}

describe('learning the axes', () => {
  test('a lever that rests mid-way, goes to idle, pauses and goes to full is learned the right way round', () => {
    const pupil = new Pupil(invented('Lever', [0.1]));
    pupil.skipTo('thrust');
    pupil.move(0, 1);
    pupil.run(0.6);
    pupil.show(0, [-1, 1]);
    pupil.fly();
    expect(pupil.controlsAt(0, -1).thrust).toBe(1);
    expect(pupil.controlsAt(0, 1).thrust).toBe(0);
  });

  test('a lever that pauses half way back is still a lever', () => {
    const pupil = new Pupil(invented('Lever', [1]));
    pupil.skipTo('thrust');
    pupil.show(0, [-1]);
    pupil.move(0, 0);
    pupil.run(3);
    pupil.show(0, [1]);
    pupil.fly();
    expect(pupil.controlsAt(0, 0).thrust).toBeCloseTo(0.5, 1);
  });

  test('a lever that is confirmed half way back is refused, and learned once it is at idle', () => {
    const pupil = new Pupil(invented('Lever', [1]));
    pupil.skipTo('thrust');
    pupil.run();
    pupil.show(0, [-1, 0.1]);
    expect(pupil.wizard.axes.wasRefused).toBe(true);
    pupil.show(0, [1]);
    pupil.fly();
    expect(pupil.controlsAt(0, 0).thrust).toBeCloseTo(0.5, 1);
  });

  test('a stick that has not come back to its middle is not learned, so pitch is never a lever', () => {
    const pupil = new Pupil(invented('Stick', [0, 0]));
    pupil.show(1, [1, -1, -0.55]);
    expect(pupil.wizard.axes).toMatchObject({ step: 'pitch', position: 'rest', wasRefused: true });
    pupil.show(1, [0]);
    pupil.fly();
    expect(pupil.controlsAt(1, -1).pitch).toBe(-1);
  });

  test('a stick that was let go before the press is asked for again', () => {
    const pupil = new Pupil(invented('Stick', [0, 0]));
    pupil.move(1, 1);
    pupil.show(1, [0]);
    expect(pupil.wizard.axes).toMatchObject({ step: 'pitch', position: 'first', wasRefused: true });
  });

  test('confirming twice with nothing moved skips a control', () => {
    const { wizard } = new Pupil(invented('Stick', [0, 0]));
    wizard.axes.confirm();
    expect(wizard.axes.step).toBe('pitch');
    wizard.axes.confirm();
    expect(wizard.axes.step).toBe('roll');
  });

  test('confirming twice where a control will not go starts it again', () => {
    const pupil = new Pupil(invented('Stick', [0, 0]));
    pupil.show(1, [1, 1, 1]);
    expect(pupil.wizard.axes).toMatchObject({ step: 'pitch', position: 'first' });
  });

  test('a hand that stops short of one end does not make the stick twitchy', () => {
    const pupil = new Pupil(invented('Stick', [0, 0]));
    pupil.show(1, [0.4, -1, 0]);
    pupil.fly();
    expect(pupil.controlsAt(1, 0.4).pitch).toBeLessThan(0.55);
    expect(pupil.controlsAt(1, 1).pitch).toBe(1);
  });

  test('a stick, a throttle and buttonless pedals are each bound to their own device', () => {
    const pupil = new Pupil(STICK, invented('Throttle', [1, 0]), invented('Pedals', [-1, -1, 0]));
    pupil.show(1, [1, -1, 0]);
    pupil.show(0, [1, -1, 0]);
    pupil.show(2, [-1, 1, 0], 2);
    pupil.show(0, [-1, 1], 1);
    pupil.fly();
    expect(pupil.controls).toMatchObject(HANDS_OFF);
    expect(pupil.controlsAt(5, 1), 'the twist has given way').toMatchObject(HANDS_OFF);
    expect(pupil.controlsAt(6, -1), 'the stick’s lever has given way').toMatchObject(HANDS_OFF);
    expect(pupil.controlsAt(2, -1, 2)).toMatchObject({ ...HANDS_OFF, yaw: 1 });
    expect(pupil.controlsAt(0, -1, 1)).toMatchObject({ ...HANDS_OFF, yaw: 1, thrust: 1 });
    expect(pupil.controlsAt(1, 1)).toMatchObject({ roll: 0, yaw: 1, thrust: 1, pitch: 1 });
  });

  test('a short range, an off-centre rest, and a throttle that centres are learned', () => {
    const pupil = new Pupil(invented('Odd', [0.1, 0, 0]));
    pupil.show(0, [-0.5, 0.7, 0.1]);
    pupil.skipTo('thrust');
    pupil.show(2, [0.8, 0]);
    pupil.fly();
    expect(pupil.controls).toMatchObject(HANDS_OFF);
    expect(pupil.controlsAt(0, -0.5).pitch).toBe(1);
    expect(pupil.controlsAt(0, 0.7).pitch).toBe(-1);
    expect(pupil.controlsAt(2, -0.8).thrust).toBe(-1);
  });

  test('two pedals with an axis each become one rudder', () => {
    const pupil = new Pupil(invented('Pedals', [-1, -1]));
    pupil.skipTo('yaw');
    pupil.show(1, [1]);
    pupil.move(1, -1);
    pupil.show(0, [1, -1]);
    pupil.fly();
    expect(pupil.controls.yaw).toBe(0);
    expect(pupil.controlsAt(0, 1).yaw).toBe(-1);
    pupil.move(0, -1);
    expect(pupil.controlsAt(1, 1).yaw).toBe(1);
  });

  test('the Extreme 3D Pro in Firefox on macOS flies after it, with its hat left out', () => {
    const pupil = new Pupil(MISFITS['Extreme 3D Pro, Firefox on macOS']);
    pupil.skipTo('yaw');
    pupil.pads[0].axes[2] = -1;
    pupil.show(3, [0.9]);
    pupil.pads[0].axes[2] = 1;
    pupil.show(3, [-0.9, 0]);
    pupil.fly();
    expect(pupil.controls).toMatchObject(HANDS_OFF);
    expect(pupil.controlsAt(3, 0.9).yaw).toBe(1);
  });

  test.each([
    ['any spare button of a stick', invented('Stick', [0, 0], 6), 4],
    ['a radio’s switch', CONTROLLERS['EdgeTX radio, Chrome'], 2],
  ])('%s confirms a position', (_, model, button) => {
    expect(new Pupil(model).tap(button)).toEqual(['confirm']);
  });

  test('whatever a hesitant hand does between its presses, each control is learned as it was meant', () => {
    const within = (least, most) => fc.integer({ min: 100 * least, max: 100 * most }).map((n) => n / 100);
    // On its way to each position the hand may stop anywhere, past the middle or the wrong way included.
    const dithering = fc.array(fc.record({ at: within(-1, 1), seconds: within(0, 0.7) }), { maxLength: 2 });
    const control = fc.record({
      sign: fc.constantFrom(1, -1),
      reach: within(0.6, 0.9),
      centre: within(-0.08, 0.08),
      crossTalk: within(-0.45, 0.45),
      ways: fc.tuple(dithering, dithering, dithering),
    });
    const hand = fc.record({
      axes: fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 }),
      controls: fc.tuple(control, control, control, control),
      leverRest: within(-1, 1),
      /** The press before which a spare lever, which has read 0 so far, leaps to its true rest. */
      leapAt: fc.integer({ min: 0, max: 10 }),
      noise: fc.array(within(-0.01, 0.01), { minLength: 7, maxLength: 7 }),
    });
    fc.assert(
      fc.property(hand, ({ axes, controls, leverRest, leapAt, noise }) => {
        const pupil = new Pupil(invented('Odd', [0, 0, 0, 0, 0], 2));
        const rest = [0, 0, 0, leverRest];
        let [frames, presses] = [0, 0];
        const put = (index, position, crossTalk = 0) => {
          for (const [i, { centre, sign, reach }] of controls.entries()) {
            const at = i === index ? position : i === (index + 1) % 3 ? crossTalk * position : rest[i];
            // The throttle reads 0 until it is first touched.
            if (i < 3 || index === 3) pupil.pads[0].axes[axes[i]] = centre + sign * reach * at + noise[frames++ % 7];
          }
        };
        for (const [index, { ways, crossTalk }] of controls.entries()) {
          // A hand that is told to go to full throttle goes to idle first.
          const start = index === 3 ? [leverRest, -1] : [];
          for (const [i, position] of (index === 3 ? [1, -1] : [1, -1, 0]).entries()) {
            const stops = [...start.splice(0).map((at) => ({ at, seconds: 0.5 })), ...ways[i]];
            if (presses++ === leapAt) pupil.pads[0].axes[axes[4]] = -1;
            for (const { at, seconds } of [...stops, { at: position, seconds: 0 }]) {
              put(index, at, crossTalk);
              pupil.run(seconds);
            }
            pupil.wizard.axes.confirm();
          }
        }
        expect(pupil.wizard.stage).toBe('check');
        rest[3] = -1;
        pupil.fly();
        for (const [index, name] of Object.keys(HANDS_OFF).entries()) {
          for (const position of [1, -1]) {
            put(index, position);
            pupil.run();
            const expected = index === 3 ? Math.max(0, position) : position;
            expect(pupil.controls).toMatchObject({ ...HANDS_OFF, [name]: expect.closeTo(expected, 1) });
          }
        }
      }),
      { seed: 10, numRuns: 60 },
    );
  });
});

describe('the check before saving', () => {
  function taught() {
    const pupil = new Pupil(invented('Stick', [0, 0, 1], 4));
    pupil.show(1, [1, -1, 0]);
    pupil.skipTo('thrust');
    pupil.show(2, [-1, 1]);
    return pupil;
  }

  test('follows the controls, and has saved nothing', () => {
    const pupil = taught();
    pupil.move(1, -1);
    pupil.move(2, 0);
    expect(pupil.wizard.axes.readingOf('pitch')).toBe(-1);
    expect(pupil.wizard.axes.readingOf('thrust')).toBeCloseTo(0.5);
    expect(pupil.store.current.devices).toEqual({});
  });

  test('flips a stick or a lever', () => {
    const pupil = taught();
    pupil.wizard.axes.flip('pitch');
    pupil.wizard.axes.flip('thrust');
    pupil.fly();
    expect(pupil.controlsAt(1, 1)).toMatchObject({ pitch: -1, thrust: 1 });
  });

  test('redoes one control and keeps the rest', () => {
    const pupil = taught();
    pupil.wizard.axes.redo('pitch');
    pupil.show(0, [1, -1, 0]);
    expect(pupil.wizard.stage).toBe('check');
    pupil.fly();
    pupil.move(2, -1);
    expect(pupil.controlsAt(0, 1)).toMatchObject({ pitch: 1, thrust: 1 });
  });

  test('Back asks before it discards, the main button returns, and a second Back leaves', () => {
    const { wizard, close } = taught();
    wizard.back();
    expect(wizard.stage).toBe('leaving');
    wizard.next();
    expect(wizard.stage).toBe('check');
    wizard.back();
    expect(close).not.toHaveBeenCalled();
    wizard.back();
    expect(close).toHaveBeenCalledOnce();
  });
});

test('a second press just after the last axis does not skip the check', () => {
  const pupil = new Pupil(invented('Stick', [0, 0, 0], 8));
  pupil.show(1, [1, -1, 0]);
  pupil.skipTo(undefined);
  pupil.run(0.2);
  pupil.wizard.save();
  expect(pupil.wizard.stage).toBe('check');
});

describe('the buttons that are offered next', () => {
  function saved(...others) {
    const pupil = new Pupil(invented('Stick', [0, 0, 0], 8), ...others);
    pupil.show(1, [1, -1, 0]);
    pupil.save();
    return pupil;
  }

  test('brakes, flaps, boost, view and pause are learned, and the trigger may both brake and boost', () => {
    const pupil = saved();
    for (const button of [0, 2, 3, 0, 4, 5]) expect([...pupil.tap(button), ...pupil.run(0.7)]).toEqual([]);
    expect(pupil.wizard.stage).toBe('done');
    pupil.fly();
    expect([0, 2, 4, 5].flatMap((button) => pupil.tap(button))).toEqual(['boost', 'view', 'pause']);
    pupil.scheme = WINGED;
    expect([0, 2, 3].flatMap((button) => pupil.tap(button))).toEqual(['brake', 'flapsDown', 'flapsUp']);
  });

  test('a tap of Back skips one, and a hand on the stick binds nothing', () => {
    const pupil = saved();
    pupil.move(1, 1);
    expect(pupil.wizard.offer).toBe('brake');
    pupil.tap(1);
    expect(pupil.wizard.offer).toBe('flapsDown');
    expect(pupil.wizard.buttons.size).toBe(0);
  });

  test('the only Pause is not given away', () => {
    const pupil = saved();
    pupil.tap(1, 1.2);
    expect(pupil.wizard).toMatchObject({ offer: 'brake', remark: expect.stringContaining('pauses the game') });
  });

  test('a button that is chosen twice goes to the later action, and that is said', () => {
    const pupil = saved();
    pupil.tap(2);
    pupil.run(1);
    pupil.tap(2);
    expect(pupil.wizard.remark).toBe('Button 3 was taken from Brakes, which now has no binding.');
    expect([...pupil.wizard.buttons.keys()]).toEqual(['flapsDown']);
  });

  test('a toe brake that reads 0 until it is touched brakes when pressed, and its release binds nothing', () => {
    const pupil = saved(invented('Pedals', [0]));
    pupil.pads[1].axes[0] = -0.97;
    pupil.run();
    pupil.move(0, 1, 1);
    pupil.move(0, -1, 1);
    expect(pupil.wizard.offer).toBe('flapsDown');
    pupil.scheme = WINGED;
    pupil.fly();
    expect(pupil.controls.brake).toBe(0);
    expect(pupil.controlsAt(0, 1, 1).brake).toBe(1);
  });

  test('a switch that leaps from its middle and back is one side of an axis', () => {
    const pupil = saved();
    for (const value of [1, 0]) {
      pupil.pads[0].axes[2] = value;
      pupil.run();
    }
    expect(pupil.wizard.buttons.get('brake').source).toBe('A2+');
  });

  test('they outlast a reset of the bindings', () => {
    const pupil = saved();
    pupil.tap(6);
    pupil.scheme = WINGED;
    pupil.fly();
    pupil.rebinding.reset(pupil.controller);
    expect(pupil.tap(6)).toEqual(['brake']);
  });
});
