import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { sense } from '../../src/audio/senses';
import { NEUTRAL } from '../../src/flight/controls';
import { City } from '../../src/world/city';
import { Random } from '../../src/world/random';
import { distanceToBox } from '../support/flying';
import { attemptAt, filming, play } from '../support/playing';

const THRUST = { ...NEUTRAL, thrust: 1 };
const city = new City('game');

const flying = (place = { at: { x: 0, y: 3000, z: 0 } }, assist = 'auto') => attemptAt({ city, place, assist });

describe('time', () => {
  test.each(['auto', 'off'])('the same input at 30, 60, 144 and 240 Hz is the same flight with assist=%s', (assist) => {
    const random = new Random(6);
    const axis = () => random.between(-1, 1);
    const inputs = Array.from({ length: 11 }, () => ({
      ...THRUST,
      pitch: axis(),
      yaw: axis(),
      roll: axis(),
      slide: axis(),
    }));
    // Every rate has a frame on each sixth of a second.
    const inputAt = (sixth) => inputs[Math.min(10, Math.floor(sixth / 5))];
    const flights = [30, 60, 144, 240].map((rate) => {
      const game = flying(undefined, assist);
      let flown = 0;
      for (let frame = 0; frame < 10 * rate; frame++) {
        game.advance(1 / rate, inputAt(Math.floor((6 * frame) / rate)));
        flown += game.player.figure.velocity.length() / rate;
      }
      return { end: game.player.figure.pose.position, flown };
    });
    expect(flights[0].flown).toBeGreaterThan(400);
    for (const a of flights) for (const b of flights) expect(a.end.distanceTo(b.end)).toBeLessThan(1e-6 * a.flown);
  });

  test('frames between steps move evenly', () => {
    const game = flying();
    for (let frame = 0; frame < 60; frame++) game.advance(0.25, THRUST);
    for (let frame = 0; frame < 144; frame++) {
      const before = game.player.figure.pose.position.z;
      game.advance(1 / 144, THRUST);
      expect(before - game.player.figure.pose.position.z).toBeCloseTo(70 / 144, 4);
    }
  });
});

test('the same flight 1,000 km from the origin is the same to a micrometre', () => {
  const [near, far] = [0, 1e6].map((x) => {
    const game = flying({ at: { x, y: 3000, z: -x } });
    for (let frame = 0; frame < 300; frame++) game.advance(1 / 60, { ...THRUST, yaw: 0.3 });
    return game.player.figure.pose.position.sub(new Vector3(x, 0, -x));
  });
  expect(far.distanceTo(near)).toBeLessThan(1e-6);
});

describe('the start', () => {
  test('is safe in every city, with 2 km clear ahead and a skyline past 400 m in view', () => {
    for (let i = 0; i < 40; i++) {
      const named = new City(`start ${i}`);
      const { position, n } = attemptAt({ city: named }).player.motion.pose;
      const boxes = named.boxesNear(position.x, position.z - 1000, 1100);
      for (let ahead = 0; ahead < 2000; ahead += 10) {
        const point = position.clone().addScaledVector(n, -ahead);
        const near = boxes.filter((box) => Math.abs(box.minX) < 200 && box.maxY > 60);
        expect(Math.min(...near.map((box) => distanceToBox(point, box)))).toBeGreaterThan(ahead < 200 ? 30 : 15);
      }
      expect(boxes.some((box) => box.maxY > 400 && Math.abs(box.minX) < 0.6 * (position.z - box.maxZ))).toBe(true);
    }
  });

  test('inside a building or under the ground is lifted clear', () => {
    const tower = city.boxesNear(0, -900, 300).find((box) => box.maxY - box.minY > 100 && box.maxX - box.minX > 20);
    for (const at of [
      { x: tower.minX + 9, y: tower.minY + 9, z: tower.minZ + 9 },
      { x: 0, y: -50, z: -900 },
    ]) {
      const { challenge, wasLifted } = flying({ at });
      const { start } = challenge;
      const gaps = city.boxesNear(at.x, at.z, 20).map((box) => distanceToBox(start.pose.position, box));
      expect(wasLifted).toBe(true);
      expect(Math.min(start.pose.position.y, ...gaps)).toBeGreaterThanOrEqual(2);
    }
  });
});

test('the eye stays out of the walls while it watches a crash', () => {
  const game = flying({ at: { x: -14, y: 16, z: -900 }, heading: 1.2 });
  const frame = filming(game, 'cockpit', 1 / 60);
  const boxes = city.boxesNear(0, -900, 400);
  for (let i = 0; i < 600; i++) {
    const { camera, projection } = frame({ ...THRUST, boost: true }).camera.view;
    const nearCorner = new Vector3(1, 1, -1).applyMatrix4(projection.clone().invert()).length();
    expect(Math.min(...boxes.map((box) => distanceToBox(camera.position, box)))).toBeGreaterThanOrEqual(
      nearCorner - 1e-9,
    );
  }
  expect(game.player.crashes).toBeGreaterThan(0);
});

test('a wall is sensed on the side that it is on', () => {
  const wall = city.boxesNear(0, -900, 300).find((box) => box.minX > 20 && box.minX < 40 && box.maxY - box.minY > 60);
  const at = { x: wall.minX - 4, y: wall.minY + 45, z: (wall.minZ + wall.maxZ) / 2 };
  const [north, south] = [0, Math.PI].map((heading) => sense({ scene: flying({ at, heading }), isPlaying: true }));
  expect(north.nearRight).toBeGreaterThan(0.85);
  expect(north.nearLeft).toBeLessThan(0.3);
  expect(south.nearLeft).toBeCloseTo(north.nearRight);
});

test('a waypoint is announced when it is reached', () => {
  const game = flying({ at: { x: 0, y: 800, z: 0 } });
  game.waypoint = { x: 0, z: -200 };
  play(game, ({ waypoint }) => waypoint && { thrust: 1 }, 10);
  expect(game.lastCall.phrase).toEqual(['Waypoint reached']);
});
