import { Box3, Ray, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { City } from '../../src/world/city';
import { DEFAULT_CITY } from '../../src/world/name';
import { Random } from '../../src/world/random';
import { distanceToBox } from '../support/flying';
import { attemptAt, filming } from '../support/playing';

const city = new City(DEFAULT_CITY);

function chasing(craft, at) {
  const game = attemptAt({ city, craft, place: { at } });
  const film = filming(game, 'chase', 1 / 30);
  return { game, frame: (controls, right = 0) => film(controls, { right, up: 0 }).camera.view };
}

test.each(['flyer', 'trainer', 'aerobat'])(
  'chasing the %s through downtown, the eye is never in a box, nor the craft hidden or out of frame',
  (craft) => {
    let shortened = 0;
    for (let seed = 0; seed < 6; seed++) {
      const random = new Random(seed);
      const { game, frame } = chasing(craft, { x: 0, y: 30 + 15 * seed, z: -350 });
      for (let move = 0; move < 30; move++) {
        const turn = random.between(-1, 1);
        const controls = {
          thrust: 0.7,
          yaw: craft === 'flyer' ? turn : 0,
          roll: craft === 'flyer' ? 0 : turn,
          pitch: random.between(-0.3, 0.25),
        };
        const glance = random.pick([0, 0, -0.6, 0.6]);
        const boxes = city.boxesNear(game.player.figure.pose.position.x, game.player.figure.pose.position.z, 120);
        for (let i = 0; i < 20; i++) {
          const { camera, projection } = frame(controls, glance);
          const [eye, target] = [camera.position, game.player.figure.pose.position];
          const corner = new Vector3(1, 1, -1).applyMatrix4(projection.clone().invert()).length();
          const near = boxes.filter((box) => distanceToBox(eye, box) < 20);
          expect(Math.min(eye.y, ...near.map((box) => distanceToBox(eye, box)))).toBeGreaterThanOrEqual(corner - 1e-9);
          if (game.player.wreck) continue;
          const ray = new Ray(eye, target.clone().sub(eye).normalize());
          const hits = near.map((b) =>
            ray.intersectBox(
              new Box3(new Vector3(b.minX, b.minY, b.minZ), new Vector3(b.maxX, b.maxY, b.maxZ)),
              new Vector3(),
            ),
          );
          expect(hits.filter((hit) => hit && hit.distanceTo(eye) < target.distanceTo(eye))).toEqual([]);
          const onScreen = target.clone().applyMatrix4(camera.viewMatrix().premultiply(projection));
          expect(Math.max(Math.abs(onScreen.x), Math.abs(onScreen.y))).toBeLessThan(0.5);
          if (eye.distanceTo(target) < 4 + 1.7 * game.player.physics.radius) shortened++;
        }
      }
    }
    expect(shortened).toBeGreaterThan(0);
  },
);

test('the chase view follows through a loop, with no flip', () => {
  const { frame } = chasing('aerobat', { x: 0, y: 1500, z: 0 });
  let last = frame({}).camera.clone();
  let lowestUp = 1;
  for (let i = 0; i < 300; i++) {
    const { camera } = frame({ thrust: 1, pitch: 0.8 });
    expect(camera.orientation.angleTo(last.orientation)).toBeLessThan(0.06);
    lowestUp = Math.min(lowestUp, camera.v.y);
    last = camera.clone();
  }
  expect(lowestUp).toBeLessThan(-0.99);
});
