import { Frustum, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { View } from '../../src/camera/view';
import { coverageOf } from '../../src/render/coverage';
import { Life } from '../../src/render/life/life';
import { Viewer } from '../../src/render/life/viewer';
import { TIERS } from '../../src/render/quality';
import { around, raised } from '../../src/world/bounds';
import { City } from '../../src/world/city';
import { LANDS } from '../../src/world/lands';
import { HULLS } from '../../src/world/life/boats';
import { Circuit } from '../../src/world/life/circuit';
import { Habitat } from '../../src/world/life/habitat';
import { trainsNear } from '../../src/world/life/timetables';

const CITIES = Object.fromEntries(LANDS.map((land) => [land, new City('Northlight', land)]));

function startView({ geography: { start } }) {
  const view = new View();
  view.camera.lookAt(new Vector3().copy(start.position), new Vector3().copy(start.toward), new Vector3(0, 1, 0));
  view.perspective(1.2, 16 / 9);
  return view;
}

/** Every box and sprite that is drawn. */
function drawn(life, city, view, time, elapsed = 0) {
  const tier = TIERS.low;
  const [boxes, lines] = [[], []];
  const line = (from, _, radius, __, opacity) => opacity >= 0.01 && lines.push({ at: from.clone(), radius, opacity });
  const batch = {
    boxes: { add: ({ position }, size, colour) => boxes.push({ at: position.clone(), size: size.clone(), colour }) },
    sprites: { line, spot: (at, ...rest) => line(at, at, ...rest) },
    ...{ eye: view.camera.position, time, night: 0, density: tier.particles, speedEffects: 1 },
  };
  const frustum = new Frustum().setFromProjectionMatrix(view.matrix);
  life.add(new Viewer(batch, frustum, coverageOf(view, tier, city.geography)), city, elapsed);
  return { boxes, lines };
}

test('a circuit is gone round at an even pace, for any number of laps either way', () => {
  const corners = [
    [0, 0],
    [80, 0],
    [80, 20],
    [0, 20],
  ].map(([x, z]) => ({ x, z }));
  const circuit = new Circuit(corners);
  expect(circuit.length).toBe(200);
  for (const [along, x, z] of [
    [30, 30, 0],
    [90, 80, 10],
    [4130, 50, 20],
    [-10, 0, 10],
  ])
    expect(circuit.place(along, {}), `${along} m`).toEqual({ x: expect.closeTo(x), z: expect.closeTo(z) });
});

describe.each(LANDS)('in %s', (land) => {
  const city = CITIES[land];

  test('boats keep to the water, and touch no bank, pier, bridge or moored ship', () => {
    const { x, z } = city.geography.start.position;
    const { fleets } = new Habitat(city).around(x, z, { lanes: 1000, ponds: 700, flocks: 0, fixtures: 0 });
    expect(fleets.length).toBeGreaterThan(0);
    const faults = [];
    for (const { circuit, level, boats } of fleets) {
      const [beam, height] = ['beam', 'height'].map((size) => Math.max(...boats.map(({ kind }) => HULLS[kind][size])));
      for (let along = 0; along < circuit.length; along += 8) {
        const at = circuit.place(along, {});
        if (Math.abs(at.x - x) > 2000) continue;
        const hull = raised(around(at.x, at.z, beam / 2), level + 0.1, level + height);
        if (!city.isWater(at.x, at.z) || city.boxesIn(hull).length > 0) faults.push(at);
      }
    }
    expect(faults.slice(0, 3)).toEqual([]);
  });

  test('the start shows life, within the low tier’s 3,000 triangles', () => {
    const life = new Life();
    const counts = Array.from({ length: 40 }, (_, i) => drawn(life, city, startView(city), 7 * i)).map(
      ({ boxes, lines }) => 12 * boxes.length + 2 * lines.length,
    );
    expect(Math.min(...counts)).toBeGreaterThan(100);
    expect(Math.max(...counts)).toBeLessThanOrEqual(3000);
  });
});

test('a place and a time show the same life, whatever was shown before', () => {
  const [city, travelled] = [CITIES.coast, new Life()];
  const elsewhere = startView(city);
  elsewhere.camera.position.x += 900;
  drawn(travelled, CITIES.hills, elsewhere, 3);
  drawn(travelled, city, elsewhere, 500);
  expect(drawn(travelled, city, startView(city), 42)).toEqual(
    drawn(new Life(), new City('northlight', 'coast'), startView(city), 42),
  );
});

test('what is kept from frame to frame shows the same life as a fresh look, all along a fast flight', () => {
  const [city, flying, fresh] = [CITIES.coast, new Life(), new Life()];
  const view = startView(city);
  for (let frame = 0; frame < 60; frame++) {
    view.camera.dolly(22);
    // A jump in time makes it list everything again.
    drawn(fresh, city, view, 1000);
    expect(drawn(flying, city, view, frame / 5), `frame ${frame}`).toEqual(drawn(fresh, city, view, frame / 5));
  }
});

test('in a running picture life grows in, and is then what a still picture shows', () => {
  const [city, life] = [CITIES.coast, new Life()];
  const next = () => drawn(life, city, startView(city), 42, 1 / 60);
  const still = drawn(new Life(), city, startView(city), 42);
  const largest = ({ boxes }) => Math.max(...boxes.map(({ size }) => size.length()));
  let first = next();
  while (first.boxes.length === 0) first = next();
  expect(largest(first)).toBeLessThan(0.05 * largest(still));
  expect(Array.from({ length: 60 }, next).at(-1)).toEqual(still);
});

test.each(['coast', 'hills', 'river'])(
  'flying over %s, no box of a pixel or more appears or vanishes in view',
  (land) => {
    const [city, life] = [CITIES[land], new Life()];
    const view = startView(city);
    // A pixel of a picture 720 high is about this many radians.
    const isPlain = ({ at, size }) => {
      const { x, y, z } = at.clone().applyMatrix4(view.matrix);
      const second = size.toArray().sort((a, b) => a - b)[1];
      return Math.max(Math.abs(x), Math.abs(y)) < 0.9 && z < 1 && second / at.distanceTo(view.camera.position) > 0.002;
    };
    const unmatched = (ours, theirs) =>
      ours.filter(
        (box) => isPlain(box) && !theirs.some(({ at, colour }) => colour === box.colour && at.distanceTo(box.at) < 25),
      );
    let before = drawn(life, city, view, 0).boxes;
    for (let frame = 1; frame < 300; frame++) {
      view.camera.dolly(frame < 150 ? -8 : 8);
      const { boxes } = drawn(life, city, view, frame / 15);
      expect([...unmatched(boxes, before), ...unmatched(before, boxes)], `frame ${frame}`).toEqual([]);
      before = boxes;
    }
  },
);

test('trains run on the deck, and through the hills by their tunnels', () => {
  const city = CITIES.hills;
  const railway = city.geography.fixturesNear(0, 0).ways.find(({ kind }) => kind === 'railway');
  const places = Array.from({ length: 50 }, (_, time) => trainsNear(city.geography, railway, 0, 1500, time)).flat();
  expect(places.some(({ x, y, z }) => city.groundAt(x, z) > y + 10)).toBe(true);
  for (const { x, y, z } of places) {
    expect(city.boxesIn(raised(around(x, z, 2), y + 0.1, y + 6)), `in its way at ${x}`).toEqual([]);
    expect(city.boxesIn(raised(around(x, z, 1), y - 0.5, y)), `under it at ${x}`).not.toEqual([]);
  }
});
