import { expect, test } from 'vitest';
import { Governor } from '../../src/render/governor';

const COST = { low: 1, medium: 4, high: 7 };

/** Ten minutes on a display of `hertz`, where the low tier at full resolution takes `msOnLow`. Returns each change. */
function play(first, msOnLow, { hertz = 60, hitch = 0 } = {}) {
  const governor = new Governor(first);
  const changes = [];
  for (let time = 0, frames = 0; time < 600; frames++) {
    const { rung } = governor;
    const work = (msOnLow * COST[rung.tier] * rung.resolution ** 2) / 1000;
    const frame = Math.ceil(work * hertz) / hertz + (frames % 50 === 0 ? hitch : 0);
    governor.observe(frame);
    time += frame;
    if (governor.rung !== rung) changes.push(time);
  }
  return { ...governor.rung, changes };
}

test('a fast machine stays on high, through the odd hitch', () => {
  expect(play('high', 1, { hitch: 0.3 })).toEqual({ tier: 'high', resolution: 1, changes: [] });
});

test('a machine that starts low climbs as far as it can hold', () => {
  expect(play('low', 1)).toMatchObject({ tier: 'high', resolution: 1 });
});

test.each([
  [3, 'high', 0.8],
  [6, 'medium', 0.8],
  [12, 'low', 1],
  [30, 'low', 0.7],
])('at %d ms on low it settles on %s × %d within 10 s, tries higher once, and then stays', (ms, tier, resolution) => {
  const { changes, ...rung } = play('high', ms);
  expect(rung).toEqual({ tier, resolution });
  expect(changes.filter((time) => time > 10).length).toBeLessThanOrEqual(4);
  expect(changes.filter((time) => time > 140)).toEqual([]);
});

test('a display held at 30 Hz gets its picture back, since drawing less did not help', () => {
  const { changes, ...rung } = play('high', 1, { hertz: 30 });
  expect(rung).toEqual({ tier: 'high', resolution: 1 });
  expect(changes.filter((time) => time > 15)).toEqual([]);
});

test.each([50, 60])('at %d Hz, slow spells that pass cost nothing in the end', (hertz) => {
  const governor = new Governor('high');
  const hold = (seconds, rate) => Array.from({ length: seconds * rate }, () => governor.observe(1 / rate));
  for (let spell = 0; spell < 4; spell++) {
    hold(2, 30);
    hold(1, hertz);
    expect(governor.rung).not.toEqual({ tier: 'high', resolution: 1 });
    hold(240, hertz);
    expect(governor.rung).toEqual({ tier: 'high', resolution: 1 });
  }
});

test.each([
  ['high', 38 / 7, { tier: 'high', resolution: 0.8 }],
  ['medium', 38 / 4, { tier: 'medium', resolution: 0.8 }],
])('held at 30 Hz, where %s takes 38 ms, it settles on the best rung that holds 30', (_, ms, best) => {
  const { changes, ...rung } = play('high', ms, { hertz: 30 });
  expect(rung).toEqual(best);
  expect(changes.filter((time) => time > 140)).toEqual([]);
});
