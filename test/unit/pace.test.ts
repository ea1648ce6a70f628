import { expect, test } from 'vitest';
import { Pace } from '../../src/core/pace';

const dueIn = (pace, frames) => frames.map((elapsed) => pace.isDue(elapsed));

test('paced work is done at once, then after each interval, and in every frame while the clock stands', () => {
  const pace = new Pace(0.05);
  expect(dueIn(pace, [0.02, 0.02, 0.02, 0.02, 0.02])).toEqual([true, false, false, true, false]);
  expect(dueIn(pace, [0, 0, 0.02])).toEqual([true, true, false]);
  pace.hurry();
  expect(dueIn(pace, [0.02, 0.02])).toEqual([true, false]);
});
