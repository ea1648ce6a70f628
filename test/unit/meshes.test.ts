import { Box3, BufferAttribute, Ray, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { TIERS } from '../../src/render/quality';
import { LEEWAY, Sight } from '../../src/render/sight';
import { boxMesh } from '../../src/render/tiles/box-mesh';
import { FaceList } from '../../src/render/tiles/face-list';
import { dryPieces } from '../../src/render/tiles/ground-mesh';
import { BOX_RECORD, LEAST_RANGE } from '../../src/render/tiles/tile-data';
import { around, depthOf, raised, rectsOverlap, widthOf } from '../../src/world/bounds';
import { characterOf } from '../../src/world/character';
import { GRAIN } from '../../src/world/chunk';
import { DEFAULT_CITY } from '../../src/world/name';
import { Random } from '../../src/world/random';
import { generateChunk } from '../../src/world/river/generate';
import { everywhereFrom, viewFrom } from '../support/sights';

const city = characterOf(DEFAULT_CITY);
const asBox3 = (b) => new Box3(new Vector3(b.minX, b.minY, b.minZ), new Vector3(b.maxX, b.maxY, b.maxZ));
/** As `low` draws a small picture, which leaves out the most. */
const LOW = { box: TIERS.low.boxRange, close: Infinity, far: Infinity, sharpness: 300 };

const indexOf = (details) =>
  details.flatMap((runs) => {
    const { index, drawRange } = runs?.mesh.geometry ?? {};
    return runs ? [...index.array.subarray(drawRange.start, drawRange.start + drawRange.count)] : [];
  });

test('of a far tile at the edge of the picture, about a third is drawn, and every face that fills a pixel is among it', () => {
  const centre = new Vector3(512, 0, -1536);
  const chunks = [0, 1, 2, 3].map((i) => generateChunk(city, i & 1, (i >> 1) - 4));
  const { vertices, records } = boxMesh(chunks, centre, 0);
  const position = new BufferAttribute(vertices.position, 4);
  const list = new FaceList({ position }, records, raised(around(centre.x, centre.z, 544), 0, 720));
  const ranges = { box: 1e6, close: 420, far: 1300, sharpness: 470 };
  const [sight, random] = [new Sight(), new Random(3)];
  const [eye, way] = [new Vector3(0, 160, 0), new Vector3(1, -0.1, -0.45)];
  let [kept, filling] = [0, 0];
  for (let step = 0; step < 12; step++) {
    // It turns and moves by a little under the leeway in every other step.
    const view = viewFrom(eye, way);
    if (sight.follow(view, eye, [])) kept = new Set(indexOf(list.seenBy(sight, 6500, ranges)));
    expect(kept.size).toBeLessThan(0.4 * position.count);
    const { matrix } = view;
    for (let first = 0; first < position.count; first += 4) {
      const [a, b, c] = [0, 1, 2].map((i) =>
        new Vector3()
          .fromBufferAttribute(position, first + i)
          .multiplyScalar(GRAIN)
          .add(centre)
          .applyMatrix4(matrix),
      );
      const pixels = ((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) * 640 * 360;
      // A lens stretches what is at its edge, by up to five times in area.
      if (pixels < 5 || Math.max(Math.abs(a.x), Math.abs(a.y), Math.abs(a.z)) > 1) continue;
      filling++;
      if (!kept.has(first)) expect.fail(`In step ${step}, a face of ${pixels.toFixed(1)} pixels is left out.`);
    }
    eye.add(new Vector3().setFromSphericalCoords(0.95 * LEEWAY.metres, random.between(0, 3), random.between(0, 7)));
    way.applyAxisAngle(new Vector3(0, 1, 0), 0.95 * LEEWAY.radians);
  }
  expect(filling).toBeGreaterThan(1000);
});

test.each([
  ['downtown', -1, -1],
  ['the river', 1, 0],
  ['the harbour', 3, 0],
  ['the old town', 0, 1],
])(
  'in %s, every solid in sight is drawn where it is, even on low, from anywhere within the slack',
  (_, column, row) => {
    const chunk = generateChunk(city, column, row);
    const centre = new Vector3(512 * column + 256, 0, 512 * row + 256);
    const { vertices, records } = boxMesh([chunk], centre, 0);
    const position = new BufferAttribute(vertices.position, 4);
    const solids = chunk.boxes.map(asBox3);
    const random = new Random(10);
    const anyWay = () => new Vector3(random.between(-1, 1), random.between(-1, 0.4), random.between(-1, 1)).normalize();
    let hits = 0;
    for (let place = 0; place < 12; place++) {
      const list = new FaceList({ position }, records, raised(around(centre.x, centre.z, 288), 0, 720));
      const chosenAt = new Vector3(random.between(-250, 250), random.between(32, 90), random.between(-250, 250));
      const index = indexOf(list.seenBy(everywhereFrom(chosenAt.clone().add(centre)), 2000, LOW));
      expect(index.length / 3).toBeLessThan((0.75 * position.count) / 2);
      const eye = anyWay().multiplyScalar(29).add(chosenAt).add(centre);
      if (solids.some((solid) => solid.containsPoint(eye))) continue;
      const corners = index.map((i) =>
        new Vector3().fromBufferAttribute(position, i).multiplyScalar(GRAIN).add(centre),
      );
      for (let i = 0; i < 40; i++) {
        const ray = new Ray(eye, anyWay());
        const distanceOf = (point) => (point && point.y > 0 ? point.distanceTo(eye) : Infinity);
        const solid = Math.min(...solids.map((box) => distanceOf(ray.intersectBox(box, new Vector3()))));
        if (solid > 0.8 * LEAST_RANGE) continue;
        let drawn = Infinity;
        for (let c = 0; c < corners.length; c += 3) {
          drawn = Math.min(
            drawn,
            distanceOf(ray.intersectTriangle(corners[c], corners[c + 1], corners[c + 2], true, new Vector3())),
          );
        }
        expect(drawn).toBeCloseTo(solid, 6);
        hits++;
      }
    }
    expect(hits).toBeGreaterThan(8);
  },
);

test('land and water share a chunk with no overlap and no gap', () => {
  const { parcels, water } = generateChunk(city, 1, 0);
  const land = parcels.flatMap((parcel) => dryPieces(parcel, water));
  expect(water.length).toBeGreaterThan(8);
  expect([...land, ...water].reduce((area, rect) => area + widthOf(rect) * depthOf(rect), 0)).toBe(512 * 512);
  expect(land.some((piece) => water.some((reach) => rectsOverlap(piece, reach)))).toBe(false);
});

test.each([DEFAULT_CITY, 'one', 'two', 'three'])(
  'in %s no two unlike faces share a plane in the open, so nothing z-fights',
  (name) => {
    const fights = [];
    for (let i = 0; i < 99; i++) {
      const { boxes } = generateChunk(characterOf(name), (i % 9) - 4, Math.floor(i / 9) - 5);
      const solids = boxes.map(asBox3);
      for (const [end, outward] of [
        ['min', -0.01],
        ['max', 0.01],
      ]) {
        for (const axis of ['x', 'y', 'z']) {
          const planes = new Map();
          solids.forEach((solid, a) => {
            const level = solid[end][axis];
            if (axis === 'y' && level === 0) return;
            for (const b of planes.get(level) ?? []) {
              const overlap = solid.clone().intersect(solids[b]);
              const isPlain = (skin) => skin.wall === 'plain' && (skin.roof === 'bare' || axis !== 'y');
              const looksAlike =
                isPlain(boxes[a].skin) && isPlain(boxes[b].skin) && boxes[a].skin.colour === boxes[b].skin.colour;
              if (looksAlike || Math.min(...overlap.getSize(new Vector3())) === 0) continue;
              const outside = overlap.getCenter(new Vector3());
              outside[axis] = level + outward;
              if (!solids.some((other) => other.containsPoint(outside)))
                fights.push(
                  `${end} ${axis}: ${[a, b].map((k) => `${boxes[k].skin.wall} ${solids[k].getSize(new Vector3()).toArray()} at ${solids[k].min.toArray()}`).join(' and ')}`,
                );
            }
            planes.set(level, [...(planes.get(level) ?? []), a]);
          });
        }
      }
    }
    expect(fights).toEqual([]);
  },
);

test('a column is drawn as far off as the pod that it holds up', () => {
  const boxOf = (half, minY, maxY, wall) => ({
    ...{ minX: -half, minY, minZ: -half, maxX: half, maxY, maxZ: half },
    ...{ level: 0, skin: { wall, roof: 'bare', colour: 0, variant: 0 } },
  });
  const sizesOf = (...boxes) => {
    const { records } = boxMesh([{ boxes, parcels: [] }], new Vector3(), 0);
    return boxes.map((_, i) => records[i * BOX_RECORD.length + BOX_RECORD.size]);
  };
  const [column, pod] = [boxOf(2, 0, 200, 'plain'), boxOf(28, 204, 232, 'curtain')];
  expect(sizesOf(column)[0]).toBeLessThan(sizesOf(pod)[0] / 2);
  expect(sizesOf(column, pod)).toEqual([...sizesOf(pod), ...sizesOf(pod)]);
});
