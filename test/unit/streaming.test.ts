import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { TIERS, viewDistanceAt } from '../../src/render/quality';
import { Streamer } from '../../src/render/tiles/streamer';
import { Tile } from '../../src/render/tiles/tile';
import { LEAST_RANGE, tileWidth } from '../../src/render/tiles/tile-data';
import { holds } from '../../src/world/bounds';

const NORTH = new Vector3(0, 0, -1);

/** A streamer whose worker answers, with empty tiles, only when it is told to. */
function rig(tier) {
  const [orders, waiting] = [[], []];
  const empty = { boxes: { vertices: {}, records: new Float32Array() }, meshes: {}, height: 0 };
  const streamer = new Streamer(tier, (order) => {
    orders.push(order);
    return new Promise((resolve) => waiting.push(() => resolve(empty)));
  });
  async function answer(most = Infinity) {
    for (let i = 0; i < most && waiting.length > 0; i++) await waiting.shift()();
  }
  async function settle(eye, to = tier) {
    streamer.update(eye, NORTH, to);
    await answer();
    streamer.update(eye, NORTH, to);
  }
  return { streamer, orders, answer, settle };
}

/** The tiles shown under each of some points around the eye, out to the view distance. */
function tilesUnder({ shown }, eye, tier) {
  return [0, 0.1, 0.3, 0.6, 0.97].flatMap((share) =>
    Array.from({ length: 12 }, (_, i) => {
      const point = new Vector3().setFromCylindricalCoords(share * viewDistanceAt(tier, eye.y), i / 2, 0).add(eye);
      return shown.filter(({ order: { level, column, row } }) => {
        const width = tileWidth(level);
        return Math.floor(point.x / width) === column && Math.floor(point.z / width) === row;
      });
    }),
  );
}

test.each([
  ['low', 1500],
  ['high', 6000],
])('on %s, the city is built out to %d m in every direction', async (name, metres) => {
  const { streamer, settle } = rig(TIERS[name]);
  const eye = new Vector3(0, 2, 0);
  await settle(eye);
  for (let bearing = 0; bearing < 2 * Math.PI; bearing += 0.1) {
    const point = new Vector3().setFromCylindricalCoords(metres - 1, bearing, 0);
    const covers = ({ order: { level, column, row } }) =>
      Math.floor(point.x / tileWidth(level)) === column && Math.floor(point.z / tileWidth(level)) === row;
    expect(streamer.shown.some(covers), `at a bearing of ${bearing.toFixed(1)} rad`).toBe(true);
  }
});

test('tiles ahead are ordered before those behind, and far ones are coarser', async () => {
  const { orders, settle } = rig(TIERS.high);
  await settle(new Vector3(0, 100, 0));
  const placeOf = (column, row) =>
    orders.findIndex((order) => order.level === 0 && order.column === column && order.row === row);
  expect(placeOf(0, -2)).toBeGreaterThan(0);
  expect(placeOf(0, -2)).toBeLessThan(placeOf(0, 1));
  expect(new Set(orders.map((order) => order.level)).size).toBeGreaterThan(2);
});

test('the first picture is whole long before the city behind the eye is built', async () => {
  const { streamer, orders, answer } = rig(TIERS.high);
  const eye = new Vector3(100, 100, 100);
  streamer.update(eye, NORTH, TIERS.high);
  while (streamer.pendingAhead > 0) {
    await answer(1);
    streamer.update(eye, NORTH, TIERS.high);
  }
  const first = orders.length;
  const points = [-1, -0.5, 0, 0.5, 1].flatMap((bearing) =>
    [300, 2000, 6400].map((away) => new Vector3().setFromCylindricalCoords(away, Math.PI + bearing, 0).add(eye)),
  );
  expect(points.filter((point) => !streamer.shown.some(({ bounds }) => holds(bounds, point.x, point.z)))).toEqual([]);
  await answer();
  expect(first).toBeLessThan(0.7 * orders.length);
});

test.each(Object.values(TIERS))(
  'on $name, boosting and climbing with a slow worker leaves no hole and no overlap',
  async (tier) => {
    const { streamer, answer, settle } = rig(tier);
    const eye = new Vector3(100, 60, 0);
    await settle(eye);
    for (let step = 0; step < 400; step++) {
      streamer.update(eye.add(new Vector3(7, step < 200 ? 0 : 3, -20)), NORTH, tier);
      await answer(2);
      expect(streamer.pendingChunks).toBe(0);
      expect(tilesUnder(streamer, eye, tier).filter((tiles) => tiles.length !== 1)).toEqual([]);
      // A tile leaves out only boxes that have shrunk away from where the eye is, so swapping it pops nothing.
      for (const tile of streamer.shown.filter((tile) => tile.order.smallest > 0)) {
        expect(tile.distanceTo(eye)).toBeGreaterThanOrEqual(LEAST_RANGE + tile.order.smallest * tier.boxRange);
      }
    }
  },
);

test('a change of tier keeps the old tiles until the new ones are there', async () => {
  const { streamer, answer, settle } = rig(TIERS.high);
  const eye = new Vector3(0, 100, 0);
  await settle(eye);
  for (let step = 0; step < 80; step++) {
    streamer.update(eye, NORTH, TIERS.low);
    expect(streamer.pendingChunks).toBe(0);
    await answer(1);
  }
});

test('an hour of straight flight frees what falls behind', async ({ onTestFinished }) => {
  const { streamer, orders, settle } = rig(TIERS.high);
  const { free } = Tile.prototype;
  let freed = 0;
  Tile.prototype.free = function () {
    freed++;
    free.call(this);
  };
  onTestFinished(() => Object.assign(Tile.prototype, { free }));
  const alive = [];
  for (let second = 0; second < 3600; second += 2) {
    await settle(new Vector3(0, 100, -110 * second));
    alive.push(orders.length - freed);
    expect(streamer.shown.some((tile) => tile.isFreed)).toBe(false);
  }
  expect(Math.max(...alive.slice(-300))).toBeLessThanOrEqual(Math.max(...alive.slice(0, 300)) + 4);
  expect(orders.length).toBeGreaterThan(5000);
});
