import { createHash } from 'node:crypto';
import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { courseOf } from '../../src/courses/course';
import { crossing } from '../../src/courses/gates';
import { scaleOf } from '../../src/courses/handling';
import { medalFor } from '../../src/courses/medals';
import { planRound } from '../../src/courses/pad-round';
import { CRAFT_NAMES, craftNamed } from '../../src/crafts/catalogue';
import { City } from '../../src/world/city';
import { GENERATORS } from '../../src/world/lands';
import { prove } from '../courses/proof';
import pinned from '../fixtures/generator.json';
import { distanceToBox } from '../support/flying';

const city = new City('Northlight');
/** The glider's courses are of another kind, and have tests of their own. */
const POWERED = CRAFT_NAMES.filter((name) => !craftNamed(name).soars);
const NUMBERS = [1, 2, 3, 4, 5, 6];
const sha = (data) => createHash('sha256').update(JSON.stringify(data)).digest('hex');

describe.each(POWERED)('the %s', (craft) => {
  test.each(NUMBERS)(
    'finishes course %d with no touch, 2–15%% inside gold, and gets bronze at best at ¾ speed',
    (course) => {
      expect(prove(new City(`sample ${craft} ${course}`), craft, course).broken).toEqual([]);
    },
  );

  test.each(NUMBERS)('can see each gate of course %d from the one before, within 45° of the nose', (number) => {
    const { gates } = courseOf(city, craftNamed(craft), number);
    gates.slice(1).forEach((gate, i) => {
      const [from, to] = [gates[i], gate].map(({ position }) => new Vector3(...position));
      const boxes = city
        .boxesNear(from.x, from.z, from.distanceTo(to) + 5)
        .filter((box) => box.maxY > Math.min(from.y, to.y) - 5);
      const gaps = Array.from({ length: 40 }, (_, n) => from.clone().lerp(to, n / 40)).flatMap((point) =>
        Math.min(...boxes.map((box) => distanceToBox(point, box))),
      );
      expect(Math.min(...gaps)).toBeGreaterThan(2 * scaleOf(craftNamed(craft)));
      expect(to.sub(from).angleTo(new Vector3(...gates[i].facing))).toBeLessThan(Math.PI / 4);
    });
  });
});

test('the hardest course threads openings, and has sweeps, straights, climbs and dives', () => {
  const { line, gates } = courseOf(city, craftNamed('flyer'), 6);
  const share = (holds) => line.distances.filter(holds).length / line.distances.length;
  expect(share((at) => line.bendAt(at).length() > 1 / 200)).toBeGreaterThan(0.15);
  expect(share((at) => line.bendAt(at).length() < 1 / 1000)).toBeGreaterThan(0.15);
  expect(share((at) => line.directionAt(at).y > 0.15)).toBeGreaterThan(0.05);
  expect(share((at) => line.directionAt(at).y < -0.15)).toBeGreaterThan(0.05);
  const threaded = gates.filter(({ position: [x, y, z] }) =>
    city
      .chunk(Math.floor(x / 512), Math.floor(z / 512))
      .openings.some((opening) => distanceToBox(new Vector3(x, y, z), opening) < 5),
  );
  expect(threaded.length).toBeGreaterThanOrEqual(8);
});

test('a crossing is found within the step, going forward only', () => {
  const gate = { position: [0, 50, 0], facing: [0, 0, -1], radius: 10 };
  const [before, after] = [new Vector3(3, 54, 1), new Vector3(3, 54, -3)];
  expect(crossing(gate, before, after)).toEqual({ share: 0.25, offCentre: 5 });
  expect(crossing(gate, after, before)).toBeUndefined();
});

test('a medal is won on its figure, by time or by score', () => {
  const [times, scores] = [
    { gold: 50, silver: 60, bronze: 80 },
    { gold: 90, silver: 75, bronze: 50 },
  ];
  expect([50, 50.001, 80, 81].map((time) => medalFor(times, time))).toEqual(['gold', 'silver', 'bronze', undefined]);
  expect([90, 89, 50, 49].map((score) => medalFor(scores, score))).toEqual(['gold', 'silver', 'bronze', undefined]);
});

describe('this generator version is pinned, and to change any of it is to raise GENERATOR:', () => {
  const { solids, pads, races } = pinned[GENERATORS.river];

  test('the solids', () => {
    const span = [-5, -3, -2, -1, 0, 1, 2, 4];
    const boxes = [city, new City('Kyoto'), new City('2027-01-01')].flatMap((each) =>
      span.flatMap((row) =>
        span.map((column) => each.chunk(column, row).boxes.map(({ skin, level, ...bounds }) => Object.values(bounds))),
      ),
    );
    expect(sha(boxes)).toBe(solids);
  });

  test('the rounds of pads', () => {
    expect(sha(NUMBERS.map((number) => planRound(city, number)))).toBe(pads);
  });

  // A new craft adds a line to the fixture, and leaves the others' records ranked.
  test.each(POWERED)('the races of the %s', (craft) => {
    const courses = NUMBERS.map((number) => courseOf(city, craftNamed(craft), number));
    expect(sha(courses.map(({ gates, medals }) => [gates, medals]))).toBe(races[craft]);
  });
});
