import { describe, expect, test } from 'vitest';
import { DEFAULT_RATES } from '../../src/flight/quad/rates';
import { readPasted } from '../../src/storage/rates/pasted';
import { CONTROLLERS } from '../support/controllers';
import { radToDeg } from '../support/flying';
import { openGame } from '../support/game';

const RADIO = CONTROLLERS['EdgeTX radio, Chrome'];
const PAD = CONTROLLERS['Xbox pad, Chrome'];
const [ROLL, PITCH, THROTTLE, YAW] = [0, 1, 2, 3];

async function aloft(query, options = {}) {
  const game = await openGame(`?craft=quad&at=0,900,0&${query}`, options);
  game.key('Enter');
  return Object.assign(game, { motion: game.frame.attempt.player.motion });
}

function move(game, axis, value, seconds = 0.5) {
  game.pads[0].axes[axis] = value;
  game.run(seconds);
}

const rollRate = ({ motion }) => -radToDeg(motion.spin.z);
const awaited = ({ frame }) => frame.input.mixer.throttle.awaits;

describe('a radio', () => {
  test('with its throttle open the quad holds its place, until the throttle has been closed and raised', async () => {
    const game = await aloft('assist=off', { controllers: [{ ...RADIO, rest: RADIO.rest.with(THROTTLE, 0.9) }] });
    move(game, ROLL, 0.6, 2);
    expect(awaited(game)).toBe('idle');
    move(game, ROLL, 0);
    move(game, THROTTLE, -1, 1);
    expect(awaited(game)).toBe('opening');
    expect(Math.abs(game.motion.pose.position.y - 900)).toBeLessThan(0.3);
    move(game, THROTTLE, 0.6, 1);
    expect(awaited(game)).toBeUndefined();
    expect(game.frame.controls.thrust).toBeCloseTo(0.8, 9);
    expect(game.motion.velocity.y).toBeGreaterThan(5);
    move(game, THROTTLE, -1, 3);
    expect(game.motion.velocity.y).toBeLessThan(-10);
  });

  test('a brushed stick does not arm it, and after a crash or a pause a closed throttle does not drop it', async () => {
    const game = await aloft('assist=off', { controllers: [RADIO] });
    for (const position of [0.5, 0]) move(game, ROLL, position);
    expect(awaited(game)).toBe('opening');
    move(game, THROTTLE, 0);
    game.frame.attempt.player.crash({ normal: game.motion.pose.v, travelling: game.motion.velocity });
    move(game, THROTTLE, -1, 3);
    expect([awaited(game), Math.round(game.motion.velocity.y) + 0]).toEqual(['opening', 0]);
    move(game, THROTTLE, 0, 0.1);
    game.key('Escape');
    move(game, THROTTLE, -1);
    game.key('Escape');
    game.run(2);
    expect([awaited(game), Math.round(game.motion.velocity.y) + 0]).toEqual(['opening', 0]);
  });

  test('a restart waits for idle again', async () => {
    const game = await aloft('assist=off', { controllers: [RADIO] });
    for (const position of [-0.7, -1, 0.5]) move(game, THROTTLE, position);
    expect(awaited(game)).toBeUndefined();
    game.key('KeyR', 0.6);
    game.run(0.2);
    expect(awaited(game)).toBe('idle');
  });

  test('has no dead zone and no curve of the game’s, whatever is saved for the other crafts', async () => {
    const game = await aloft('assist=off', { controllers: [RADIO] });
    for (const position of [-0.7, -1, 0]) move(game, THROTTLE, position);
    const { key } = game.frame.input.device;
    await game.send('change', { devices: { [key]: { shaping: { roll: { deadZone: 0.3, curve: 1 } } } } });
    expect(game.frame.settings.devices[key].shaping.roll.curve).toBe(1);
    move(game, ROLL, 0.02);
    expect(rollRate(game)).toBeCloseTo(1.64, 1);
    move(game, ROLL, 0.5);
    expect(rollRate(game)).toBeCloseTo(185, -0.5);
  });

  test('with the assist, the middle of its throttle holds the height', async () => {
    const game = await aloft('', { controllers: [RADIO] });
    for (const position of [-0.7, -1, 0.12]) move(game, THROTTLE, position, 1);
    expect(Math.abs(game.motion.velocity.y)).toBeLessThan(0.1);
    move(game, THROTTLE, 1, 2);
    expect(game.motion.velocity.y).toBeGreaterThan(8);
  });

  test('left with its throttle open, it gives way to the keys', async () => {
    const game = await aloft('', { controllers: [{ ...RADIO, rest: RADIO.rest.with(THROTTLE, 0.9) }] });
    for (const position of [0.5, 0]) move(game, YAW, position);
    game.key('Space', 1);
    game.run(0.5);
    for (const _ of ['pause', 'resume']) game.key('Escape', 0.2);
    expect(awaited(game)).toBeUndefined();
    game.key('KeyW', 2);
    expect(game.motion.pose.position.y).toBeGreaterThan(904);
    expect(game.motion.velocity.length()).toBeGreaterThan(8);
  });

  test('a stick that moves shows in the very next frame', async () => {
    const game = await aloft('assist=off', { controllers: [RADIO] });
    for (const position of [-0.7, -1, -0.14]) move(game, THROTTLE, position);
    const before = game.frame.camera.view.camera.clone();
    game.pads[0].axes[PITCH] = 1;
    game.app.handleInput(1 / 60);
    game.app.advance(1 / 60, 16 / 9);
    // At 1280×720 a pixel is a sixth of a degree.
    expect(radToDeg(game.frame.camera.view.camera.n.angleTo(before.n))).toBeGreaterThan(1 / 6);
  });
});

test('a pad is Mode 2, and in acro its sprung throttle rests at a hover', async () => {
  const game = await aloft('assist=off&at=0,30,0&weather=clear', { controllers: [PAD] });
  move(game, 1, -1);
  expect(game.frame.controls.thrust).toBe(1);
  move(game, 1, 1);
  expect(game.frame.controls.thrust).toBe(0);
  move(game, 1, 0);
  expect(game.frame.controls.thrust).toBeCloseTo(0.43, 9);
  for (const [axis, control, sign] of [
    [0, 'yaw', 1],
    [2, 'roll', 1],
    [3, 'pitch', 1],
  ]) {
    move(game, axis, 1, 0.1);
    expect(game.frame.controls[control]).toBe(sign);
    move(game, axis, 0, 0.1);
  }
});

describe.each(['auto', 'locked'])('by keys and mouse, in %s', (assist) => {
  test('W flies forward, and the quad goes toward the pointer', async () => {
    const game = await aloft(`assist=${assist}`);
    game.dispatch('keydown', { code: 'KeyW', key: 'w' });
    game.run(3);
    expect(game.motion.velocity.z).toBeLessThan(-11);
    for (const x of [320, 340, 380]) game.point(x, 140);
    game.run(1.5);
    expect(game.motion.velocity.x).toBeGreaterThan(4);
    expect(game.motion.velocity.y).toBeGreaterThan(2);
  });
});

test('in acro a key rolls at a rate that can be metered, and the mouse rolls and pitches', async () => {
  const game = await aloft('assist=off');
  game.key('KeyD', 1);
  expect(rollRate(game)).toBeCloseTo(185, -0.5);
  for (const x of [320, 300, 200]) game.point(x, 150);
  game.run(1);
  expect(rollRate(game)).toBeLessThan(-60);
  expect(game.motion.spin.x).toBeGreaterThan(0.2);
});

test('the lens is wide, and tilts from 0° to 60° by keys', async () => {
  const game = await aloft('');
  const tilt = () => Math.round(radToDeg(game.frame.camera.view.camera.pitch)) + 0;
  expect(tilt()).toBe(25);
  expect(radToDeg(game.frame.camera.view.fieldOfView)).toBeCloseTo(94, 6);
  for (let i = 0; i < 9; i++) game.key('KeyX');
  expect(tilt()).toBe(60);
  for (let i = 0; i < 14; i++) game.key('KeyZ');
  expect(tilt()).toBe(0);
});

test.each([{ limitType: 'scale', limit: 80 }, { mid: 25, expo: 60 }, { hover: 28 }])(
  'a sprung throttle rests at a hover under a curve of %o',
  async (curve) => {
    const rates = { ...DEFAULT_RATES, throttle: { ...DEFAULT_RATES.throttle, ...curve } };
    const game = await openGame('?craft=quad&assist=off&weather=clear&at=0,40,300', { saved: { rates } });
    game.key('Enter');
    game.run(3);
    expect(game.frame.settings.rates).toEqual(rates);
    expect(Math.abs(game.frame.attempt.player.motion.velocity.y)).toBeLessThan(0.1);
  },
);

test('W flies forward for a player who has inverted pitch', async () => {
  const game = await aloft('', { saved: { devices: { desk: { shaping: { pitch: { invert: true } } } } } });
  game.key('KeyW', 2);
  expect(game.motion.velocity.z).toBeLessThan(-8);
});

test('a preset’s unticked options are skipped, and an old level_limit of 90 is taken as 80', () => {
  const lines = [
    'set roll_rc_rate = 19',
    '#$ OPTION BEGIN (UNCHECKED): cine',
    'set roll_rc_rate = 2',
    '#$ OPTION END',
    'set level_limit = 90',
  ];
  const { rates, notes } = readPasted(lines.join('\n'), DEFAULT_RATES);
  expect([rates.roll.rcRate, rates.angleLimit]).toEqual([19, 80]);
  expect(notes.join(' ')).toMatch(/90° is taken as 80°.*unticked/);
  expect(readPasted('set level_limit = 91', DEFAULT_RATES).refusal).toMatch(/level_limit is 91/);
});
