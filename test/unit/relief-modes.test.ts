// Races and the other modes, in the lands with relief. `npm run courses` proves many more.
import { describe, expect, test } from 'vitest';
import { courseName } from '../../src/app/wording';
import { courseOf } from '../../src/courses/course';
import { planRound } from '../../src/courses/pad-round';
import { CRAFT_NAMES, craftNamed } from '../../src/crafts/catalogue';
import { around } from '../../src/world/bounds';
import { City } from '../../src/world/city';
import { LANDS } from '../../src/world/lands';
import { clearance } from '../../src/world/sweep';
import { livelinessOf } from '../courses/liveliness';
import { prove } from '../courses/proof';
import { padHopper } from '../support/bots';
import { attemptAt, play } from '../support/playing';

const cities = LANDS.filter((land) => land !== 'river').map((land) => new City('Northlight', land));
const cityIn = (land) => cities.find((city) => city.land === land);

test.each([
  ['coast', 'aerobat', 3],
  ['hills', 'flyer', 5],
  ['islands', 'trainer', 3],
  ['canyon', 'aerobat', 4],
  ['alps', 'trainer', 3],
])('in %s, the %s proves course %d, which turns and keeps close to the land', (land, craft, number) => {
  const city = cityIn(land);
  expect(prove(city, craft, number).broken).toEqual([]);
  const { turns, close } = livelinessOf(city, courseOf(city, craftNamed(craft), number));
  expect(turns).toBeGreaterThanOrEqual(2);
  expect(close).toBeGreaterThan(0.1);
});

test('over all six of a city’s courses, aeroplanes weave, climb and dive', () => {
  const city = cityIn('coast');
  const measures = ['trainer', 'aerobat'].flatMap((craft) =>
    [1, 2, 3, 4, 5, 6].map((number) => livelinessOf(city, courseOf(city, craftNamed(craft), number))),
  );
  const mean = (name) => measures.reduce((sum, measure) => sum + measure[name], 0) / measures.length;
  expect(mean('turns')).toBeGreaterThanOrEqual(6);
  expect(mean('swoops')).toBeGreaterThanOrEqual(3);
  expect(mean('banked')).toBeGreaterThan(0.78);
});

test('an aeroplane’s canyon run keeps to the river', () => {
  const city = cityIn('canyon');
  const { points } = courseOf(city, craftNamed('trainer'), 2).line;
  expect(points.filter(({ x, z }) => city.isWater(x, z)).length / points.length).toBeGreaterThan(0.6);
});

test('a course is the same whatever was planned before it', () => {
  const [used, fresh] = [cityIn('hills'), new City('Northlight', 'hills')];
  courseOf(used, craftNamed('flyer'), 5);
  expect(courseOf(used, craftNamed('flyer'), 2).gates).toEqual(courseOf(fresh, craftNamed('flyer'), 2).gates);
});

test('no two lands share a race’s name', () => {
  const names = LANDS.flatMap((land) =>
    [1, 2, 3, 4, 5, 6].map((course) => courseName({ land, course, mode: 'race', craft: 'flyer' }).split(': ')[1]),
  );
  expect(new Set(names).size).toBe(36);
});

describe.each(cities)('in $land', (city) => {
  test('school begins with open air all around', () => {
    const { position } = attemptAt({ city, mode: 'school' }).player.motion.pose;
    const ground = city.geography.groundIn(around(position.x, position.z, 800));
    expect(position.y - ground.reduce((top, { maxY }) => Math.max(top, maxY), 0)).toBeGreaterThan(120);
  });

  test('a skim begins with a clear run, and walls soon after', () => {
    const { pose } = attemptAt({ city, craft: 'trainer', mode: 'skim' }).player.motion;
    const ahead = (metres) => pose.position.clone().addScaledVector(pose.n, -metres);
    for (let metres = 0; metres < 350; metres += 25) expect(clearance(city, ahead(metres), 8)).toBe(8);
    const { x, y, z } = ahead(600);
    expect(city.boxesNear(x, z, 300).filter(({ maxY }) => maxY > y).length).toBeGreaterThan(5);
  });
});

test('a city with no rooftop pads has its longest round on dry ground', () => {
  const bare = new City('Northlight', 'islands');
  const city = Object.assign(Object.create(bare), {
    chunk: (column, row) => ({ ...bare.chunk(column, row), pads: [] }),
  });
  const { pads } = planRound(city, 6);
  expect(pads).toHaveLength(8);
  for (const {
    position: [x, y, z],
  } of pads)
    expect([y, city.isWater(x, z)]).toEqual([city.groundAt(x, z), false]);
});

test('a round of pads on the canyon’s rim can be flown', () => {
  expect(play(attemptAt({ city: cityIn('canyon'), mode: 'landing' }), padHopper, 200).splits).toHaveLength(3);
});

test('the tour passes sights', () => {
  const city = cityIn('coast');
  const { x, z } = city.geography.start.position;
  const sights = city.geography.placesIn(around(x, z, 6000)).filter(({ kind }) => !['town', 'village'].includes(kind));
  const passed = new Set();
  const watch = ({
    player: {
      motion: {
        pose: { position },
      },
    },
  }) => {
    for (const sight of sights) if (Math.hypot(sight.x - position.x, sight.z - position.z) < 450) passed.add(sight);
    return {};
  };
  expect(play(attemptAt({ city, craft: 'aerobat', mode: 'tour' }), watch, 120).player.touches).toBe(0);
  expect(passed.size).toBeGreaterThanOrEqual(2);
});

test.each(CRAFT_NAMES.filter((name) => craftNamed(name).touring))(
  'begun deep in the mountains, the %s tours with no touch',
  (craft) => {
    const place = { at: { x: 2500, y: 0, z: 5500 } };
    const game = play(attemptAt({ city: cityIn('alps'), craft, mode: 'tour', place }), () => ({}), 40);
    expect(game.player.touches).toBe(0);
    expect(game.player.motion.velocity.length()).toBeGreaterThan(Math.min(35, 0.9 * game.player.craft.touring.speed));
  },
);
