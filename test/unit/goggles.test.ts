import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { publicInterface } from '../../src/app/telemetry';
import { onScreen } from '../../src/ui/hud/drawing';
import { openGame } from '../support/game';

async function inAcro(height) {
  const game = await openGame(`?craft=quad&assist=off&at=0,${height},-300`);
  game.key('Enter');
  return game;
}

test('a start in acro stays as low as it was asked for', async () => {
  const { frame } = await inAcro(8);
  expect(frame.attempt.player.motion.pose.position.y).toBeCloseTo(8, 0);
});

test('the telemetry’s spin has the signs of the controls', async () => {
  for (const [key, axis] of Object.entries({ KeyD: 'roll', KeyS: 'pitch', KeyE: 'yaw' })) {
    const game = await inAcro(900);
    game.key(key, 0.5);
    const { quad } = publicInterface(() => game.frame, Object).telemetry();
    expect(quad.spin[axis], axis).toBeGreaterThan(50);
  }
});

test('a marker lies where the tilted wide lens draws its place', async () => {
  const game = await inAcro(900);
  game.key('KeyD', 0.3);
  const { view } = game.frame.camera;
  const place = new Vector3(25, 915, -400);
  const drawn = place.clone().applyMatrix4(view.camera.viewMatrix()).applyMatrix4(view.projection);
  const [scaleX, , , , , scaleY] = view.projection.elements;
  const marked = onScreen(place, view);
  expect(marked.toArray()).toEqual(
    [(500 * drawn.x * scaleY) / scaleX, -500 * drawn.y].map((x) => expect.closeTo(x, 3)),
  );
});
