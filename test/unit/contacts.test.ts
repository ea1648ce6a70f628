import { Box3, Ray, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { City } from '../../src/world/city';
import { Random } from '../../src/world/random';
import { box, distanceToBox, flightFrom, fly, worldOf } from '../support/flying';

const BOOST = { thrust: 1, boost: true };
const WALL = box(-500, 0, -301, 500, 400, -300);

/** Each target is some boxes, and a way to pick a point on them to aim at. */
const TARGETS = {
  'a thin wall': [[box(-200, 0, -0.25, 200, 400, 0.25)], (r) => [r.between(-20, 20), 200, 0]],
  'a 0.5 m mast': [[box(-0.25, 0, -0.25, 0.25, 400, 0.25)], (r) => [r.between(-1.5, 1.5), 200, 0]],
  "a tower's edge": [[box(0, 0, -60, 60, 400, 0)], (r) => [r.between(-1, 1), 200, r.between(-1, 1)]],
  "a roof's corner": [
    [box(0, 0, -60, 60, 200, 0)],
    (r) => [r.between(-1, 1), 200 + r.between(-1, 1), r.between(-1, 1)],
  ],
  'an inside corner': [
    [box(-200, 0, -0.5, 200, 400, 0), box(200, 0, -0.5, 200.5, 400, 200)],
    (r) => [200 - r.between(0, 6), 200, r.between(0, 1)],
  ],
};

test.each(Object.keys(TARGETS))('2,000 top-speed runs at %s all hit, and none enters or passes through', (name) => {
  const [boxes, aim] = TARGETS[name];
  const solids = boxes.map((b) => new Box3(new Vector3(b.minX, b.minY, b.minZ), new Vector3(b.maxX, b.maxY, b.maxZ)));
  const random = new Random(4);
  const outcomes = { crashes: 0, scrapes: 0 };
  for (let run = 0; run < 2000; run++) {
    const flight = flightFrom({
      world: worldOf(...boxes),
      heading: random.between(2, 88),
      pitch: random.between(-40, 40),
    });
    const { pose, velocity } = flight.motion;
    do pose.position.fromArray(aim(random)).addScaledVector(pose.n, random.between(20, 24));
    while (boxes.some((each) => distanceToBox(pose.position, each) < 2) && pose.pan(-0.01));
    velocity.copy(pose.n).multiplyScalar(-110);

    let [nearest, crossings, touched] = [Infinity, 0, false];
    for (let step = 0; step < 45 && !flight.wreck; step++) {
      fly(flight, 1 / 120, BOOST, 'off');
      const from = flight.previous.position;
      const ray = new Ray(from, pose.position.clone().sub(from).normalize());
      const entries = solids.map((solid) => ray.intersectBox(solid, new Vector3()));
      crossings += entries.filter((entry) => entry && entry.distanceTo(from) <= pose.position.distanceTo(from)).length;
      nearest = Math.min(nearest, ...boxes.map((each) => distanceToBox(pose.position, each)));
      touched ||= flight.scrape > 0 || flight.crashes > 0;
    }
    expect({ run, crossings, touched, isClear: nearest > 1.9 }).toEqual({
      run,
      crossings: 0,
      touched: true,
      isClear: true,
    });
    outcomes[flight.crashes ? 'crashes' : 'scrapes']++;
  }
  expect(outcomes.crashes).toBeGreaterThan(1000);
});

test.each([0, 1e6])(
  'wild flying through the real city, %d m out, never gets closer to a box than the near plane',
  (east) => {
    const city = new City('contacts');
    const random = new Random(5);
    const flight = flightFrom({ world: city, at: [Math.round(east / 4096) * 4096, 40, -700] });
    let nearest = Infinity;
    for (let turn = 0; turn < 300; turn++) {
      const { position } = flight.motion.pose;
      const boxes = city.boxesNear(position.x, position.z, 160);
      const low = position.y > 60 ? -flight.motion.pose.pitch - 0.4 : random.between(-0.3, 0.3);
      const controls = { thrust: random.between(0.2, 1), yaw: random.between(-1, 1), slide: random.sign(), pitch: low };
      fly(flight, 0.5, controls, 'auto', () => {
        nearest = boxes.reduce(
          (least, each) => Math.min(least, distanceToBox(position, each)),
          Math.min(nearest, position.y),
        );
      });
    }
    expect(nearest).toBeGreaterThan(1.9);
    expect(nearest).toBeLessThan(2.01);
    expect(flight.crashes).toBeGreaterThan(2);
  },
);

test('a graze scrapes, slides on, and leaves the aim alone', () => {
  const flight = flightFrom({ world: worldOf(WALL), at: [-400, 100, -270], heading: 80 });
  const { pose, velocity } = fly(flight, 6, { thrust: 1 });
  expect(flight.crashes).toBe(0);
  expect(flight.scrape).toBeGreaterThan(0.5);
  expect(pose.position.z).toBeCloseTo(-298, 1);
  expect(velocity.x).toBeGreaterThan(40);
  expect(velocity.x).toBeLessThan(65);
  expect(pose.heading).toBeCloseTo((80 * Math.PI) / 180, 6);
});

test('a scrape runs smoothly over the joints between boxes', () => {
  const terrace = Array.from({ length: 60 }, (_, i) => box(20 * i - 500, 0, -320, 20 * i - 480, 400, -300));
  const flight = flightFrom({ world: worldOf(...terrace), at: [-480, 100, -297], heading: 80 });
  fly(flight, 2, { thrust: 1 });
  fly(flight, 10, { thrust: 1 }, 'auto', ({ pose }) => expect(Math.abs(pose.position.z + 298)).toBeLessThan(0.15));
  expect(flight.crashes).toBe(0);
});

test('the craft turns at its usual rate while it touches a wall', () => {
  const [touching, free] = [worldOf(box(-50, 0, -50, 50, 98, 50)), worldOf()].map(
    (world) => fly(flightFrom({ world, at: [0, 100, 0] }), 1, { lift: -1, yaw: 1 }).pose,
  );
  expect(touching.position.y).toBeCloseTo(100, 1);
  expect(touching.heading).toBeCloseTo(free.heading, 3);
});

test.each([
  ['a roof', worldOf(box(-20, 0, -20, 20, 50, 20)), 52],
  ['the ground', worldOf(), 2],
])('sinking onto %s comes to rest there, and lifts off again', (_, world, height) => {
  const flight = flightFrom({ world, at: [0, 90, 0] });
  fly(flight, 5, { lift: -1 });
  const { pose, velocity } = fly(flight, 2);
  expect(flight.crashes).toBe(0);
  expect(pose.position.y).toBeCloseTo(height, 1);
  expect(velocity.length()).toBeLessThan(0.01);
  expect(fly(flight, 1, { lift: 1 }).pose.position.y).toBeGreaterThan(height + 15);
});

test('a hard hit bursts into cubes that tumble and stay out of the wall', () => {
  const flight = flightFrom({ world: worldOf(WALL), at: [0, 100, 0] });
  while (!flight.wreck) fly(flight, 1 / 120, BOOST);
  fly(flight, 1);
  const { cubes } = flight.wreck;
  expect(cubes.length).toBeGreaterThan(20);
  expect(cubes.filter((cube) => cube.position.z < -300.1)).toEqual([]);
  expect(cubes.filter((cube) => Math.abs(cube.quaternion.w) < 0.999).length).toBeGreaterThan(20);
  expect(Math.max(...cubes.map((cube) => Math.abs(cube.position.x)))).toBeGreaterThan(5);
});

test.each([
  ['a wall', 0],
  ['the ground', -60],
])('after a crash into %s, flight resumes within 2 s, level and at rest, on the path just flown', (_, pitch) => {
  const flight = flightFrom({ world: worldOf(WALL), at: [0, 300, 0], pitch });
  const path = [];
  while (!flight.wreck) path.push(fly(flight, 1 / 120, BOOST).pose.position.clone());
  const { pose, velocity } = fly(flight, 2);
  expect(flight.wreck).toBeUndefined();
  expect(flight.crashes).toBe(1);
  expect(velocity.length()).toBe(0);
  expect(pose.pitch).toBeCloseTo(0);
  expect(Math.min(...path.map((point) => point.distanceTo(pose.position)))).toBe(0);
  expect(Math.min(distanceToBox(pose.position, WALL), pose.position.y)).toBeGreaterThan(50);
  fly(flight, 2, BOOST);
  expect(flight.crashes).toBe(1);
});

test('thrust held from anywhere low in the city never repeats one crash for ever', () => {
  const city = new City('contacts');
  const random = new Random(11);
  for (let run = 0; run < 60; run++) {
    const at = [random.between(-900, 900), 20, random.between(-1500, 900)];
    if (city.boxesNear(at[0], at[2], 3).some((each) => distanceToBox(new Vector3(...at), each) < 3)) continue;
    const flight = flightFrom({ world: city, at, heading: random.between(0, 360) });
    const resumes = [];
    let wasWrecked = false;
    fly(flight, 14, { thrust: 1 }, 'auto', ({ pose }) => {
      if (wasWrecked && !flight.wreck) resumes.push(pose.position.toArray().join());
      wasWrecked = !!flight.wreck;
    });
    expect(resumes.length - new Set(resumes).size, `from ${at}`).toBeLessThan(2);
  }
});
