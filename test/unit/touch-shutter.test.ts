import { expect, test } from 'vitest';
import { partsOf } from '../../src/ui/phrases';
import { firstVisit } from '../support/game';

test('by touch a photograph is taken with a button, however brief the tap, and never by the thrust thumb', async () => {
  const game = await firstVisit('?stage=3');
  game.key('Enter');
  game.run(4);
  const land = (pointerId, target) => {
    const { touch } = game.frame.input;
    touch.land({ pointerId, target: target ?? touch.picture, clientX: 80, clientY: 300 });
  };
  const call = () => game.frame.attempt.lastCall?.phrase[0];
  land(1);
  game.run();
  game.dispatch('pointermove', { pointerId: 1, pointerType: 'touch', clientX: 80, clientY: 150 });
  game.run(0.2);
  expect([game.frame.attempt.controls.thrust, call()]).toEqual([1, undefined]);
  game.dispatch('pointerup', { pointerId: 1, pointerType: 'touch' });
  game.run();
  expect(partsOf([{ control: 'boost' }], game.frame)).toEqual([{ key: 'Shutter' }]);
  land(2, { closest: () => ({ dataset: { action: 'shutter' } }) });
  game.dispatch('pointerup', { pointerId: 2, pointerType: 'touch' });
  game.run();
  expect(call()).toBe('Not in the frame yet');
});
