import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { CRAFT_NAMES } from '../../src/crafts/catalogue';
import { ahead, degToRad, flightFrom, fly, radToDeg } from '../support/flying';
import { openGame } from '../support/game';

const headingOf = ({ x, z }) => radToDeg(Math.atan2(x, -z));
const NORTH = new Vector3(0, 0, -1);

async function aiming(address = '?at=0,900,0', saved = {}) {
  const game = await openGame(address, { saved: { mouse: 'aim', ...saved } });
  game.key('Enter');
  return game;
}

/** In ten movements, as a hand makes them. */
function move(game, right, down = 0) {
  for (let i = 0; i < 10; i++)
    game.dispatch('pointermove', {
      clientX: 600,
      clientY: 30,
      movementX: right / 10,
      movementY: down / 10,
      buttons: 0,
    });
  game.run();
}

describe.each(CRAFT_NAMES)('aimed 90° round, the %s', (craft) => {
  test.each([
    ['auto', 90, 1],
    ['auto', -90, 0.4],
    ['locked', 90, 1],
    ['off', -90, 1],
  ])('with the assist %s, to %i°, at %d thrust, settles with under 3° of overshoot', (assist, turn, thrust) => {
    const flight = flightFrom({ craft });
    fly(flight, 2, ahead(flight.craft, thrust), 'auto');
    flight.pilot.moveAim({ heading: degToRad(turn), pitch: 0 }, flight);
    flight.pilot.aim = { ...flight.pilot.aim, pitch: 0 };
    let furthest = 0;
    const { velocity } = fly(flight, assist === 'locked' ? 32 : 13, ahead(flight.craft, thrust), assist, (motion) => {
      furthest = Math.max(furthest, Math.sign(turn) * headingOf(motion.velocity));
    });
    expect(furthest).toBeLessThan(93);
    expect(Math.abs(headingOf(velocity) - turn)).toBeLessThan(0.5);
    // With no engine, a level path lasts only as long as the speed.
    if (flight.craft.soars) return;
    expect(Math.abs(radToDeg(Math.asin(velocity.y / velocity.length())))).toBeLessThan(1);
  });
});

test('750 pixels mark a direction 90° round, and the flyer stays on it wherever the pointer lies', async () => {
  const game = await aiming();
  move(game, 750);
  expect(game.frame.controls.yaw).toBeGreaterThan(0.9);
  game.run(6);
  expect(radToDeg(game.frame.attempt.player.motion.pose.heading)).toBeCloseTo(90, 1);
});

test('moving the mouse up aims up, or down where pitch is inverted', async () => {
  const pitches = [];
  for (const invert of [false, true]) {
    const game = await aiming(undefined, { devices: { desk: { shaping: { pitch: { invert } } } } });
    move(game, 0, -100);
    game.run(2);
    pitches.push(radToDeg(game.frame.attempt.player.motion.pose.pitch));
  }
  expect(pitches).toEqual([expect.closeTo(12, 1), expect.closeTo(-12, 1)]);
});

test('a steering key takes over, and the old mark does not pull the craft back', async () => {
  const game = await aiming();
  move(game, 100);
  game.key('ArrowLeft', 1);
  game.run(3);
  expect(game.frame.attempt.aim).toBeUndefined();
  expect(headingOf(game.frame.attempt.player.motion.pose.n.clone().negate())).toBeLessThan(-70);
});

test('neither a pause nor free look moves the mark', async () => {
  const game = await aiming();
  move(game, 100);
  game.run(2);
  game.key('Escape');
  move(game, 400);
  game.key('Enter');
  game.dispatch('keydown', { code: 'KeyT', key: 't' });
  game.run();
  move(game, 400);
  game.dispatch('keyup', { code: 'KeyT', key: 't' });
  game.run(2);
  expect(radToDeg(game.frame.attempt.player.motion.pose.heading)).toBeCloseTo(12, 1);
});

test('a turn that is under way goes on after a pause', async () => {
  const game = await aiming('?at=0,900,0&craft=trainer');
  move(game, 500);
  game.key('Escape');
  game.run();
  game.key('ArrowDown');
  game.key('Escape');
  game.run(12);
  expect(headingOf(game.frame.attempt.player.motion.velocity)).toBeCloseTo(60, 0);
});

test.each(['trainer', 'aerobat'])('the %s takes off by aiming up from the runway', async (craft) => {
  const game = await aiming(`?craft=${craft}&start=runway`);
  move(game, 0, -50);
  game.key('KeyW', 3);
  game.run(30);
  const { motion, crashes } = game.frame.attempt.player;
  expect(crashes).toBe(0);
  expect(motion.pose.position.y).toBeGreaterThan(20);
  expect(radToDeg(motion.velocity.clone().setY(0).angleTo(NORTH))).toBeCloseTo(90, -0.5);
});

test('the tour ignores a nudge, gives way to an aim, and takes the craft back from a mouse left lying', async () => {
  const game = await aiming('?mode=tour');
  const isTouring = () => game.frame.attempt.status.isWatched === true;
  game.run(1);
  move(game, 40);
  game.run(20);
  expect(isTouring()).toBe(true);
  move(game, 0, -300);
  expect(isTouring()).toBe(false);
  game.run(30);
  expect(isTouring()).toBe(true);
});

test('school offers the other way after the turns, has them flown again, and lets the player change back', async () => {
  const game = await openGame('?mode=school');
  game.key('Enter');
  game.key('ArrowUp', 1);
  game.key('Enter');
  game.key('ArrowLeft', 1.5);
  game.key('ArrowRight', 1.5);
  expect(game.frame.screen).toMatchObject({ name: 'question', question: 'mouse' });
  await game.send('tryOtherMouse');
  expect(game.frame.settings.mouse).toBe('aim');
  for (const pixels of [-600, -600, 600, 600]) {
    expect(game.screen).toBe('flight');
    move(game, pixels);
    game.run(1.2);
  }
  expect(game.screen).toBe('question');
  await game.send('tryOtherMouse');
  expect(game.frame.settings.mouse).toBe('free');
  expect(game.frame.attempt.status.lesson.number).toBe(2);
});
