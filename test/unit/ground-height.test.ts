import { expect, test } from 'vitest';
import { GroundHeight, groundHeightText } from '../../src/ui/hud/ground-height';

const landOf = (groundAt) => ({ isFlat: false, groundAt });

/** A reading for each of 240 frames, flying east at 60 m/s. */
function readings(land, heightAt) {
  const gauge = new GroundHeight();
  return Array.from({ length: 240 }, (_, x) => gauge.read(land, { x, y: heightAt(x), z: 0 }, x / 60));
}

test('it is the height over the land, and is left out when high, in a tunnel and on flat land', () => {
  const at = (y, land = landOf(() => 300)) => new GroundHeight().read(land, { x: 0, y, z: 0 }, 0);
  expect([at(342), at(700), at(250), at(42, { isFlat: true, groundAt: () => 0 })]).toEqual([
    42,
    undefined,
    undefined,
    undefined,
  ]);
});

test('over a stair of 4 m steps it changes by less than half a metre in a frame', () => {
  const heights = readings(
    landOf((x) => 4 * Math.floor(x / 16)),
    (x) => 20 + x / 4,
  );
  expect(Math.max(...heights.slice(1).map((height, i) => Math.abs(height - heights[i])))).toBeLessThan(0.5);
  expect(Math.abs(heights.at(-1) - 22)).toBeLessThan(5);
});

test('it does not blink at the height where it comes on', () => {
  const heights = readings(
    landOf(() => 0),
    (x) => 295 + 20 * Math.sin(x / 5),
  );
  expect(heights).not.toContain(undefined);
});

test('after a restart elsewhere it reads true at once', () => {
  const [gauge, land] = [new GroundHeight(), landOf((x) => x)];
  gauge.read(land, { x: 900, y: 950, z: 0 }, 1);
  expect(gauge.read(land, { x: 100, y: 130, z: 0 }, 1.016)).toBe(30);
});

test('it counts in ones, then fives, then tens, in the player’s units', () => {
  expect([12.4, 64, 238].map((metres) => groundHeightText(metres, 'metric'))).toEqual(['12', '60', '230']);
  expect(groundHeightText(100, 'aviation')).toBe('320');
});
