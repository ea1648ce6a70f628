import { expect, test } from 'vitest';
import { FEATURE_SQUARE, featuresIn } from '../../src/ui/map/features';
import { layOut } from '../../src/ui/map/label-layout';
import { IMAGE, paintRelief } from '../../src/ui/map/relief';
import { around, rectContains, rectsOverlap } from '../../src/world/bounds';
import { City } from '../../src/world/city';
import { LANDS } from '../../src/world/lands';
import { placeName } from '../../src/world/place-names';
import { Random } from '../../src/world/random';

const HOME_REGION = around(0, 0, 6000);
const namesIn = (city) => city.geography.placesIn(HOME_REGION).map((place) => placeName(city, place));

test.each(LANDS)('in %s the home city has the player’s name, and no two places near it share one', (land) => {
  const names = namesIn(new City('Kyoto', land));
  expect(names.filter((name) => name === 'Kyoto')).toHaveLength(1);
  expect(names.length).toBeGreaterThan(4);
  expect(new Set(names).size).toBe(names.length);
  expect(new Set(names.map((name) => name.slice(-3))).size, 'they do not all rhyme').toBeGreaterThan(4);
  for (const name of names) expect(name).toMatch(/^[A-Z][a-z]+( [A-Z][a-z]+)*$/);
});

test('names are the same under any spelling of the city, and differ in another city', () => {
  const [kyoto, shouted, cairo] = ['Kyoto', 'KYOTO', 'Cairo'].map((name) => namesIn(new City(name, 'hills')).slice(1));
  expect(shouted).toEqual(kyoto);
  expect(cairo.filter((name) => kyoto.includes(name)).length).toBeLessThan(3);
});

test('labels keep off one another, the panels and the page’s edge, and the first is never left out', () => {
  const random = new Random(1);
  const [page, panel] = [around(400, 300, 400, 300), around(100, 30, 100, 30)];
  const labels = Array.from({ length: 300 }, (_, i) => ({
    ...(i === 0 ? { x: 400, z: 300 } : { x: random.between(0, 800), z: random.between(0, 600) }),
    ...{ width: random.between(40, 140), height: 16, gap: random.pick([0, 6]) },
  }));
  const placed = layOut(labels, page, [panel]);
  const boxes = [...placed.values()];
  expect(placed.has(labels[0])).toBe(true);
  expect(boxes.length).toBeGreaterThan(80);
  for (const box of boxes) {
    expect(rectContains(page, box)).toBe(true);
    expect([panel, ...boxes].filter((other) => other !== box && rectsOverlap(box, other))).toEqual([]);
  }
});

/** The middle pixel of a land that is given by its height alone, and the number of slices that it took. */
function painted(heightAt, cover = {}) {
  const geography = {
    ...{ highest: 1000, isFlat: false, cellHeight: heightAt },
    look: { crops: [0xc0b050], forest: 0x206030, snowLine: 1e4 },
    cellCover: () => ({ colour: 0x909080, forest: 0, fields: 0, town: 0, pool: 0, ...cover }),
  };
  const pixels = new Uint8ClampedArray(4 * IMAGE * IMAGE);
  const slices = [...paintRelief(geography, 0, 0, 16, pixels)].length;
  const [red, green, blue] = pixels.slice(4 * (IMAGE + 1));
  return { red, green, blue, lightness: red + green + blue, slices };
}

test('relief is lit from the north-west, paler when high or shallow, green under forest, and painted in slices', () => {
  const level = painted(() => 125);
  expect(painted((x) => 121 + x / 2).lightness).toBeGreaterThan(level.lightness + 30);
  expect(painted((_, z) => 129 - z / 2).lightness).toBeLessThan(level.lightness - 30);
  expect(painted(() => 825).lightness).toBeGreaterThan(level.lightness + 30);
  const [shallow, deep] = [painted(() => -1), painted(() => -40)];
  expect(shallow.lightness).toBeGreaterThan(deep.lightness + 60);
  expect(deep.blue).toBeGreaterThan(3 * deep.red);
  const forest = painted(() => 125, { forest: 1 });
  expect(forest.green).toBeGreaterThan(1.5 * forest.red);
  expect(level.slices).toBeGreaterThan(IMAGE);
});

test('a region’s squares list each of its runways once, and the whole of its railway', () => {
  const { geography } = new City('Kyoto', 'alps');
  const squares = [-2, -1, 0, 1].flatMap((row) => [-2, -1, 0, 1].map((column) => featuresIn(geography, column, row)));
  const runways = squares.flatMap((square) => square.runways);
  expect(runways.filter(({ minX }) => minX === geography.airfield(0).runway.minX)).toHaveLength(1);
  const railway = squares.flatMap(({ tracks }) => tracks).filter(({ kind }) => kind === 'railway');
  expect(railway.reduce((sum, { minX, maxX }) => sum + maxX - minX, 0)).toBe(4 * FEATURE_SQUARE);
});
