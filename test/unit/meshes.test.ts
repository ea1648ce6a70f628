import { Box3, BufferAttribute, Ray, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { TIERS } from '../../src/render/quality';
import { boxMesh } from '../../src/render/tiles/box-mesh';
import { FaceList } from '../../src/render/tiles/face-list';
import { dryPieces } from '../../src/render/tiles/ground-mesh';
import { BOX_RECORD, LEAST_RANGE } from '../../src/render/tiles/tile-data';
import { depthOf, rectsOverlap, widthOf } from '../../src/world/bounds';
import { characterOf } from '../../src/world/character';
import { GRAIN } from '../../src/world/chunk';
import { DEFAULT_CITY } from '../../src/world/name';
import { Random } from '../../src/world/random';
import { generateChunk } from '../../src/world/river/generate';

const city = characterOf(DEFAULT_CITY);
const asBox3 = (b) => new Box3(new Vector3(b.minX, b.minY, b.minZ), new Vector3(b.maxX, b.maxY, b.maxZ));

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
      const list = new FaceList({ position }, records);
      const chosenAt = new Vector3(random.between(-250, 250), random.between(32, 90), random.between(-250, 250));
      list.chooseSeenFrom(chosenAt, 0, TIERS.low.boxRange);
      expect(list.triangles).toBeLessThan((0.75 * position.count) / 2);
      const eye = anyWay().multiplyScalar(29).add(chosenAt).add(centre);
      if (solids.some((solid) => solid.containsPoint(eye))) continue;
      const corners = Array.from(list.mesh.geometry.index.array.subarray(0, 3 * list.triangles), (i) =>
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
