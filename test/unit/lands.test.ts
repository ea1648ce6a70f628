import { describe, expect, test } from 'vitest';
import { around, boundsOverlap, holds, raised } from '../../src/world/bounds';
import { chunkIndex } from '../../src/world/chunk';
import { City } from '../../src/world/city';
import { GENERATORS, LANDS, suggestedLand } from '../../src/world/lands';
import { DEFAULT_CITY } from '../../src/world/name';
import { Random } from '../../src/world/random';
import pinned from '../fixtures/lands.json';
import { faultsIn } from '../lands/faults';
import { printsOf } from '../lands/prints';

const WITH_RELIEF = LANDS.filter((land) => land !== 'river');

/** The ground's heights over 10 km round the home city, row by row. */
function reliefOf(city) {
  const { x, z } = city.geography.downtownNear(0, 0);
  return Array.from({ length: 2500 }, (_, i) =>
    city.geography.cellHeight(x + 200 * (i % 50) - 5000, z + 200 * Math.floor(i / 50) - 5000, 16),
  );
}

const shareOf = (values, isWanted) => values.filter(isWanted).length / values.length;

describe.each(WITH_RELIEF)('%s', (land) => {
  const city = new City(DEFAULT_CITY, land);
  const heart = city.geography.downtownNear(0, 0);

  test('nothing floats or is buried, and every opening, pad, way, approach and the start are clear', () => {
    expect(faultsIn('東京', land, 2)).toEqual([]);
  });

  test('its solids and courses are pinned, and to change them is to raise its generator’s version', () => {
    expect(printsOf(land)).toEqual(pinned[land][GENERATORS[land]]);
  });

  test('the same holds 2,000 km out, away from the waterway', () => {
    expect(faultsIn('city 1', land, 1, [2e6, -25_000])).toEqual([]);
  });

  test('a chunk does not depend on what was generated before it', () => {
    const places = [-2, 0, 1, 3].map((step) => [chunkIndex(heart.x) + step, chunkIndex(heart.z) - (step >> 1)]);
    const other = new City(DEFAULT_CITY, land);
    const backward = places.toReversed().map((place) => JSON.stringify(other.chunk(...place)));
    expect(places.map((place) => JSON.stringify(city.chunk(...place)))).toEqual(backward.reverse());
  });

  test('the solid ground is as high as groundAt says', () => {
    const random = new Random(3);
    for (let i = 0; i < 200; i++) {
      const [x, z] = [heart.x + random.between(-900, 900), heart.z + random.between(-900, 900)];
      const under = city.geography.groundIn(around(x, z, 1)).filter((box) => holds(box, x, z));
      expect(Math.max(0, ...under.map(({ maxY }) => maxY)), `at ${x}, ${z}`).toBe(city.groundAt(x, z));
    }
  });

  test('two names differ in their relief and in their shore', () => {
    const [a, b] = [city, new City('Kyoto', land)].map(reliefOf);
    const dry = a.flatMap((height, i) => (Math.max(height, b[i]) > 0 ? [Math.abs(height - b[i])] : []));
    expect(shareOf(dry, (difference) => difference > 20)).toBeGreaterThan(0.5);
    const wet = a.flatMap((height, i) => (Math.min(height, b[i]) < 0 ? [height < 0 !== b[i] < 0] : []));
    expect(shareOf(wet, Boolean)).toBeGreaterThan(0.15);
  });

  test('the city has an edge, with towns and villages in the country beyond', () => {
    const places = city.geography.placesIn(around(0, 0, 6144));
    expect(places.filter(({ kind }) => kind === 'town' || kind === 'village').length).toBeGreaterThan(2);
    const ring = Array.from({ length: 12 }, (_, i) =>
      city.geography.chunk(
        chunkIndex(heart.x + 3300 * Math.cos(i / 2)),
        chunkIndex(heart.z + 3300 * Math.sin(i / 2)),
        true,
      ),
    );
    expect(shareOf(ring, ({ boxes }) => boxes.length < 60)).toBeGreaterThan(0.5);
  });
});

test('each land is what its name says', () => {
  const [coast, hills, islands, canyon, alps] = WITH_RELIEF.map((land) => reliefOf(new City(DEFAULT_CITY, land)));
  expect(shareOf(coast, (height) => height < -30)).toBeGreaterThan(0.25);
  expect(shareOf(hills, (height) => height > 150)).toBeGreaterThan(0.1);
  expect(shareOf(islands, (height) => height < 0)).toBeGreaterThan(0.45);
  expect(shareOf(canyon, (height) => height > 300)).toBeGreaterThan(0.5);
  expect(shareOf(canyon, (height) => height < 100)).toBeGreaterThan(0.03);
  expect(Math.max(...alps)).toBeGreaterThan(2000);
});

test('the railway runs through a mountain, with rock over it', () => {
  const city = new City(DEFAULT_CITY, 'alps');
  const [{ line, level }] = city.geography.fixturesNear(0, 0).ways;
  const x = Array.from({ length: 200 }, (_, i) => 60 * i - 6000).find((each) => city.groundAt(each, line) > level + 80);
  const isRockAt = (y) =>
    city.geography.groundIn(around(x, line, 1)).some((box) => boundsOverlap(box, raised(around(x, line, 1), y, y + 1)));
  expect([level - 10, level + 10, level + 60].map(isRockAt)).toEqual([true, false, true]);
});

test('the alps have a short strip high above the lake', () => {
  const { geography } = new City(DEFAULT_CITY, 'alps');
  const runways = [-3000, 0, 3000].flatMap((x) => [-2500, 0, 2500].map((z) => geography.airfieldNear(x, z).runway));
  expect(runways.filter(({ level, minX, maxX }) => level > 500 && maxX - minX < 900).length).toBeGreaterThan(0);
});

test('behind the dam lies water, high above the river', () => {
  const city = new City(DEFAULT_CITY, 'canyon');
  const dam = city.geography.placesIn(around(0, 0, 6000)).find(({ kind }) => kind === 'dam');
  const sides = [-200, 200].map((step) => [
    city.isWater(dam.x, dam.z + step),
    city.groundAt(dam.x, dam.z + step) > 250,
  ]);
  expect(sides.sort()).toEqual([
    [false, false],
    [true, true],
  ]);
});

test('the reservoir is water in cells of any size', () => {
  const { geography } = new City(DEFAULT_CITY, 'canyon');
  const dam = geography.placesIn(around(0, 0, 6000)).find(({ kind }) => kind === 'dam');
  const z = dam.z + (geography.isWater(dam.x, dam.z + 200) ? 1000 : -1000);
  const pools = [16, 64, 128, 256].map(
    (size) => geography.cellCover(dam.x, z, size, geography.cellHeight(dam.x, z, size), 0).pool,
  );
  expect(pools).toEqual([1, 1, 1, 1]);
});

test.each(['Kyoto', 'Cairo'])('the hills of %s have a cable car with a rope', (name) => {
  expect(new City(name, 'hills').geography.fixturesNear(0, 0).ropes).toHaveLength(1);
});

test('Lima’s alps have no seam where the lake’s arm crosses into the next region', () => {
  expect(faultsIn('Lima', 'alps', 0, [1, 0])).toEqual([]);
});

test('names suggest every land, whatever their case', () => {
  const names = Array.from({ length: 60 }, (_, i) => `City ${i}`);
  expect(new Set(names.map(suggestedLand)).size).toBe(LANDS.length);
  expect(names.map((name) => suggestedLand(name.toUpperCase()))).toEqual(names.map(suggestedLand));
});
