// Flying, cameras and sound over land that is not flat. No test here names a height, so each holds for any relief.
import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { bustleAt } from '../../src/audio/senses';
import { VIEWS } from '../../src/camera/views';
import { Walls } from '../../src/challenges/skim/walls';
import { around, boundsOverlap, holds, middleX, middleZ } from '../../src/world/bounds';
import { City } from '../../src/world/city';
import { LANDS } from '../../src/world/lands';
import { Random } from '../../src/world/random';
import { lander } from '../support/bots';
import { box, distanceToBox, flightFrom, flightOf, fly } from '../support/flying';
import { attemptAt, filming, play } from '../support/playing';

const cities = LANDS.filter((land) => land !== 'river').map((land) => new City('Northlight', land));
const alps = cities.find(({ land }) => land === 'alps');

/** Just these pieces of ground, over the sea. One that `isPool` is a reservoir. */
function landOf(...pieces) {
  const ground = pieces.map((piece) => ({ ...piece, isGround: true }));
  const under = (x, z) => ground.find((piece) => holds(piece, x, z));
  return {
    boxesIn: (bounds) => ground.filter((piece) => boundsOverlap(piece, bounds)),
    groundAt: (x, z) => under(x, z)?.maxY ?? 0,
    isWater: (x, z) => under(x, z)?.isPool ?? !under(x, z),
  };
}

/** 300 m high, with its cliff along x = 0. */
const PLATEAU = box(0, 0, -9000, 9000, 300, 9000);

/** The highest of some places within 3 km of the city. */
function hilltopOf(city) {
  const [random, { x, z }] = [new Random(1), city.geography.downtownNear(0, 0)];
  return Array.from(
    { length: 60 },
    () => new Vector3(x + random.between(-3000, 3000), 0, z + random.between(-3000, 3000)),
  )
    .map((place) => place.setY(city.groundAt(place.x, place.z)))
    .reduce((best, place) => (place.y > best.y ? place : best));
}

function isInGround(city, point) {
  const near = city.geography.groundIn(around(point.x, point.z, 1));
  return point.y < 0 || near.some((piece) => distanceToBox(point, piece) === 0);
}

/** It must leave the ground with runway to spare, and climb away. */
function takeOff(city, { runway }) {
  const at = { x: middleX(runway), y: 0, z: middleZ(runway) };
  const flight = flightOf(attemptAt({ city, craft: 'trainer', start: 'runway', place: { at } }));
  const { pose, velocity } = flight.motion;
  expect(pose.position.y - runway.level).toBeCloseTo(flight.physics.standingHeight, 1);
  let liftOff = 0;
  fly(flight, 60, () => {
    const { airspeed, isOnGround } = flight.instruments;
    if (isOnGround) liftOff = pose.position.x;
    return { thrust: 1, pitch: airspeed < 28 ? 0 : isOnGround ? 0.6 : 0.2 * (2.5 - velocity.y) };
  });
  expect(flight.crashes + flight.touches).toBe(0);
  expect(liftOff).toBeLessThan(runway.maxX - 50);
  expect(pose.position.y - runway.level).toBeGreaterThan(50);
}

describe.each(cities)('in $land', (city) => {
  test('no run at top speed gets into the ground, and no view has its eye there', () => {
    const [random, top] = [new Random(2), hilltopOf(city)];
    let touches = 0;
    for (const view of VIEWS) {
      const place = { at: top.clone().setY(top.y + 60), heading: random.between(0, 6.28), pitch: -0.1 };
      const game = attemptAt({ city, place });
      const film = filming(game, view, 1 / 30);
      for (let frame = 0; frame < 150; frame++) {
        const pitch = game.player.motion.pose.pitch > -0.7 ? -0.6 : 0;
        const { camera } = film({ thrust: 1, boost: true, pitch }, { right: 0, up: Math.sin(frame / 9) });
        expect(isInGround(city, game.player.motion.pose.position), `the craft, in frame ${frame}`).toBe(false);
        expect(isInGround(city, camera.view.camera.position), `the ${view} eye, in frame ${frame}`).toBe(false);
      }
      touches += game.player.touches;
    }
    expect(touches).toBeGreaterThanOrEqual(VIEWS.length - 1);
  });

  test('a start inside a hill is in the air above it', () => {
    const top = hilltopOf(city);
    const { player } = attemptAt({ city, craft: 'trainer', place: { at: top.clone().setY(top.y / 2) } });
    expect(player.motion.pose.position.y).toBeGreaterThan(top.y + 20);
    expect(player.motion.velocity.length()).toBeGreaterThan(40);
  });

  test('the trainer takes off from the airfield', () => takeOff(city, city.geography.airfield(0)));

  test('the trainer lands for gold from the turn to final', () => {
    const { run, challenge } = play(attemptAt({ city, craft: 'trainer', mode: 'landing', course: 5 }), lander, 200);
    expect(run?.result).toBeGreaterThanOrEqual(challenge.medals.gold);
  });

  test('the city hums, and the country does not', () => {
    const heart = city.geography.downtownNear(0, 0);
    const spots = [1, 2, 3, 4, 5].map((i) => ({ x: heart.x + 700 * i, y: 0, z: heart.z + 3500 }));
    expect(bustleAt(city, { ...heart, y: 0 })).toBeGreaterThan(0.5);
    expect(Math.min(...spots.map((spot) => bustleAt(city, spot)))).toBe(0);
  });
});

test('the trainer takes off from the alpine strip', () => takeOff(alps, alps.geography.strip(0)));

test.each(['trainer', 'aerobat'])('the %s lands on the alpine strip for gold', (craft) => {
  const { run, challenge, player } = play(attemptAt({ city: alps, craft, mode: 'landing', course: 6 }), lander, 200);
  expect(run?.result).toBeGreaterThanOrEqual(challenge.medals.gold);
  expect(holds(alps.geography.strip(0).runway, player.motion.pose.position.x, player.motion.pose.position.z)).toBe(
    true,
  );
});

test.each([
  ['ditches in a reservoir', true, 1],
  ['lands on a plateau', false, 0],
])('an aeroplane %s', (_, isPool, crashes) => {
  const world = landOf({ ...PLATEAU, isPool });
  const flight = flightFrom({ craft: 'trainer', world, at: [500, 305, 0], pitch: -2, isLanding: true });
  fly(flight, 4.5, { flaps: 2 / 3 });
  expect(flight.crashes).toBe(crashes);
  expect(flight.arrival === undefined).toBe(isPool);
});

describe('the steady wind', () => {
  const steady = { wind: 12, air: { gusts: 0 } };

  test('is as light on a plateau as at the sea’s level', () => {
    const [low, high] = [2, 300].map((level) => {
      const world = landOf({ ...PLATEAU, maxY: level });
      return flightFrom({ craft: 'trainer', world, at: [500, level + 1, 0], ...steady }).physics.aero.speed;
    });
    expect(high).toBeCloseTo(low, 5);
    expect(high).toBeLessThan(3);
  });

  test('gives no jolt as a cliff’s edge passes close below', () => {
    const flight = flightFrom({ craft: 'trainer', world: landOf(PLATEAU), at: [-40, 306, 0], heading: 90, ...steady });
    const speeds = [];
    fly(flight, 2, { thrust: 1 }, 'auto', () => speeds.push(flight.physics.aero.speed));
    expect(flight.motion.pose.position.x).toBeGreaterThan(20);
    expect(Math.max(...speeds.slice(1).map((speed, i) => Math.abs(speed - speeds[i])))).toBeLessThan(0.1);
  });
});

describe.each([
  ['level ground', landOf(PLATEAU), [500, 304], false],
  ['a slope of steps', landOf(box(0, 0, -900, 16, 300, 900), box(16, 0, -900, 32, 308, 900)), [12, 304], false],
  ['a cliff', landOf(PLATEAU), [-4, 200], true],
])('%s', (_, world, [x, y], isWall) => {
  test(`${isWall ? 'pays' : 'does not pay'} in a skim`, () => {
    const walls = new Walls(world, 1);
    walls.pass(new Vector3(x, y, 0), 1);
    expect(walls.closeness > 0).toBe(isWall);
  });

  test(`is ${isWall ? 'a' : 'no'} near pass`, () => {
    const flight = flightFrom({ world, at: [x, 900, 600] });
    fly(flight, 2, { thrust: 1 });
    flight.motion.pose.position.y = y;
    fly(flight, 0.5, { thrust: 1 });
    expect(flight.nearPass !== undefined).toBe(isWall);
  });
});
