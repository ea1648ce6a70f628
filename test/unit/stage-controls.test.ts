import { expect, test } from 'vitest';
import { partsOf } from '../../src/ui/phrases';
import { firstVisit } from '../support/game';

/** A finger comes down on the button with this action, or on the picture's left. */
function land(game, pointerId, action) {
  const { touch } = game.frame.input;
  const target = action ? { closest: () => ({ dataset: { action } }) } : touch.picture;
  touch.land({ pointerId, target, clientX: 80, clientY: 300 });
}

test('by touch a photograph is taken with a button, however brief the tap, and never by the thrust thumb', async () => {
  const game = await firstVisit('?stage=3');
  game.key('Enter');
  game.run(4);
  const call = () => game.frame.attempt.lastCall?.phrase[0];
  land(game, 1);
  game.run();
  game.dispatch('pointermove', { pointerId: 1, pointerType: 'touch', clientX: 80, clientY: 150 });
  game.run(0.2);
  expect([game.frame.attempt.controls.thrust, call()]).toEqual([1, undefined]);
  game.dispatch('pointerup', { pointerId: 1, pointerType: 'touch' });
  game.run();
  expect(partsOf([{ control: 'boost' }], game.frame)).toEqual([{ key: 'Shutter' }]);
  land(game, 2, 'shutter');
  game.dispatch('pointerup', { pointerId: 2, pointerType: 'touch' });
  game.run();
  expect(call()).toBe('Not in the frame yet');
});

test('the flyer’s figures name the control that rolls it, and touch has one', async () => {
  const game = await firstVisit('?stage=11');
  game.key('Enter');
  game.run(4);
  const named = () => partsOf([{ control: 'sideways' }], game.frame);
  expect(named()).toEqual([{ key: 'A D' }]);
  land(game, 1, 'rollRight');
  game.run(0.5);
  expect(named()).toEqual([{ key: 'Roll ← →' }]);
  expect(Math.abs(game.frame.attempt.player.motion.pose.bank)).toBeGreaterThan(0.5);
});
