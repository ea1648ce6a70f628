import { readFileSync } from 'node:fs';
import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { hideCube } from '../../src/challenges/free/cubes';
import { placeItems } from '../../src/challenges/free/items';
import { lotsOf } from '../../src/challenges/free/lots';
import { passesThrough } from '../../src/challenges/free/race-gates';
import { City } from '../../src/world/city';
import { LANDS } from '../../src/world/lands';
import { hashText } from '../../src/world/random';
import { solidsAlong } from '../../src/world/sweep';
import { distanceToBox, flightFrom, fly, radToDeg } from '../support/flying';

const PINNED = JSON.parse(readFileSync(new URL('../fixtures/cubes.json', import.meta.url), 'utf8'));

const printOf = (cubes) => hashText(cubes.map(({ position }) => position.toArray()).join()).toString(16);

/** Flies the real flyer down from above the highest roof around to the way in, and along that. */
function flownTo(city, { position, entry }) {
  const way = position.clone().sub(entry);
  const above = solidsAlong(city, entry, { ...entry, y: city.geography.highest }, 3);
  const top = Math.max(entry.y + 20, ...above.map(({ maxY }) => maxY + 5));
  const heading = radToDeg(Math.atan2(way.x, -way.z));
  const flight = flightFrom({ at: [entry.x, top, entry.z], heading, world: city });
  const at = flight.motion.pose.position;
  const left = () => at.distanceTo(position);
  while (at.y - entry.y > 0.4 && flight.time < 30) fly(flight, 0.05, { lift: Math.max(-1, (entry.y - at.y) / 8) });
  while (left() > 4 && flight.time < 40 && flight.touches === 0) fly(flight, 0.025, { thrust: 1 });
  return { isReached: left() <= 4, touches: flight.touches };
}

describe.each(LANDS)('in %s', (land) => {
  const city = new City('Northlight', land);
  const { geography } = city;
  const home = geography.downtownNear(0, 0);
  const { cubes, gates } = placeItems(city);

  test('36 cubes lie apart, near home and where the fixture says, and the flyer reaches each without a touch', () => {
    for (const [i, cube] of cubes.entries())
      expect(flownTo(city, cube), `cube ${i}, ${cube.setting}`).toEqual({ isReached: true, touches: 0 });
    expect(cubes).toHaveLength(36);
    for (const { position } of cubes) {
      expect(Math.hypot(position.x - home.x, position.z - home.z)).toBeLessThan(5000);
      expect(cubes.filter((other) => other.position.distanceTo(position) < 30)).toHaveLength(1);
    }
    expect(new Set(cubes.map(({ setting }) => setting)).size).toBeGreaterThanOrEqual(6);
    expect(printOf(cubes), 'a cube has moved, and players have stored its number').toBe(PINNED[land]);
  });

  test('six gates have a clear way through, and none lies on the line that a flight starts along', () => {
    const { position: start, toward } = geography.start;
    const far = new Vector3().subVectors(toward, start).setY(0).setLength(6000).add(start);
    expect(gates.map(({ course }) => course)).toEqual([1, 2, 3, 4, 5, 6]);
    for (const gate of gates) {
      const middle = new Vector3(...gate.position);
      for (let along = -120; along <= 120; along += 10) {
        const at = middle.clone().addScaledVector(new Vector3(...gate.facing), along);
        for (const box of solidsAlong(city, at, at, gate.radius))
          expect(distanceToBox(at, box)).toBeGreaterThan(gate.radius);
      }
      const level = (point) => new Vector3(point.x, middle.y, point.z);
      expect(passesThrough({ ...gate, radius: 100 }, level(start), level(far))).toBe(false);
    }
  });
});

test('a cube’s place depends on neither the spelling of the city nor the order of the work', () => {
  const [city, other] = ['Kyoto', ' KYOTO'].map((name) => new City(name, 'islands'));
  const [lots, otherLots] = [city, other].map(({ geography }) => lotsOf(geography).slice(0, 4));
  const backward = otherLots.toReversed().map((lot) => hideCube(other, lot));
  expect(backward.reverse()).toEqual(lots.map((lot) => hideCube(city, lot)));
});
