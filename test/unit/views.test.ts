import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { Director } from '../../src/app/viewing/director';
import { hearingOf } from '../../src/audio/hearing';
import { mixFor } from '../../src/audio/mix';
import { sense } from '../../src/audio/senses';
import { VIEWS } from '../../src/camera/views';
import { Replay } from '../../src/challenges/replay';
import { City } from '../../src/world/city';
import { Random } from '../../src/world/random';
import { distanceToBox } from '../support/flying';
import { attemptAt, filming, raced } from '../support/playing';

const city = new City('Northlight');
const DT = 1 / 20;

test.each(VIEWS.flatMap((view) => ['flyer', 'aerobat'].map((craft) => [view, craft])))(
  'in the %s view of the %s through downtown, the eye is never in a box, and one apart keeps the craft in frame and the horizon level',
  (name, craft) => {
    const worst = { gap: Infinity, offCentre: 0, bank: 0 };
    for (let seed = 0; seed < 5; seed++) {
      const random = new Random(seed);
      const game = attemptAt({ city, craft, mode: 'free', place: { at: { x: 0, y: 25 + 20 * seed, z: -450 } } });
      const frame = filming(game, name, DT);
      for (let move = 0; move < 30; move++) {
        const controls = {
          thrust: 0.8,
          [craft === 'flyer' ? 'yaw' : 'roll']: random.between(-1, 1),
          pitch: random.between(-0.5, 0.4),
        };
        const look = { right: random.pick([0, 0, 1]), up: random.pick([0, 0, 1, -1]) };
        for (let i = 0; i < 14; i++) {
          const { camera, matrix } = frame(controls, look).camera.view;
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
          if (game.player.wreck || name === 'cockpit' || name === 'chase') continue;
          const { x, y } = game.player.figure.pose.position.clone().applyMatrix4(matrix);
          const isAhead = camera.toLocal(game.player.figure.pose.position.clone().sub(camera.position)).z < 0;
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
  const game = attemptAt({ city, craft: 'trainer', mode: 'free', place: { at: { x: 0, y: 900, z: 0 } } });
  const frame = filming(game, 'flyby', DT);
  const frames = Array.from({ length: 70 }, () => {
    const shown = frame({ thrust: 0.7 });
    return { eye: shown.camera.view.camera.position.clone(), ...mixFor(sense(shown), hearingOf(shown)).engine };
  });
  const [coming, abeam, going] = [frames[5], frames[44], frames[69]];
  expect(frames.every(({ eye }) => eye.equals(coming.eye))).toBe(true);
  // It stands to the craft's right, and faces west, so the craft comes from its left.
  expect(coming.eye.x).toBeGreaterThan(0);
  expect(coming.pan).toBeLessThan(-0.8);
  expect(going.pan).toBeGreaterThan(0.8);
  expect(abeam.volume).toBeGreaterThan(2 * Math.max(coming.volume, going.volume));
  expect(coming.rate / going.rate).toBeCloseTo((343 + 55) / (343 - 55), 1);
});

test('an orbit goes all the way round', () => {
  const game = attemptAt({ city, mode: 'free', place: { at: { x: 0, y: 900, z: 0 } } });
  const frame = filming(game, 'orbit', DT);
  const sides = Array.from({ length: 440 }, () => new Vector3().copy(frame().camera.view.camera.position)).map(
    ({ x, z }) => `${x > 0}${z > 0}`,
  );
  expect(new Set(sides).size).toBe(4);
});

test('a replay and the tour cut between all four views by themselves, unless one is chosen', () => {
  const replayed = new Replay(raced({ city }).run, city);
  const seen = (game, director) => {
    const frame = filming(game, 'cockpit', DT, director);
    return [...new Set(Array.from({ length: 600 }, () => frame().camera.chosen))].sort();
  };
  expect(seen(replayed)).toEqual(VIEWS.toSorted());
  expect(seen(attemptAt({ city, mode: 'tour' }))).toEqual(VIEWS.toSorted());
  expect(seen(attemptAt({ city, mode: 'tour' }), new Director('orbit'))).toEqual(['orbit']);
});
