import { DataUtils, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { buildPage } from '../../src/render/land/build-page';
import { Clipmap, TEXELS } from '../../src/render/land/clipmap';
import { BORDERED, cellSize, LEVELS, PAGE } from '../../src/render/land/page';
import { levelAt, Pager } from '../../src/render/land/pager';
import { steps } from '../../src/render/land/patch-mesh';
import { BLEND_FROM, choosePatches } from '../../src/render/land/patches';
import { TIERS } from '../../src/render/quality';
import { LEEWAY, Sight } from '../../src/render/sight';
import { City } from '../../src/world/city';
import { Random } from '../../src/world/random';
import { everywhereFrom, viewFrom } from '../support/sights';

const BARE = { colour: 0, rock: 0, forest: 0, fields: 0, town: 0, pool: 0 };

/** A pager over ground of this shape, whose worker answers only when it is told to. */
function rig(heightAt) {
  const [clipmap, waiting] = [new Clipmap(), []];
  const geography = { cellHeight: heightAt, cellCover: () => BARE };
  const pager = new Pager(
    clipmap,
    (address) => new Promise((resolve) => waiting.push(() => resolve(buildPage(geography, address)))),
  );
  async function settle(eye, detail, most = Infinity, home) {
    pager.update(eye, detail, home);
    for (let i = 0; i < most && waiting.length > 0; i++) await waiting.shift()();
    pager.update(eye, detail, home);
  }
  return { clipmap, pager, settle };
}

/** The ground's height and its shade's, as a shader reads them. */
function texelAt({ heights }, level, x, z) {
  const [column, row] = [x, z].map((each) => Math.floor(each / cellSize(level)) & (TEXELS - 1));
  const at = 2 * ((level * TEXELS + row) * TEXELS + column);
  return [...heights.image.data.subarray(at, at + 2)].map(DataUtils.fromHalfFloat);
}

describe.each(Object.values(TIERS))('on $name', ({ land: { cells, patch } }) => {
  const detail = { cells, from: 0, to: 34_000 };
  // Exact in a half float, and different in every cell nearby.
  const heightAt = (x, z, size) => 2 * ((7 * Math.floor(x / size) + 131 * Math.floor(z / size)) & 1023);

  test('at boost with a slow worker, patches tile the land to 30 km, and every cell that is read is the right one', async () => {
    const { clipmap, pager, settle } = rig(heightAt);
    const [eye, random] = [new Vector3(-700, 100, 900), new Random(4)];
    await settle(eye, detail);
    for (let second = 0; second < 24; second++) {
      await settle(eye.add(new Vector3(88, 0, -66)), detail, 20);
      expect([pager.missing, pager.finest]).toEqual([0, 0]);
      const patches = [];
      const outlook = { ...detail, eye, above: 0, finest: 0, sight: everywhereFrom(eye) };
      choosePatches(clipmap, outlook, patch, 3000, (each) => patches.push(each));
      for (let i = 0; i < 40; i++) {
        const distance = 30_000 * random.next() ** 3;
        const { x, z } = new Vector3().setFromCylindricalCoords(distance, random.between(0, 7), 0).add(eye);
        const under = patches.filter((each) =>
          [x - each.x, z - each.z].every((off) => off >= 0 && off < patch * each.size),
        );
        const level = levelAt(distance, cells);
        expect(under).toHaveLength(1);
        // A patch with larger cells than its place is drawn from would not meet its neighbour.
        expect(under[0].size).toBeLessThanOrEqual(cellSize(level));
        for (const read of distance > BLEND_FROM * cells * cellSize(level) ? [level, level + 1] : [level]) {
          expect(texelAt(clipmap, read, x, z)[0]).toBe(heightAt(x, z, cellSize(read)));
        }
      }
    }
  });

  test('every solid within 250 m is drawn at full detail', () => {
    expect(BLEND_FROM * cells * cellSize(0)).toBeGreaterThan(250);
  });
});

describe('behind a ridge', () => {
  // It runs east to west, 1.5 km north of the eye, with a pass in it. Beyond it are lower hills and one far peak.
  const ridge = (x, z) => Math.max(0, 420 - 0.7 * Math.abs(z + 1500)) * Math.min(1, Math.abs(x - 300) / 260);
  const peak = (x, z) => 2600 - 0.8 * Math.hypot(x + 2500, z + 7000);
  const heightAt = (x, z) => Math.max(ridge(x, z), peak(x, z), z < -2200 ? 90 + 80 * Math.sin(x / 400) : 5);
  const [eye, north] = [new Vector3(0, 120, 0), new Vector3(0, 0, -1)];

  async function patchesWith({ cells, patch }, hiding) {
    const { clipmap, settle } = rig(heightAt);
    const detail = { cells, from: 0, to: 12_000 };
    await settle(eye, detail);
    const [sight, patches] = [new Sight(), []];
    sight.follow(viewFrom(eye, north), eye, []);
    choosePatches(clipmap, { ...detail, eye, sight, above: 0, finest: 0, hiding }, patch, 3000, (each) =>
      patches.push(each),
    );
    return patches;
  }

  test.each(Object.values(TIERS))(
    'on $name, land is left out, but none that can be seen within the leeway',
    async ({ land }) => {
      const [all, kept] = [await patchesWith(land), await patchesWith(land, { tunnels: [] })];
      const hidden = all.filter(
        ({ x, z, size }) => !kept.some((each) => each.x === x && each.z === z && each.size === size),
      );
      expect(hidden.length).toBeGreaterThan(10);
      const random = new Random(2);
      const seen = hidden.flatMap(({ x, z, size }) =>
        Array.from({ length: 6 }, () => {
          const from = new Vector3()
            .setFromSphericalCoords(LEEWAY.metres, random.between(0, 2), random.between(0, 7))
            .add(eye);
          const to = new Vector3(x + random.between(0, land.patch * size), 0, z + random.between(0, land.patch * size));
          to.y = heightAt(to.x, to.z);
          const steps = Array.from({ length: 300 }, (_, i) => from.clone().lerp(to, i / 310));
          return steps.some((at) => heightAt(at.x, at.z) > at.y) ? [] : [to];
        }).flat(),
      );
      expect(seen).toEqual([]);
    },
  );

  test('what lies beyond a tunnel is drawn', async () => {
    const tunnel = { minX: -640, maxX: -190, minZ: -2200, maxZ: -800 };
    const beyond = ({ x, z, size }) => x <= -900 && x + 4 * size > -900 && z <= -3300 && z + 4 * size > -3300;
    expect((await patchesWith(TIERS.high.land, { tunnels: [] })).some(beyond)).toBe(false);
    expect((await patchesWith(TIERS.high.land, { tunnels: [tunnel] })).some(beyond)).toBe(true);
  });
});

test('in a climb at boost, as the horizon draws back, the land is never missing', async () => {
  const { pager, settle } = rig(() => 10);
  const detailAt = (height) => ({ cells: 48, from: 0, to: 34_000 + 9 * height });
  await settle(new Vector3(), detailAt(0));
  for (let height = 0; height < 6000; height += 110) {
    pager.update(new Vector3(0, height, 0), detailAt(height));
    expect([height, pager.finest]).toEqual([height, 0]);
    await settle(new Vector3(0, height, 0), detailAt(height), 20);
  }
});

test('a restart from 8 km away finds the land at home whole at once', async () => {
  const { pager, settle } = rig(() => 10);
  const [detail, home] = [{ cells: 24, from: 0, to: 34_000 }, new Vector3(100, 0, 100)];
  await settle(home, detail, Infinity, home);
  await settle(new Vector3(8292, 0, 100), detail, Infinity, home);
  pager.update(home, detail, home);
  expect([pager.missing, pager.finest]).toEqual([0, 0]);
});

test('after a jump the land is drawn coarsely at once, and never from pages of the old place', async () => {
  const { pager, settle } = rig(() => 10);
  const detail = { cells: 24, from: 0, to: 34_000 };
  await settle(new Vector3(), detail);
  const far = new Vector3(3e5, 0, 0);
  await settle(far, detail, 0);
  expect(pager.finest).toBeGreaterThanOrEqual(LEVELS - 1);
  await settle(far, detail, 20);
  expect(pager.finest).toBeGreaterThan(0);
  expect(pager.finest).toBeLessThan(LEVELS - 1);
});

test.each([
  [-0.85, 0.53],
  [0.3, -0.95],
])('a hill 300 m high shades 1,200 m of ground from a light that rises 1 in 4, toward %d, %d', async (east, south) => {
  const toLight = new Vector3(east, 0.25 * Math.hypot(east, south), south).normalize();
  const { clipmap, settle } = rig((x, z) => (Math.hypot(x - 600 * east, z - 600 * south) < 200 ? 304 : 4));
  await settle(new Vector3(), { cells: 64, from: 0, to: 34_000 });
  clipmap.shade(toLight, Infinity);
  const isShaded = (out, aside = 0) =>
    texelAt(clipmap, 0, (400 - out) * east + aside * south, (400 - out) * south - aside * east)[1] > 4;
  expect([100, 500, 1050].map((out) => isShaded(out))).toEqual([true, true, true]);
  expect([isShaded(1300), isShaded(300, 400), isShaded(-500)]).toEqual([false, false, false]);
});

test('the finest page holds the heights of the solid ground', () => {
  const city = new City('Kyoto', 'hills');
  const { heights } = buildPage(city.geography, { level: 0, column: 1, row: -2 });
  const drawn = Array.from({ length: PAGE * PAGE }, (_, i) =>
    Math.max(0, heights[(1 + (i >> 5)) * BORDERED + 1 + (i & 31)]),
  );
  expect(drawn).toEqual(drawn.map((_, i) => city.groundAt(512 + 16 * (i & 31) + 3, -1024 + 16 * (i >> 5) + 12)));
  expect(new Set(drawn).size).toBeGreaterThan(5);
});

test('a patch is watertight: every edge inside it belongs to two triangles', () => {
  const { index, attributes } = steps(4, true);
  const { position } = attributes;
  const edges = new Map();
  for (let i = 0; i < index.count; i++) {
    const ends = [index.getX(i), index.getX(i % 3 === 2 ? i - 2 : i + 1)].sort();
    edges.set(ends.join(), [...(edges.get(ends.join()) ?? []), ends]);
  }
  // What is left open is where four columns meet, which has no width, and the foot of the wall round the patch.
  const hasWidth = ([a, b]) => position.getX(a) !== position.getX(b) || position.getY(a) !== position.getY(b);
  const open = [...edges.values()].filter((uses) => uses.length === 1 && hasWidth(uses[0])).flat(2);
  expect(open).toHaveLength(2 * 16);
  expect(open.every((at) => [position.getZ(at), position.getW(at)].some((cell) => cell < 0 || cell > 3))).toBe(true);
});
