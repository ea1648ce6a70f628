import { expect, test } from 'vitest';
import { AxisCamera } from '../../src/camera/axis-camera';
import { sense } from '../../src/game/senses';
import { readLink } from '../../src/storage/link';
import { photoQuery, restorePhoto } from '../../src/ui/photo/photo-link';
import { gameOf, play } from '../support/playing';

const shoot = (game) =>
  photoQuery(
    game,
    game.takePhoto({ camera: new AxisCamera().copy(game.pose).dolly(-20), projection: 'perspective', hour: 12 }),
  );

function open(query) {
  const { link, notices } = readLink(query);
  const game = gameOf({ mode: 'free', craft: link.craft });
  return { game, notices: [...notices, ...restorePhoto(game, link, 12)] };
}

test('a photo’s link keeps the control surfaces, the propeller and the trails', () => {
  const game = gameOf({ mode: 'free', craft: 'aerobat', assist: 'off', wish: { at: { x: 0, y: 900, z: 0 } } });
  play(game, () => game.updateAppearance(sense(game).vapour) ?? { pitch: 0.3, roll: 0.5, yaw: -0.4, thrust: 1 }, 2);
  game.updateAppearance(1);
  const query = shoot(game);
  const [ours, theirs] = [game.appearance, open(query).game.appearance];
  expect(ours.surfaces.aileron).toBe(0.5);
  for (const [name, position] of Object.entries(ours.surfaces))
    expect(theirs.surfaces[name], name).toBeCloseTo(position);
  expect(theirs.propeller).toBeCloseTo(ours.propeller);
  expect(ours.marks.length).toBeGreaterThan(20);
  ours.marks.forEach((mark, i) => {
    expect(theirs.marks[i].pose.position.distanceTo(mark.pose.position)).toBeLessThan(0.01);
    expect(theirs.marks[i].pose.u.distanceTo(mark.pose.u)).toBeLessThan(0.003);
    expect(theirs.vapourAt(theirs.marks[i])).toBeCloseTo(ours.vapourAt(mark), 1);
  });
  expect(query.length).toBeLessThan(1800);
});

test('a photo’s link keeps every cube of a wreck', () => {
  const game = gameOf({ mode: 'free', wish: { at: { x: 0, y: 90, z: -300 }, pitch: -1 } });
  play(game, () => !(game.wreck?.age > 1) && { boost: true });
  const cubesOf = ({ wreck }) =>
    wreck.debris.cubes.map(({ position, quaternion, size }) => [position.toArray(), quaternion.toArray(), size]);
  expect(cubesOf(open(shoot(game)).game)).toEqual(cubesOf(game));
});

test.each([
  ['camera=0,300,0,0,0,0,1&size=170', /size “170” should be 15 to 110 degrees, so it is 110/],
  ['camera=0,300,0,0,0,0,1&size=5&projection=front', /should be 40 to 2000 metres/],
  ['camera=0,-30,0,0,0,0,1', /under the ground/],
  ['camera=0,300,0,0.7071,0,0,0.7071&projection=orthographic', /under the ground/],
  ['camera=0,300,0,0,0,0,1&wreck=1,2,3', /wreck “1,2,3” was ignored/],
])('%s opens with a notice', (query, notice) => {
  expect(open(query).notices).toEqual([expect.stringMatching(notice)]);
});

test('a good photo link of release 0.2.0 opens with none', () => {
  expect(open('camera=0,300,0,0,0,0,1&subject=0,300,-20,0,0,0,1&size=64&clock=3').notices).toEqual([]);
});
