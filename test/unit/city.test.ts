import { describe, expect, test } from 'vitest';
import {
  boundsOverlap,
  depthOf,
  grown,
  middleX,
  middleZ,
  rectContains,
  rectsOverlap,
  widthOf,
} from '../../src/world/bounds';
import { characterOf } from '../../src/world/character';
import { CHUNK_SIZE, chunkRect, flightLine, OVERHANG, SKYLINE_LIMIT } from '../../src/world/chunk';
import { City } from '../../src/world/city';
import { DEFAULT_CITY } from '../../src/world/name';
import { Random } from '../../src/world/random';
import { generateChunk } from '../../src/world/river/generate';
import { startPoint } from '../../src/world/river/start';

const NAMES = [DEFAULT_CITY, '東京', ...Array.from({ length: 22 }, (_, i) => `city ${i}`)];

/** Every chunk from the home downtown to the airfield and the harbour, or the same stretch of another band. */
function survey(name, [firstColumn, firstRow] = [-4, -5]) {
  const city = characterOf(name);
  const chunks = new Map();
  for (let row = firstRow; row < firstRow + 11; row++) {
    for (let column = firstColumn; column < firstColumn + 10; column++) {
      chunks.set(`${column},${row}`, { column, row, ...generateChunk(city, column, row) });
    }
  }
  const all = (part) => [...chunks.values()].flatMap((chunk) => chunk[part]);
  return { city, chunks, all };
}

const areaOf = (rects) => rects.reduce((sum, rect) => sum + widthOf(rect) * depthOf(rect), 0);

describe.each(NAMES)('%s', (name) => {
  const { city, chunks, all } = survey(name);

  test('a chunk does not depend on what was generated before it', () => {
    const random = new Random(8);
    for (let i = 0; i < 6; i++) {
      const { column, row, ...first } = random.pick([...chunks.values()]);
      expect(JSON.stringify(generateChunk(characterOf(name), column, row))).toBe(JSON.stringify(first));
    }
  });

  test('parcels tile each chunk, and roads and rivers meet across its borders', () => {
    for (const { column, row, parcels, water } of chunks.values()) {
      const area = chunkRect(column, row);
      expect(areaOf(parcels)).toBe(CHUNK_SIZE ** 2);
      expect(parcels.every((a) => rectContains(area, a) && parcels.every((b) => a === b || !rectsOverlap(a, b)))).toBe(
        true,
      );

      const [east, south] = [chunks.get(`${column + 1},${row}`), chunks.get(`${column},${row + 1}`)];
      const mismatches = parcels.flatMap((own) => [
        ...(east?.parcels ?? []).filter(
          (next) => rectsOverlap(grown(own, 1, 0), next) && next.roads.west !== own.roads.east,
        ),
        ...(south?.parcels ?? []).filter(
          (next) => rectsOverlap(grown(own, 0, 1), next) && next.roads.north !== own.roads.south,
        ),
      ]);
      expect(mismatches).toEqual([]);
      const leaving = water.filter((reach) => reach.maxX === area.maxX && depthOf(reach) > 100);
      if (east)
        expect(leaving.every((reach) => east.water.some((next) => rectsOverlap(grown(reach, 1, 0), next)))).toBe(true);
    }
  });

  test('every box has volume, and keeps within reach of its chunk', () => {
    for (const { column, row, boxes } of chunks.values()) {
      const reach = grown(chunkRect(column, row), OVERHANG);
      const isSound = (box) =>
        rectContains(reach, box) && box.minY >= 0 && box.maxY > box.minY && box.maxY <= SKYLINE_LIMIT;
      expect(boxes.filter((box) => !isSound(box))).toEqual([]);
    }
  });

  test('every opening with its run-in, every corridor and the air over every pad is clear', () => {
    expectClearVolumes(chunks);
  });

  test('a runway of 1,000 m lies within 3 km of the start, clear, with both 3° approaches clear', () => {
    const [runway] = all('runways');
    const start = startPoint(city);
    expect(widthOf(runway)).toBeGreaterThanOrEqual(1000);
    expect(Math.hypot(middleX(runway) - start.x, middleZ(runway) - start.z)).toBeLessThan(3000);
    const inLine = new City(name).boxesIn({ ...grown(runway, 4000, 25), minY: 0, maxY: 1000 });
    const pathOver = (box) => Math.tan((3 * Math.PI) / 180) * Math.max(runway.minX - box.maxX, box.minX - runway.maxX);
    expect(inLine.length).toBeGreaterThan(0);
    expect(inLine.filter((box) => box.maxY > 0.8 * pathOver(box))).toEqual([]);
  });

  test('all six districts, bridges, pads and a tower past 400 m lie near the start', () => {
    expect(new Set(all('parcels').map((parcel) => parcel.district)).size).toBe(6);
    expect(all('openings').filter((opening) => opening.kind === 'bridge').length).toBeGreaterThan(2);
    expect(all('pads').length).toBeGreaterThan(10);
    expect(all('boxes').some((box) => box.maxY > 400)).toBe(true);
    expect(new Set(all('landmarks').map((landmark) => landmark.kind)).size).toBeGreaterThanOrEqual(4);
  });

  test('downtown, an opening is never more than 5 s away, and most often under 2 s', () => {
    const openings = all('openings');
    const inner = all('parcels').filter(
      (parcel) => parcel.district === 'downtown' && middleX(parcel) < 1500 && middleX(parcel) > -1500,
    );
    const seconds = inner
      .filter((parcel) => middleZ(parcel) < 500 && middleZ(parcel) > -2200)
      .map(
        (parcel) =>
          Math.min(...openings.map((o) => Math.hypot(middleX(o) - middleX(parcel), middleZ(o) - middleZ(parcel)))) / 70,
      )
      .sort((a, b) => a - b);
    expect(seconds.length).toBeGreaterThan(40);
    expect(seconds.at(-1)).toBeLessThan(5);
    expect(seconds[seconds.length >> 1]).toBeLessThan(2);
  });
});

function expectClearVolumes(chunks) {
  for (const { column, row, openings, corridors, pads } of chunks.values()) {
    const around = [-1, 0, 1].flatMap((x) =>
      [-1, 0, 1].flatMap((z) => chunks.get(`${column + x},${row + z}`)?.boxes ?? []),
    );
    const overPads = pads.map(({ x, y, z, size }) => ({
      ...grown({ minX: x, maxX: x, minZ: z, maxZ: z }, size / 2 - 0.5),
      minY: y,
      maxY: y + 40,
    }));
    for (const volume of [
      ...openings.map((opening) => ({ ...opening, ...flightLine(opening) })),
      ...corridors,
      ...overPads,
    ]) {
      const blocker = around.find((box) => boundsOverlap(box, volume));
      expect(blocker && { volume, blocker }).toBeUndefined();
      expect(Math.min(widthOf(volume), depthOf(volume), volume.maxY - volume.minY)).toBeGreaterThan(5);
    }
  }
}

test.each(NAMES.slice(0, 6))('1,000 km out, %s has the same kinds of place, and they are as clear', (name) => {
  const { chunks, all } = survey(name, [122 * 16 - 4, -163 * 12 - 5]);
  expect(new Set(all('parcels').map((parcel) => parcel.district)).size).toBe(6);
  expect(all('runways')).toHaveLength(1);
  expectClearVolumes(chunks);
});

test('the default city has every kind of opening and six kinds of landmark near the start, some sized for aeroplanes', () => {
  const { all } = survey(DEFAULT_CITY);
  const openings = all('openings');
  const breadth = (opening) => (opening.axis === 'x' ? depthOf(opening) : widthOf(opening));
  expect(new Set(openings.map((opening) => opening.kind)).size).toBe(6);
  expect(new Set(all('landmarks').map((landmark) => landmark.kind)).size).toBeGreaterThanOrEqual(6);
  expect(new Set(openings.filter((opening) => opening.kind === 'slot').map(breadth)).size).toBeGreaterThanOrEqual(4);
  // Three spans of the trainer.
  expect(openings.filter((opening) => breadth(opening) > 33).length).toBeGreaterThan(8);
});

describe('names', () => {
  const boxesOf = (name) => generateChunk(characterOf(name), 0, -2).boxes;

  test.each([
    ['Aurelia', '  aURELIA\t'],
    ['Zürich', 'ZU\u0308RICH'],
    ['Straße', 'STRASSE'],
    ['Οδός', 'ΟΔΌΣ'],
    ['Tokyo', 'Ｔｏｋｙｏ'],
  ])('%s and %s are one city', (a, b) => {
    expect(boxesOf(a)).toEqual(boxesOf(b));
  });

  test('two names give different skylines and different rivers', () => {
    const [a, b] = ['Aurelia', 'Aurelib'].map((name) => survey(name).all);
    const corners = (all, part) => all(part).map((rect) => `${rect.minX},${rect.minZ},${rect.maxY}`);
    for (const part of ['boxes', 'water']) {
      const known = new Set(corners(a, part));
      expect(corners(b, part).filter((corner) => known.has(corner)).length).toBeLessThan(0.25 * known.size);
    }
  });
});

test('boxesNear and boxesIn find exactly the boxes that a search of every chunk finds', () => {
  const city = new City(DEFAULT_CITY);
  const boxes = survey(DEFAULT_CITY).all('boxes');
  const random = new Random(9);
  const sorted = (list) => list.map((box) => JSON.stringify(box)).sort();
  for (let i = 0; i < 40; i++) {
    const [x, z, radius] = [
      512 * random.whole(-2, 2) + random.between(-40, 40),
      random.between(-1500, 800),
      random.between(0, 120),
    ];
    const gap = (box) => Math.hypot(Math.max(box.minX - x, 0, x - box.maxX), Math.max(box.minZ - z, 0, z - box.maxZ));
    expect(sorted(city.boxesNear(x, z, radius))).toEqual(sorted(boxes.filter((box) => gap(box) <= radius)));
    const volume = { ...grown({ minX: x, maxX: x, minZ: z, maxZ: z }, radius), minY: 5, maxY: 60 };
    expect(sorted(city.boxesIn(volume))).toEqual(sorted(boxes.filter((box) => boundsOverlap(box, volume))));
  }
});

test('a box is found once, even when its chunk was dropped and made again between two queries', () => {
  const [used, fresh] = [new City('Northlight'), new City('Northlight')];
  const countIn = (city, maxX) => city.boxesIn({ minX: 1, maxX, minY: 0, maxY: 50, minZ: 700, maxZ: 1200 }).length;
  countIn(used, 63);
  for (let column = 0; column < 70; column++) used.chunk(100 + column, 100);
  expect(countIn(used, 127)).toBe(countIn(fresh, 127));
});
