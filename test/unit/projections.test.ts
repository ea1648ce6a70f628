import { Matrix4, Vector2, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { Photo } from '../../src/app/viewing/photo';
import { AxisCamera } from '../../src/camera/axis-camera';
import { faultIn, LookAt } from '../../src/camera/look-at';
import { PARALLELS } from '../../src/camera/projections';
import { NEUTRAL } from '../../src/flight/controls';
import { coverageOf } from '../../src/render/coverage';
import { TIERS } from '../../src/render/quality';
import { City } from '../../src/world/city';
import { box, degToRad, worldOf } from '../support/flying';

const TOWER = box(-20, 0, -420, 20, 300, -380);

function photoIn(projection) {
  const camera = new AxisCamera();
  camera.position.set(0, 100, 0);
  const photo = new Photo(worldOf(TOWER), { camera, projection: 'perspective', hour: 12 });
  photo.frame(1);
  photo.choose(projection);
  return photo;
}

/** A metre along each world axis as drawn at `place`, in metres of the picture. */
function drawnAxes(projection, place = new Vector3(5, 20, -300)) {
  const photo = photoIn(projection);
  const { matrix } = photo.frame(1);
  const drawn = (point) => new Vector2().copy(point.applyMatrix4(matrix)).multiplyScalar(photo.span / 2);
  return [0, 1, 2].map((axis) => drawn(new Vector3().setComponent(axis, 1).add(place)).sub(drawn(place.clone())));
}
const scalesOf = (projection) => drawnAxes(projection).map((axis) => Number(axis.length().toFixed(9)));
const distinct = (values) => new Set(values.map((value) => value.toFixed(2))).size;
const gap = (a, b) => Math.max(...a.elements.map((value, i) => Math.abs(value - b.elements[i])));

describe('projections', () => {
  test('isometric shortens all three axes by √(2/3), dimetric two alike, and trimetric none', () => {
    for (const scale of scalesOf('isometric')) expect(scale).toBeCloseTo(Math.sqrt(2 / 3), 8);
    const [width, height, depth] = scalesOf('dimetric');
    expect(width - height).toEqual(expect.closeTo(0, 8));
    expect(depth / width).toEqual(expect.closeTo(0.5, 8));
    expect(distinct(scalesOf('trimetric'))).toBe(3);
  });

  test('the plan and the elevations keep two axes at true length and lose the third', () => {
    expect(['plan', 'front', 'side'].map(scalesOf)).toEqual([
      [1, 0, 1],
      [1, 1, 0],
      [0, 1, 1],
    ]);
    expect(drawnAxes('plan')[2].y).toBeCloseTo(-1);
  });

  test.each([
    ['cavalier', 1],
    ['cabinet', 0.5],
  ])('%s keeps the front true, and draws depth at %d, at 45°', (name, length) => {
    expect(scalesOf(name)).toEqual([1, 1, length]);
    expect(drawnAxes(name)[2].negate().angle()).toBeCloseTo(Math.PI / 4);
  });

  test.each([...Object.keys(PARALLELS), 'perspective'])(
    'in %s, size depends on distance only if it is perspective',
    (name) => {
      const { camera } = photoIn(name);
      const [near, far] = [200, 800].map((away) =>
        drawnAxes(name, camera.clone().dolly(away).position).reduce((sum, axis) => sum + axis.length(), 0),
      );
      expect(near / far).toBeCloseTo(name === 'perspective' ? 4 : 1, name === 'perspective' ? 1 : 9);
    },
  );

  test.each(['plan', 'isometric', 'dimetric', 'trimetric', 'cavalier', 'cabinet'])(
    '%s keeps the subject in the middle, and all the ground in view is built',
    (name) => {
      const view = photoIn(name).frame(16 / 9);
      const { x, y } = new Vector3(0, 100, -380).applyMatrix4(view.matrix);
      expect(Math.hypot(x, y)).toBeLessThan(1e-3);
      const { centre, reach } = coverageOf(view, TIERS.high, new City('Kyoto').geography);
      for (const [across, up] of [
        [-1, -1],
        [1, -1],
        [-1, 1],
        [1, 1],
      ]) {
        const { origin, direction } = view.rayThrough(across, up);
        expect(origin.addScaledVector(direction, -origin.y / direction.y).distanceTo(centre)).toBeLessThan(reach);
      }
    },
  );
});

describe('the look-at form', () => {
  const formOf = () => new LookAt(new Vector3(3, 40, -7), new Vector3(60, 55, -90), new Vector3(0, 1, 0));

  test.each([1, -1, 25])('gives the axes form’s matrix through a full turn of %d° tilts, with no flip', (degrees) => {
    const form = formOf();
    const axes = new AxisCamera().lookAt(form.eye, form.centre, form.up);
    const right = form.axes.u;
    for (let turned = 0; turned < 360; turned += Math.abs(degrees)) {
      form.tilt(degToRad(degrees)).truck(2);
      axes.tilt(degToRad(degrees)).truck(2);
      expect(gap(form.viewMatrix(), axes.viewMatrix())).toBeLessThan(1e-9);
      expect(form.axes.u.distanceTo(right)).toBeLessThan(1e-9);
    }
  });

  test('agrees with three’s own, and leaves up alone until the sight is within 10° of it', () => {
    const form = formOf();
    expect(
      gap(form.viewMatrix(), new Matrix4().lookAt(form.eye, form.centre, form.up).setPosition(form.eye).invert()),
    ).toBeLessThan(1e-12);
    const fromUp = () =>
      form.centre
        .clone()
        .sub(form.eye)
        .angleTo(new Vector3(0, 1, 0));
    while (form.up.y === 1) form.tilt(degToRad(1));
    expect(fromUp()).toBeGreaterThan(degToRad(9));
    expect(fromUp()).toBeLessThan(degToRad(10));
  });

  test('names each degenerate entry', () => {
    const [eye, above, up] = [new Vector3(1, 2, 3), new Vector3(1, 9, 3), new Vector3(0, 1, 0)];
    const faults = [
      [eye, eye, up],
      [eye, above, up],
      [above, eye, up],
      [eye, up, new Vector3()],
      [eye, up, up],
    ];
    expect(faults.map((parts) => faultIn(...parts))).toEqual([
      'eye at centre',
      'up along sight',
      'up along sight',
      'no up',
      undefined,
    ]);
  });
});

describe('the photo camera', () => {
  const hold = (photo, controls) => {
    for (let frame = 0; frame < 60; frame++) photo.fly({ ...NEUTRAL, ...controls }, 1 / 30);
    return photo.camera;
  };

  test.each([
    ['thrust', ({ position }) => -position.z],
    ['slide', ({ position }) => position.x],
    ['lift', ({ position }) => position.y - 100],
    ['pitch', ({ pitch }) => 50 * pitch],
    ['yaw', ({ n }) => -50 * n.x],
    ['roll', ({ bank }) => 50 * bank],
  ])('moves the way that %s asks', (axis, moved) => {
    expect(moved(hold(photoIn('perspective'), { [axis]: 0.5 }))).toBeGreaterThan(20);
  });

  test('orbits a picked point, which stays where it is in the picture, with the horizon level', () => {
    const photo = photoIn('perspective');
    photo.pivot = photo.pointAt(0.05, 0.3);
    expect(photo.pivot.z).toBeCloseTo(TOWER.maxZ, 1);
    const { bank, position } = hold(photo, { yaw: 1, pitch: -0.3 });
    const { x, y } = photo.pivot.clone().applyMatrix4(photo.frame(1).matrix);
    expect(x).toEqual(expect.closeTo(0.05));
    expect(y).toEqual(expect.closeTo(0.3));
    expect(bank).toEqual(expect.closeTo(0));
    expect(Math.abs(position.x)).toBeGreaterThan(200);
  });

  test('stepping through the projections keeps the subject, and a parallel view pans as far as it is asked to', () => {
    const [direct, stepped] = [photoIn('isometric'), photoIn('plan')];
    for (const name of ['front', 'side', 'isometric']) stepped.frame(1) && stepped.choose(name);
    expect(stepped.camera.position).toEqual(direct.camera.position);
    const drawn = () => new Vector3().applyMatrix4(direct.frame(1).matrix).y * (direct.span / 2);
    const before = drawn();
    for (let i = 0; i < 20; i++) direct.move(0, -100, 0);
    expect(drawn() - before).toBeCloseTo(2000);
  });

  test('is not steered to below the city, and can still be turned', () => {
    const photo = photoIn('front');
    photo.frame(1);
    photo.turn(0, 0.2);
    expect(photo.isUnderground).toBe(false);
    expect(hold(photo, { pitch: -0.3 }).pitch).toBeLessThan(-0.3);
  });

  test('an isometric view that is turned by hand is no longer called one, but a quarter turn keeps it', () => {
    const photo = photoIn('isometric');
    photo.frame(1);
    photo.turnQuarter();
    expect(photo.projection).toBe('isometric');
    expect(Math.abs(photo.camera.n.x)).toEqual(expect.closeTo(Math.sqrt(1 / 3)));
    expect(photo.camera.heading).toEqual(expect.closeTo(degToRad(135)));
    hold(photo, { yaw: 0.2 });
    expect(photo.projection).toBe('orthographic');
  });
});
