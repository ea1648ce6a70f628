import { expect, test } from 'vitest';
import { geographyOf } from '../../src/world/atlas';
import { around } from '../../src/world/bounds';
import { gridMemo, memo } from '../../src/world/memo';

function counting(remember) {
  const made = [];
  const read = remember((column, row) => {
    made.push(`${column},${row}`);
    return made.at(-1);
  });
  return { made, read };
}

test.each([
  ['memo', (make) => memo(16, make)],
  ['gridMemo', (make) => gridMemo(4, 4, make)],
])('%s makes each neighbour once, and never answers with a far place’s value', (_, remember) => {
  const { made, read } = counting(remember);
  for (let lap = 0; lap < 2; lap++) for (let i = 0; i < 16; i++) read((i % 4) - 2, (i >> 2) - 2);
  expect(made).toHaveLength(16);
  for (const far of [4, -4, 2 ** 15, -(2 ** 15), 2 ** 26, 2 ** 32]) {
    expect([read(far, 1), read(0, 1), read(1, far), read(1, 0)]).toEqual([`${far},1`, '0,1', `1,${far}`, '1,0']);
  }
});

test('a memo forgets its oldest value once it is full', () => {
  const { made, read } = counting((make) => memo(2, make));
  for (const column of [1, 2, 3, 2, 1]) read(column, 0);
  expect(made).toEqual(['1,0', '2,0', '3,0', '1,0']);
});

test('towns are the same whether they are listed at once, or come upon from the smallest to the largest', () => {
  const area = around(0, 0, 18_000);
  const towns = geographyOf('Kyoto', 'hills').placesIn(area);
  const visited = geographyOf('Kyoto', 'hills');
  for (const { x, z } of towns.toReversed()) visited.skylineAt(x, z);
  expect(towns.filter(({ kind }) => kind === 'village').length).toBeGreaterThan(60);
  expect(visited.placesIn(area)).toEqual(towns);
});
