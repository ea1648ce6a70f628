import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { Photo } from '../../src/app/viewing/photo';
import { faultsOfPhoto } from '../../src/app/viewing/photo-link';
import { AxisCamera } from '../../src/camera/axis-camera';
import { LookAt } from '../../src/camera/look-at';
import { CLEAR_SHARE, coverageOf } from '../../src/render/coverage';
import { TIERS } from '../../src/render/quality';
import { addSection } from '../../src/render/section';
import { City } from '../../src/world/city';
import { box, worldOf } from '../support/flying';

/** North of z = 0, a step 4 m high. North of z = −100, a cliff to 300 m, with a tunnel from 100 m to 128 m. */
const LAND = {
  ...worldOf(
    ...[box(-9e3, 0, -100, 9e3, 4, 0), box(-9e3, 0, -9e3, 9e3, 100, -100), box(-9e3, 128, -9e3, 9e3, 300, -100)].map(
      (each) => ({ ...each, isGround: true }),
    ),
  ),
  groundAt: (_, z) => (z < -100 ? 300 : 4 * Number(z < 0)),
};
const CANYON = new City('Northlight', 'canyon');
const ALPS = new City('Northlight', 'alps');

function photoAt(solids, position, pitch = 0) {
  const camera = new AxisCamera().face(0, pitch);
  camera.position.fromArray(position);
  const photo = new Photo(solids, { camera, projection: 'perspective', hour: 12 });
  photo.frame(16 / 9);
  return photo;
}

function moved(position, up, forward) {
  const photo = photoAt(LAND, position);
  for (let i = 0; i < 200; i++) photo.move(0, up, forward);
  return photo.camera.position.toArray().map((each) => Number(each.toFixed(3)) + 0);
}

test('the camera comes down onto high ground, rides up a step, stops at a cliff and goes along a tunnel', () => {
  expect(moved([0, 400, -500], -1, 0)).toEqual([0, 300.6, -500]);
  expect(moved([0, 1, 20], 0, 1)).toEqual([0, 4.6, -99]);
  expect(moved([0, 110, -50], 0, 1)).toEqual([0, 110, -250]);
  expect(moved([0, 110, -200], 1, 0)).toEqual([0, 127, -200]);
  expect(moved([0, 110, -200], -1, 0)).toEqual([0, 101, -200]);
});

test('an eye that is linked or typed inside the land is raised to its surface, and a link says so', () => {
  const linked = photoAt(LAND, [0, 200, -500]);
  expect(linked.camera.position.y).toBeCloseTo(300.6);
  expect(faultsOfPhoto({}, linked)).toEqual([expect.stringContaining('inside the land')]);
  const typed = photoAt(LAND, [0, 50, 50]);
  expect(faultsOfPhoto({}, typed)).toEqual([]);
  typed.adoptForm(LookAt.of(typed.camera.clone().dolly(400), 100));
  expect(typed.lookAt.eye.y).toBeCloseTo(300.6);
});

test('an orbit’s pivot lands on the land, near or far, and the orbit stops at the ground', () => {
  const far = photoAt(LAND, [0, 200, 5000]);
  far.orbit({ x: 0, y: 0 });
  expect(far.pivot.z).toBeCloseTo(-100, 1);
  const near = photoAt(LAND, [0, 400, -500], -Math.PI / 4);
  near.orbit({ x: 0, y: 0 });
  expect(near.pivot.distanceTo(new Vector3(0, 300, -600))).toBeLessThan(0.1);
  for (let i = 0; i < 40; i++) near.turn(0, 0.05);
  expect(near.camera.position.y).toBeGreaterThan(300);
  expect(near.camera.position.y).toBeLessThan(310);
});

test('a range far behind a parallel camera is cut away in the valley before it, and a plain is not cut', () => {
  const cutOver = (groundAt) => {
    const photo = photoAt({ ...worldOf(), groundAt }, [0, 300, 0], -1);
    photo.choose('dimetric');
    return photo.frame(1).cut;
  };
  expect(cutOver(() => 40)).toBeUndefined();
  const cut = cutOver((_, z) => (z > 2500 ? 3000 : 40));
  expect(cut).toBeLessThan(-1000);
  expect(cut).toBeGreaterThan(-2500);
});

/** From over the home city, or from over the mountains north of it. */
function projected(city, name, north = 0) {
  const { x, z } = city.geography.downtownNear(0, 0);
  const photo = photoAt(city, [x + 300, city.groundAt(x + 300, z - north) + 500, z - north], -1.2);
  photo.choose(name);
  return photo.frame(16 / 9);
}

test.each(['plan', 'isometric', 'dimetric', 'cavalier'])(
  '%s covers all the mountain that is in its picture',
  (name) => {
    const view = projected(ALPS, name, 2800);
    const { centre, reach } = coverageOf(view, TIERS.low, ALPS.geography);
    for (const [x, y] of [
      [-1, -1],
      [1, -1],
      [0, 0],
      [-1, 1],
      [1, 1],
    ]) {
      const { origin, direction } = view.rayThrough(x, y);
      const at = origin.addScaledVector(direction, (ALPS.geography.highest - origin.y) / direction.y);
      while (at.clone().applyMatrix4(view.matrix).z < -1) at.addScaledVector(direction, 16);
      while (at.y > ALPS.groundAt(at.x, at.z)) at.addScaledVector(direction, 16);
      expect(at.setY(0).distanceTo(centre), `at ${x}, ${y}`).toBeLessThan(CLEAR_SHARE * reach + 100);
    }
  },
);

test.each(['front', 'side'])('a %s elevation shows the canyon’s rim, and a face on the land that it cuts', (name) => {
  const view = projected(CANYON, name);
  const { x, z } = CANYON.geography.downtownNear(0, 0);
  const rim = new Vector3(x, CANYON.groundAt(x, z), z).applyMatrix4(view.matrix);
  expect(Math.abs(rim.y + 0.5)).toBeLessThan(0.5);
  const columns = [];
  addSection(
    { night: 0, boxes: { add: ({ position }, size) => columns.push(position.clone().setY(position.y + size.y / 2)) } },
    view,
    CANYON.geography,
  );
  for (const top of columns) expect(top.y).toBeCloseTo(CANYON.groundAt(top.x, top.z));
  const seen = columns.map((top) => top.applyMatrix4(view.matrix));
  expect([seen[0].x < -1, seen.at(-1).x > 1, seen[0].z > -1]).toEqual([true, true, true]);
});
