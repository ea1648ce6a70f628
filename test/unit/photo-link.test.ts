import { expect, test } from 'vitest';
import { Photo } from '../../src/app/viewing/photo';
import { photoQuery } from '../../src/app/viewing/photo-link';
import { AxisCamera } from '../../src/camera/axis-camera';
import { openGame } from '../support/game';
import { attemptAt, play } from '../support/playing';

function shoot(attempt) {
  const camera = new AxisCamera().copy(attempt.player.figure.pose).dolly(-20);
  const shot = { camera, projection: 'perspective', hour: 12, weather: 'fair', wind: 'weather', drift: 0 };
  return photoQuery(attempt, new Photo(attempt.city, shot), attempt.time);
}

const open = async (query) => (await openGame(query)).frame;

test('a photo’s link keeps the control surfaces, the propeller and the trails', async () => {
  const game = attemptAt({ craft: 'aerobat', assist: 'off', place: { at: { x: 0, y: 900, z: 0 } } });
  play(game, () => ({ pitch: 0.3, roll: 0.5, yaw: -0.4, thrust: 1 }), 2);
  const query = shoot(game);
  const [ours, theirs] = [game.player.figure, (await open(query)).scene.subject.figure];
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

test('a photo’s link keeps every cube of a wreck', async () => {
  const game = attemptAt({ place: { at: { x: 0, y: 90, z: -300 }, pitch: -1 } });
  play(game, ({ player }) => !(player.wreck?.age > 1) && { boost: true });
  const cubesOf = ({ wreck }) =>
    wreck.cubes.map(({ position, quaternion, size }) => [position.toArray(), quaternion.toArray(), size]);
  expect(cubesOf(await open(shoot(game)))).toEqual(cubesOf(game.player));
});

test.each([
  ['camera=0,300,0,0,0,0,1&size=170', /size “170” should be 15 to 110 degrees, so it is 110/],
  ['camera=0,300,0,0,0,0,1&size=5&projection=front', /should be 40 to 2000 metres/],
  ['camera=0,-30,0,0,0,0,1', /under the ground/],
  ['camera=0,300,0,0.7071,0,0,0.7071&projection=orthographic', /under the ground/],
  ['camera=0,300,0,0,0,0,1&wreck=1,2,3', /wreck “1,2,3” was ignored/],
])('%s opens with a notice', async (query, notice) => {
  expect((await open(`?${query}`)).notices).toEqual([expect.stringMatching(notice)]);
});

test('a good photo link of release 0.2.0 opens with none', async () => {
  expect((await open('?camera=0,300,0,0,0,0,1&subject=0,300,-20,0,0,0,1&size=64&clock=3')).notices).toEqual([]);
});
