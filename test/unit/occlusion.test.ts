import { BufferAttribute, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { Horizon } from '../../src/render/horizon';
import { Occlusion } from '../../src/render/occlusion';
import { LEEWAY, Sight } from '../../src/render/sight';
import { boxMesh } from '../../src/render/tiles/box-mesh';
import { FaceList } from '../../src/render/tiles/face-list';
import { occludersOf } from '../../src/render/tiles/occluders';
import { around, raised } from '../../src/world/bounds';
import { characterOf } from '../../src/world/character';
import { GRAIN } from '../../src/world/chunk';
import { DEFAULT_CITY } from '../../src/world/name';
import { Random } from '../../src/world/random';
import { generateChunk } from '../../src/world/river/generate';
import { sweepBoxes } from '../../src/world/sweep';
import { viewFrom } from '../support/sights';

const city = characterOf(DEFAULT_CITY);
/** Four chunks, from this north-west one. */
const squareFrom = (column, row) => [0, 1, 2, 3].map((i) => generateChunk(city, column + (i & 1), row + (i >> 1)));
const rangeOf = (mesh) => ({ start: 0, count: 0, ...mesh?.geometry.drawRange });

test('downtown, the near towers hide much of a far tile, and all that is left out is truly behind one', () => {
  const near = squareFrom(-1, -2);
  const solids = near.flatMap(({ boxes }) => boxes).filter((box) => box.maxY > 60);
  const centre = new Vector3(512, 0, -2560);
  const { vertices, records } = boxMesh(squareFrom(0, -6), centre, 0);
  const position = new BufferAttribute(vertices.position, 4);
  const list = new FaceList({ position }, records, raised(around(centre.x, centre.z, 544), 0, 720));
  const ranges = { box: 1e6, close: 0, far: 0, sharpness: 470 };
  const [occlusion, random] = [new Occlusion(), new Random(5)];
  let [all, hidden] = [0, 0];
  for (let place = 0; place < 12; place++) {
    const chosenAt = new Vector3(random.between(-8, 8), random.between(70, 200), random.between(-600, 0));
    const sight = new Sight();
    sight.follow(viewFrom(chosenAt, new Vector3(0.2, 0, -1)), chosenAt, []);
    occlusion.choose(near.flatMap(occludersOf), sight);
    const runs = list.seenBy(sight, 6500, ranges).at(-1);
    const whole = rangeOf(runs.mesh);
    const way = new Vector3().setFromSphericalCoords(1, random.between(0, 3), random.between(0, 7));
    const eye = chosenAt.clone().addScaledVector(way, 0.95 * LEEWAY.metres);
    const kept = rangeOf(runs.past(occlusion.from(viewFrom(eye, way))));
    all += whole.count;
    hidden += whole.count - kept.count;
    for (let i = whole.start; i < whole.start + whole.count; i += 37) {
      if (i >= kept.start && i < kept.start + kept.count) continue;
      const corner = new Vector3().fromBufferAttribute(position, runs.mesh.geometry.index.getX(i));
      corner.multiplyScalar(GRAIN).add(centre);
      if (!sweepBoxes(solids, eye, corner.clone().sub(eye), 0)) expect.fail(`${[...corner]} is seen from ${[...eye]}.`);
    }
  }
  expect(hidden / all).toBeGreaterThan(0.3);
});

test('what is seen through a slit between two towers is not hidden, however narrow the slit', () => {
  const random = new Random(2);
  for (let i = 0; i < 50; i++) {
    const x = random.between(-3, 3);
    const horizon = new Horizon();
    horizon.clear({ x: 0, y: 100, z: 0 });
    for (const side of [-1, 1]) horizon.raiseAlone(around(x + side * 30.25, -400, 30, 1), 300);
    expect(horizon.hides(around(5 * x, -2000, 5), 50)).toBe(false);
    expect(horizon.hides(around(5 * x + 75, -2000, 5), 50)).toBe(true);
  }
});

test('a tower hides things from its street up, and one on stilts hides nothing', () => {
  const box = (half, minY, maxY) => ({ ...raised(around(0, 0, half), minY, maxY), level: 0 });
  const of = (...boxes) => occludersOf({ boxes, parcels: [around(0, 0, 60)] });
  expect(of(box(15, 8, 200), box(30, 0, 8))).toEqual([raised(around(0, 0, 15), 0, 200)]);
  expect(of(box(15, 8, 200), box(7, 0, 8))).toEqual([]);
});

test('an eye inside a podium sees under its tower, so nothing is hidden', () => {
  const view = viewFrom(new Vector3(0, 4, 25), new Vector3(0, 0, -1));
  const [occlusion, sight] = [new Occlusion(), new Sight()];
  sight.follow(view, view.camera.position, []);
  occlusion.choose([raised(around(0, 0, 15), 0, 200)], sight);
  const beyond = around(0, -400, 20);
  expect(occlusion.from(view).hides(beyond, 30)).toBe(true);
  view.perspective(1.3, 16 / 9, 0);
  expect(occlusion.from(view).hides(beyond, 30)).toBe(false);
});
