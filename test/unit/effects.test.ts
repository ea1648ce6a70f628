import { Matrix4, Quaternion, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { coverageOf } from '../../src/render/coverage';
import { addMotes, addNearPass } from '../../src/render/effects/streaks';
import { addWash } from '../../src/render/effects/wash';
import { load } from '../../src/render/late';
import { LooseBoxes } from '../../src/render/loose-boxes';
import { Movers } from '../../src/render/movers';
import { pictureOf } from '../../src/render/picture';
import { TIERS } from '../../src/render/quality';
import { Sprites } from '../../src/render/sprites';
import { Uniforms } from '../../src/render/uniforms';
import { box, flightFrom, fly, worldOf } from '../support/flying';
import { openGame } from '../support/game';
import { racerOf } from '../support/racers';

const WALL = box(-30, 0, -900, -5, 200, -200);
const ROOF = box(-50, 0, -900, 50, 96, 0);

/** The colour of each sprite that `add` draws. */
function drawn(add, options = {}) {
  const sprites = new Sprites(new Vector3());
  add({ sprites, eye: new Vector3(), time: 0, night: 0, density: 1, speedEffects: 1, ...options });
  const { data, offset } = sprites.drawn()?.geometry.attributes.colour ?? {};
  return Array.from({ length: sprites.count }, (_, i) =>
    [...data.array.slice(i * data.stride + offset).slice(0, 3)].join(),
  );
}

function flown(world, at, seconds, controls = { boost: true }) {
  const flight = flightFrom({ world, at });
  fly(flight, seconds, controls, 'auto', () => flight.show(1, 1 / 120));
  return flight;
}

test('a loose box has the matrix that three would compose for it', () => {
  const [origin, position, size] = [new Vector3(4096, 0, 0), new Vector3(4100, 20, -7), new Vector3(1, 2, 3)];
  const orientation = new Quaternion(1, -2, 3, 4).normalize();
  const boxes = new LooseBoxes(origin, 1);
  boxes.add({ position, orientation }, size, 0x102030, 1);
  const { elements } = new Matrix4().compose(position.clone().sub(origin), orientation, size);
  const expected = [...elements, 0x10, 0x20, 0x30, 255].map((value) => expect.closeTo(value, 5));
  expect([...boxes.drawn({}).geometry.attributes.colour.data.array]).toEqual(expected);
});

test('motes show at speed, half as many on low, and none at rest or with speed effects off', () => {
  const count = (speed, options) =>
    drawn((batch) => addMotes(batch, { velocity: new Vector3(0, 0, -speed) }, 0), options).length;
  expect(count(110)).toBeGreaterThan(80);
  expect(count(110, { density: TIERS.low.particles }) / count(110)).toBeCloseTo(0.5, 0.8);
  expect([count(0), count(110, { speedEffects: 0 })]).toEqual([0, 0]);
});

test('water throws spray, a roof dust and a scrape sparks, and open air nothing', () => {
  const washOf = (world, at, controls, options) =>
    new Set(drawn((batch) => addWash(batch, flown(world, at, 4, controls), world), options));
  const kinds = [
    washOf({ ...worldOf(), isWater: () => true }, [0, 4, 0]),
    washOf(worldOf(ROOF), [0, 100, 0]),
    washOf(worldOf({ ...WALL, maxZ: 10 }), [0, 100, 0], { boost: true, slide: -0.3 }),
  ];
  expect(kinds.map(({ size }) => size)).toEqual([1, 1, 1]);
  expect(new Set(kinds.flatMap((colours) => [...colours])).size).toBe(3);
  expect(washOf(worldOf(ROOF), [0, 130, 0]).size).toBe(0);
  expect(washOf(worldOf(ROOF), [0, 100, 0], undefined, { speedEffects: 0 }).size).toBe(0);
});

test('the wash follows the craft from open air to over a roof, though every frame on the way was drawn', () => {
  const world = worldOf(ROOF);
  const flight = flightFrom({ world, at: [0, 100, 150] });
  const wash = () => drawn((batch) => addWash(batch, flight, world));
  let steps = 0;
  fly(flight, 4, { boost: true }, 'auto', () => {
    flight.show(1, 1 / 120);
    if (steps++ % 4 === 0) wash();
  });
  const unseenUntilNow = drawn((batch) => addWash(batch, flown(world, [0, 100, 150], 4), world));
  expect(wash()).not.toEqual([]);
  expect(wash()).toEqual(unseenUntilNow);
});

test('a wall that goes by close is one near pass, on its own side, and a far or a slow one is none', () => {
  const passing = (x, controls, seconds = 6) => flown(worldOf(WALL), [x, 100, 0], seconds, controls);
  const { nearPass } = passing(0);
  // The wall begins 200 m on, which boost reaches in 2.6 s.
  expect(nearPass.time).toBeCloseTo(2.6, 1);
  expect(nearPass.side.x).toBeLessThan(-0.9);
  expect(drawn((batch) => addNearPass(batch, passing(0, undefined, 2.7))).length).toBeGreaterThan(5);
  expect(drawn((batch) => addNearPass(batch, passing(0)))).toEqual([]);
  expect(passing(10).nearPass).toBeUndefined();
  expect(passing(0, { thrust: 0.3 }, 14).nearPass).toBeUndefined();
});

test('boost kicks the view wider and lets it back, unless speed effects are off', async () => {
  const kicks = [];
  for (const speedEffects of [1, 0]) {
    const game = await openGame('?at=0,900,0', { saved: { speedEffects } });
    const degrees = () => (2 * Math.atan(1 / game.frame.camera.view.projection.elements[5]) * 180) / Math.PI;
    game.key('Enter');
    const before = degrees();
    game.key('ShiftLeft', 0.2);
    kicks.push(degrees() - before);
  }
  expect(kicks).toEqual([expect.closeTo(6, -0.5), 0]);
});

test('every frame of a race with a crash fits its buffers, and holds only numbers', async () => {
  const game = await openGame('?mode=race', { saved: { view: 'chase' } });
  const [uniforms, origin] = [new Uniforms(), new Vector3()];
  const movers = new Movers(uniforms, origin);
  movers.late = load({ compile() {} }, uniforms, origin);
  game.key('Enter');
  game.pilot = (attempt) => (attempt.isOver ? {} : racerOf('newcomer', 1)(attempt));
  while (game.screen === 'flight') {
    game.run(0.1);
    const picture = pictureOf(game.frame);
    movers.update(
      picture,
      coverageOf(picture.view, TIERS.high, picture.city.geography),
      { atmosphere: {}, tiles: [] },
      0,
    );
    for (const { geometry } of [...movers.solid({}), ...movers.seeThrough({})].filter(Boolean)) {
      const buffer = geometry.attributes.colour.data;
      const used = geometry.instanceCount;
      // A full one has left something out.
      expect(used).toBeLessThan(buffer.count);
      expect(buffer.array.subarray(0, used * buffer.stride).every(Number.isFinite)).toBe(true);
    }
  }
  expect(game.frame.attempt.player.crashes).toBeGreaterThan(0);
}, 30_000);
