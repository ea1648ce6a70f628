import { expect, test } from 'vitest';
import { pruned } from '../../build/dead-code';

/** What is left of `library`, in a chunk with `game`, beside a chunk that is fetched `later`. */
const left = (library, game = '', later = '') =>
  pruned(library + game, [{ start: 0, end: library.length }], [later]).replace(game, '');
const SHAPE = 'class Shape { area() { return this.side(); } side() {} grow() { this.grow(); } toString() {} }';
const methodsIn = (code) => code.match(/\w+(?=\(\) \{)/g);

test('a library keeps the methods that are called, by way of each other too, and loses the rest', () => {
  expect(methodsIn(left(SHAPE, 'shape.area();'))).toEqual(['area', 'side', 'toString']);
  expect(methodsIn(left(SHAPE))).toEqual(['toString']);
});

test.each([
  ['a later chunk', '', 'shape.grow();'],
  ['a string', 'const key = "grow"; shape[key]();', ''],
  ['a pattern', 'const { grow } = shape;', ''],
  ['an optional call', 'shape?.grow?.();', ''],
])('a method that only %s names is kept', (_, game, later) => {
  expect(methodsIn(left(SHAPE, game, later))).toContain('grow');
});

test('the game’s own code is left as it is', () => {
  const game = 'class Own { unused() {} } if (event.isPrimary) go();';
  expect(pruned(game, [], [])).toBe(game);
});

test('a flag is taken as unset only if nothing anywhere sets it', () => {
  const library = 'use(a.b.isSkinned, a.isMesh, a.isField, a.isListed, gl.isContextLost(), next().isOdd);';
  const later = 'class Mesh { isField = true; constructor() { this.isMesh = true; } } use({ isListed: true });';
  expect(left(library, '', later)).toBe(library.replace('a.b.isSkinned', 'undefined'));
});
