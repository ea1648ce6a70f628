import fc from 'fast-check';
import { Matrix4, PerspectiveCamera, Quaternion, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { AxisCamera, invertRigid } from '../../src/camera/axis-camera';
import { View } from '../../src/camera/view';
import { Random } from '../../src/world/random';
import { degToRad, radToDeg } from '../support/flying';

const SEEDED = { seed: 1, numRuns: 1000 };
const within = (limit) => fc.integer({ min: -1e6, max: 1e6 }).map((n) => (n / 1e6) * limit);
const point = fc.tuple(within(1000), within(1000), within(1000)).map((xyz) => new Vector3(...xyz));
const pose = fc.tuple(point, within(4), within(4), within(4)).map(([position, pan, tilt, cant]) => {
  const camera = new AxisCamera().pan(pan).tilt(tilt).cant(cant);
  camera.position.copy(position);
  return camera;
});

function expectMatrix(actual, expected) {
  expect(Math.max(...actual.elements.map((value, i) => Math.abs(value - expected.elements[i])))).toBeLessThan(1e-9);
}

function expectVector(actual, ...expected) {
  expect(actual.distanceTo(new Vector3(...expected))).toBeLessThan(1e-12);
}

describe('the view matrix', () => {
  test("is three's inverse of the camera's world transform", () => {
    fc.assert(
      fc.property(pose, (camera) => {
        const world = new Matrix4().compose(camera.position, camera.orientation, new Vector3(1, 1, 1));
        expectMatrix(camera.viewMatrix(), world.clone().invert());
        expectMatrix(invertRigid(camera.viewMatrix()), world);
      }),
      SEEDED,
    );
  });

  test("from a look-at is that of three's own look-at", () => {
    fc.assert(
      fc.property(point, point, point, (eye, centre, up) => {
        fc.pre(eye.clone().sub(centre).normalize().cross(up.clone().normalize()).length() > 0.01);
        const reference = new PerspectiveCamera();
        reference.position.copy(eye);
        reference.up.copy(up);
        reference.lookAt(centre);
        reference.updateMatrixWorld();
        expectMatrix(new AxisCamera().lookAt(eye, centre, up).viewMatrix(), reference.matrixWorldInverse);
      }),
      SEEDED,
    );
  });

  test('from a moved origin sees the moved world as before', () => {
    fc.assert(
      fc.property(pose, point, (camera, origin) => {
        const shifted = camera
          .viewMatrix(new Matrix4(), origin)
          .multiply(new Matrix4().makeTranslation(origin.clone().negate()));
        expectMatrix(shifted, camera.viewMatrix());
      }),
      SEEDED,
    );
  });
});

test('the axes stay orthonormal and right-handed through a million random turns', () => {
  const random = new Random(2);
  const camera = new AxisCamera();
  for (let i = 0; i < 1e6; i++) camera[random.pick(['tilt', 'pan', 'cant'])](random.between(-3, 3));
  const { u, v, n } = camera;
  for (const error of [u.length() - 1, v.length() - 1, n.length() - 1, u.dot(v), v.dot(n), n.dot(u)]) {
    expect(Math.abs(error)).toBeLessThan(1e-12);
  }
  expectVector(u.clone().cross(v), ...n);
});

describe('the six moves', () => {
  const quarter = Math.PI / 2;

  test('tilt raises the nose, pan turns it right, and cant lowers the right side', () => {
    expectVector(new AxisCamera().tilt(quarter).n, 0, -1, 0);
    expectVector(new AxisCamera().pan(quarter).n, -1, 0, 0);
    expectVector(new AxisCamera().cant(quarter).u, 0, -1, 0);
  });

  test('a cant after a 90° pan leaves the nose where it was', () => {
    expectVector(new AxisCamera().pan(quarter).cant(1).n, -1, 0, 0);
  });

  test('truck, pedestal and dolly follow the current axes', () => {
    expectVector(new AxisCamera().pan(quarter).truck(1).pedestal(2).dolly(3).position, 3, 2, 1);
  });
});

test('heading, pitch and bank read back what was set, with heading wrapped', () => {
  const camera = new AxisCamera().face(degToRad(-30), degToRad(20)).cant(degToRad(-100));
  expect([camera.heading, camera.pitch, camera.bank].map((angle) => Math.round(radToDeg(angle)))).toEqual([
    330, 20, -100,
  ]);
  expect(radToDeg(new AxisCamera().face(degToRad(70), degToRad(-90)).heading)).toBeCloseTo(70);
});

test('a degenerate look-at keeps the last orientation', () => {
  const eye = new Vector3(1, 2, 3);
  for (const centre of [eye, new Vector3(1, 9, 3)]) {
    const camera = new AxisCamera().pan(1).lookAt(eye, centre);
    expect(camera.orientation.angleTo(new Quaternion().setFromAxisAngle(new Vector3(0, 1, 0), -1))).toBeLessThan(1e-7);
  }
});

test("the near plane's corners stay inside the flyer's radius in any window", () => {
  for (const aspect of [0.3, 0.56, 1, 1.78, 3.6, 10]) {
    const view = new View();
    view.perspective(degToRad(110), aspect);
    expect(new Vector3(1, 1, -1).applyMatrix4(view.projection.clone().invert()).length()).toBeLessThan(1.9);
  }
});
