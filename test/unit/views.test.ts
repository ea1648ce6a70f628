import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { mixFor } from '../../src/audio/mix';
import { City } from '../../src/city/city';
import { Random } from '../../src/city/random';
import { NEUTRAL } from '../../src/flight/controls';
import { Director } from '../../src/game/director';
import { hearingOf } from '../../src/game/hearing';
import { sense } from '../../src/game/senses';
import { VIEWS } from '../../src/storage/settings';
import { distanceToBox } from '../support/flying';
import { gameOf, raced } from '../support/playing';

const city = new City('Northlight');
const DT = 1 / 20;

function filming(game, view, director = new Director()) {
  return (controls = {}, look = { right: 0, up: 0 }) => {
    game.advance(DT, { ...NEUTRAL, ...controls });
    director.frame(game, look, sense(game), { view, fieldOfView: 64, speedEffects: 1, shake: 1 }, 16 / 9, DT);
    return director;
  };
}

test.each(VIEWS.flatMap((view) => ['flyer', 'aerobat'].map((craft) => [view, craft])))(
  'in the %s view of the %s through downtown, the eye is never in a box, and one apart keeps the craft in frame and the horizon level',
  (name, craft) => {
    const worst = { gap: Infinity, offCentre: 0, bank: 0 };
    for (let seed = 0; seed < 5; seed++) {
      const random = new Random(seed);
      const game = gameOf({ city, craft, mode: 'free', wish: { at: { x: 0, y: 25 + 20 * seed, z: -450 } } });
      const frame = filming(game, name);
      for (let move = 0; move < 30; move++) {
        const controls = {
          thrust: 0.8,
          [craft === 'flyer' ? 'yaw' : 'roll']: random.between(-1, 1),
          pitch: random.between(-0.5, 0.4),
        };
        const look = { right: random.pick([0, 0, 1]), up: random.pick([0, 0, 1, -1]) };
        for (let i = 0; i < 14; i++) {
          const { camera, matrix } = frame(controls, look).view;
          const boxes = city.boxesIn({
            minX: camera.position.x - 2,
            maxX: camera.position.x + 2,
            minZ: camera.position.z - 2,
            maxZ: camera.position.z + 2,
            minY: 0,
            maxY: 999,
          });
          worst.gap = Math.min(
            worst.gap,
            camera.position.y,
            ...boxes.map((box) => distanceToBox(camera.position, box)),
          );
          if (game.wreck || name === 'cockpit' || name === 'chase') continue;
          const { x, y } = game.pose.position.clone().applyMatrix4(matrix);
          const isAhead = camera.toLocal(game.pose.position.clone().sub(camera.position)).z < 0;
          worst.offCentre = Math.max(worst.offCentre, isAhead ? Math.hypot(x, y) : Infinity);
          worst.bank = Math.max(worst.bank, Math.abs(camera.bank));
        }
      }
    }
    expect(worst.gap).toBeGreaterThan(0.1);
    expect(worst.offCentre).toBeLessThan(0.1);
    expect(worst.bank).toBeLessThan(1e-9);
  },
);

test('a fly-by stands still while the craft passes, and its sound crosses over, swells and drops in pitch', () => {
  const game = gameOf({ city, craft: 'trainer', mode: 'free', wish: { at: { x: 0, y: 900, z: 0 } } });
  const frame = filming(game, 'flyby');
  const frames = Array.from({ length: 70 }, () => {
    const director = frame({ thrust: 0.7 });
    return { eye: director.view.camera.position.clone(), ...mixFor(sense(game), hearingOf(game, director)).trainer };
  });
  const [coming, abeam, going] = [frames[5], frames[44], frames[69]];
  expect(frames.every(({ eye }) => eye.equals(coming.eye))).toBe(true);
  // It stands to the craft's right, and faces west, so the craft comes from its left.
  expect([coming.eye.x > 0, coming.pan < -0.8, going.pan > 0.8]).toEqual([true, true, true]);
  expect(abeam.volume).toBeGreaterThan(2 * Math.max(coming.volume, going.volume));
  expect(coming.rate / going.rate).toBeCloseTo((343 + 55) / (343 - 55), 1);
});

test('an orbit goes all the way round', () => {
  const game = gameOf({ city, mode: 'free', wish: { at: { x: 0, y: 900, z: 0 } } });
  const frame = filming(game, 'orbit');
  const sides = Array.from({ length: 440 }, () => new Vector3().copy(frame().view.camera.position)).map(
    ({ x, z }) => `${x > 0}${z > 0}`,
  );
  expect(new Set(sides).size).toBe(4);
});

test('a replay and the tour cut between all four views by themselves, unless one is chosen', () => {
  const replayed = raced({ city });
  replayed.watch(replayed.contest.run);
  const seen = (game, director) => {
    const frame = filming(game, 'cockpit', director);
    return [...new Set(Array.from({ length: 600 }, () => frame().chosen))].sort();
  };
  expect(seen(replayed)).toEqual(VIEWS.toSorted());
  expect(seen(gameOf({ city, mode: 'tour' }))).toEqual(VIEWS.toSorted());
  expect(seen(gameOf({ city, mode: 'tour' }), new Director('orbit'))).toEqual(['orbit']);
});
