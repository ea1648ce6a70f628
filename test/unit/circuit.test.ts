import { MathUtils } from 'three';
import { expect, test } from 'vitest';
import { publicInterface } from '../../src/app/telemetry';
import { characterOf } from '../../src/world/character';
import { DEFAULT_CITY } from '../../src/world/name';
import { nearestAirfield } from '../../src/world/river/airfields';
import { openGame } from '../support/game';

const { clamp, radToDeg } = MathUtils;
const { runway } = nearestAirfield(characterOf(DEFAULT_CITY), 0, 0);
const CENTRELINE = (runway.minZ + runway.maxZ) / 2;
const AIM = runway.minX + 200;

const speedOf = ({ velocity }) => Math.hypot(...velocity);
const headingOf = ({ look }) => radToDeg(Math.atan2(look[0], -look[2]));
const pathOf = (telemetry) => radToDeg(Math.asin(telemetry.velocity[1] / speedOf(telemetry)));

test('the trainer takes off, flies a circuit and lands, by the default keys and mouse alone', async () => {
  const game = await openGame();
  const { telemetry } = publicInterface(
    () => game.frame,
    () => ({}),
  );
  await game.send('chooseCraft', 'trainer');
  await game.send('chooseStart', 'runway');
  game.key('Enter');
  let now = telemetry();
  expect(now).toMatchObject({ craft: 'trainer', aeroplane: { isOnGround: true }, controls: { thrust: 0 } });

  /** A quarter of a second with the mouse this far right and up, and W or S held until the throttle is about there. */
  function hands(right, up, throttle) {
    const length = Math.hypot(right, up);
    const pixels = length < 0.005 ? 0 : (9.8 + 130.2 * Math.min(1, length)) / length;
    game.dispatch('pointermove', { clientX: 320 + right * pixels, clientY: 200 - up * pixels, buttons: 0 });
    const short = throttle - now.controls.thrust;
    const slack = throttle === 0 || throttle === 1 ? 0 : 0.1;
    if (Math.abs(short) > slack) game.key(short > 0 ? 'KeyW' : 'KeyS', 0.25);
    else game.run(0.25);
    now = telemetry();
    expect(now.crashes).toBe(0);
    expect(now.time).toBeLessThan(400);
  }
  const steer = (heading) => clamp((((heading - headingOf(now) + 540) % 360) - 180) / 25, -0.8, 0.8);
  const pull = (path) => clamp((path - pathOf(now)) / 16, -0.5, 0.5);
  const holdHeight = (height) => pull(clamp((height - now.position[1]) / 6, -4, 5));
  const lineUp = () => steer(90 - clamp(0.22 * (now.position[2] - CENTRELINE), -60, 60));

  while (now.position[1] < 20)
    hands(0, now.aeroplane.airspeed > 27 ? (now.aeroplane.isOnGround ? 0.6 : pull(5)) : 0, 1);
  while (now.position[1] < 70) hands(0, pull(5), 1);
  while (now.position[2] > CENTRELINE - 250) hands(steer(0), holdHeight(130), 1);
  while (now.position[0] > AIM - 1800) hands(steer(270), holdHeight(130), 1);
  for (let notch = 0; notch < 2; notch++) game.key('KeyF');
  while (now.position[2] < CENTRELINE - 220) hands(steer(180), holdHeight(105), 0.4);
  while (now.position[1] > 6) {
    const glidePath = (AIM - now.position[0]) * Math.tan(Math.PI / 60);
    hands(
      lineUp(),
      pull(-3 + clamp((glidePath - now.position[1]) / 4, -3, 3)),
      clamp(0.3 + 0.08 * (33 - now.aeroplane.airspeed), 0, 1),
    );
  }
  while (!now.touchdown) hands(0, pull(-1.2), 0);
  game.dispatch('keydown', { code: 'Space', key: ' ' });
  while (speedOf(now) > 0.1) hands(0, 0, 0);

  expect(now.touchdown.score).toBeGreaterThan(70);
  expect(now.aeroplane.flaps).toBeCloseTo(2 / 3);
  expect(Math.abs(now.position[2] - CENTRELINE)).toBeLessThan(20);
  expect(now.position[0]).toBeLessThan(runway.maxX);
});
