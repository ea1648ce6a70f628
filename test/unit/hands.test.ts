// Keys and pads, through the whole app.
import { describe, expect, test, vi } from 'vitest';
import { CONTROLLERS } from '../support/controllers';
import { padOf } from '../support/devices';
import { openGame } from '../support/game';

const SKY = '?at=0,800,0';
const XBOX = CONTROLLERS['Xbox pad, Chrome'];
const BUTTON = { A: 0, B: 1, X: 2, LB: 4, RB: 5, LT: 6, RT: 7, Start: 9 };
const only = (controls) => ({ pitch: 0, yaw: 0, roll: 0, thrust: 0, slide: 0, lift: 0, ...controls });
const speedOf = ({ frame }) => frame.attempt.player.motion.velocity.length();

async function flying(address = SKY, options = {}) {
  const game = await openGame(address, options);
  game.key('Enter');
  game.run();
  return game;
}

/** Sets a pad's axes and buttons, runs a frame, and returns the controls. */
function move(game, { axes, ...buttons }, slot = 0) {
  const pad = game.pads[slot];
  pad.axes = axes ?? pad.axes;
  for (const [name, value] of Object.entries(buttons)) pad.buttons[BUTTON[name]].value = value;
  game.run();
  return game.frame.controls;
}

describe('the keyboard', () => {
  test('Esc pauses and resumes, H shows help, and only a held R restarts', async () => {
    const game = await flying();
    game.key('KeyW', 1);
    const screens = ['Escape', 'KeyH', 'Escape', 'Escape'].map((code) => game.key(code) ?? game.screen);
    expect(screens).toEqual(['pause', 'help', 'pause', 'flight']);
    game.key('KeyR', 0.3);
    expect(game.frame.attempt.time).toBeGreaterThan(1);
    game.run();
    game.key('KeyR', 1.5);
    expect(game.frame.attempt.player.motion.pose.position.toArray()).toEqual([0, 800, 0]);
    expect(game.frame.attempt.time).toBeGreaterThanOrEqual(1);
  });

  test('Space that closes a menu does not also lift the craft', async () => {
    const game = await openGame();
    game.key('Space', 0.5);
    expect(game.frame).toMatchObject({ phase: 'flying', controls: only({}) });
    game.key('Space');
    expect(game.frame.controls.lift).toBe(1);
  });

  test('switching window with W held pauses, and nothing is held on return', async () => {
    const game = await flying();
    game.dispatch('keydown', { code: 'KeyW', key: 'w' });
    game.run(0.5);
    game.dispatch('blur');
    game.run();
    expect(game.frame.phase).toBe('paused');
    game.key('Enter', 0.1);
    expect(game.frame).toMatchObject({ phase: 'flying', controls: only({}) });
  });

  test('a key released under Cmd, with no keyup, is not held', async () => {
    const game = await flying();
    game.dispatch('keydown', { code: 'KeyA', key: 'a' });
    game.run();
    expect(game.frame.controls.roll).toBe(-1);
    game.key('Meta');
    expect(game.frame.controls.roll).toBe(0);
  });

  test('opposite keys cancel, and the one still held takes over again', async () => {
    const game = await flying();
    game.dispatch('keydown', { code: 'ArrowLeft', key: 'ArrowLeft' });
    game.key('ArrowRight');
    expect(game.frame.controls.yaw).toBe(0);
    game.run();
    expect(game.frame.controls.yaw).toBe(-1);
  });

  test('rebound commands work in the menus, and Restart only where it is offered', async () => {
    const saved = { devices: { desk: { bindings: { aeroplane: { help: ['KeyJ'], pause: ['KeyK'] } } } } };
    const game = await openGame(SKY, { saved });
    const screens = ['KeyR', 'KeyJ', 'KeyK', 'KeyW', 'KeyK', 'KeyR'].map((code) => game.key(code, 0.5) ?? game.screen);
    expect(screens).toEqual(['title', 'help', 'flight', 'flight', 'pause', 'flight']);
    expect(game.frame.attempt.player.motion.pose.position.toArray()).toEqual([0, 800, 0]);
  });
});

describe('a pad', () => {
  test.each([
    ['auto', 'yaw', 'slide', 'roll'],
    ['off', 'roll', 'yaw', 'slide'],
  ])('follows the default layout with assist=%s', async (assist, leftX, rightX, buttons) => {
    const game = await flying(`${SKY}&assist=${assist}`, { controllers: [XBOX] });
    expect(move(game, { axes: [1, 0, 0, -1], X: 1 })).toMatchObject(only({ [leftX]: 1, lift: 1, [buttons]: -1 }));
    expect(move(game, { axes: [0, 1, -1, 0], X: 0, LT: 1 })).toMatchObject(
      only({ pitch: 1, [rightX]: -1, thrust: -1 }),
    );
    move(game, { axes: [0, 0, 0, 0], LT: 0 });
    game.tap(BUTTON.LB);
    expect(game.frame.controls).toMatchObject(only({ thrust: 1 }));
    move(game, { RB: 1 });
    game.run(3);
    expect(speedOf(game)).toBeGreaterThan(100);
  });

  test('that is worn does not drift, its dead zone is round, and full deflection is still 1', async () => {
    const game = await flying(SKY, { controllers: [{ ...XBOX, rest: [0.12, 0.12, -0.12, 0] }] });
    game.run(1);
    expect(game.frame.controls).toMatchObject(only({}));
    expect(move(game, { axes: [1, 0, 0, 0] }).yaw).toBe(1);
    const { yaw, pitch } = move(game, { axes: [0.5, 0.1, 0, 0] });
    expect(pitch / yaw).toBeCloseTo(0.2);
    expect(move(game, { axes: [0.2, 0, 0, 0] }).yaw).toBeLessThan(0.05);
    expect(move(game, { axes: [Number.NaN, Infinity, 0, 0] })).toMatchObject({ yaw: 0, pitch: 0 });
  });

  test('whose B closes the pause menu does not also roll', async () => {
    const game = await flying(SKY, { controllers: [XBOX] });
    game.tap(BUTTON.Start);
    move(game, { B: 1 });
    game.run(0.5);
    expect(game.frame).toMatchObject({ phase: 'flying', controls: { roll: 0 } });
    move(game, { B: 0 });
    expect(move(game, { B: 1 }).roll).toBe(1);
  });

  test('that is unplugged pauses, and flies again in another slot with no set-up', async () => {
    const game = await flying(SKY, { controllers: [XBOX] });
    move(game, { RT: 1 });
    game.pads.pop();
    game.run();
    expect(game.frame).toMatchObject({ phase: 'paused', notices: [expect.stringContaining('disconnected')] });
    game.pads.push(padOf(XBOX, 2));
    game.tap(BUTTON.A);
    expect(move(game, { RT: 1 }).thrust).toBe(1);
  });

  test('flies beside a device that never moves, which may go without a pause', async () => {
    const idle = {
      id: 'Unknown Gamepad (Vendor: 0000 Product: 0000)',
      mapping: '',
      buttons: 0,
      rest: Array(16).fill(0),
    };
    const game = await flying(SKY, { controllers: [idle, XBOX] });
    expect(move(game, { RT: 1 }, 1).thrust).toBe(1);
    game.pads.shift();
    game.run();
    expect(game.frame.phase).toBe('flying');
  });

  test('buzzes at a scrape, and shakes hard at a crash', async () => {
    const game = await flying('?at=0,4,-300&pitch=-8', { controllers: [XBOX] });
    const playEffect = vi.fn(async () => {});
    const strongest = () => Math.max(...playEffect.mock.calls.map(([, effect]) => effect.strongMagnitude));
    game.pads[0].vibrationActuator = { playEffect };
    move(game, { RT: 1 });
    game.run(2);
    expect(strongest()).toBeGreaterThan(0.1);
    expect(strongest()).toBeLessThan(0.5);
    move(game, { RB: 1, axes: [1, 0, 0, 0] });
    game.run(10);
    expect(game.frame.attempt.player.crashes).toBeGreaterThan(0);
    expect(strongest()).toBe(1);
  });
});

test('a stick’s lever sets an aeroplane’s throttle directly', async () => {
  const stick = { id: '046d-c215-Logitech Extreme 3D', mapping: '', buttons: 16, rest: [0, 0, 0, 1] };
  const game = await flying('?craft=trainer&start=runway', { controllers: [stick] });
  expect(move(game, { axes: [0, 0, 0, 0] }).thrust).toBeCloseTo(0.5, 1);
  game.run(1);
  expect(game.frame.controls.thrust).toBeCloseTo(0.5, 1);
  expect(move(game, { axes: [0, 0, 0, -1] }).thrust).toBe(1);
  game.key('KeyR', 0.75);
  expect(game.frame.controls.thrust).toBe(1);
});
