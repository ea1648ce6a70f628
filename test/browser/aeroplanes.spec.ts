import { MathUtils } from 'three';
import { nearestAirfield } from '../../src/world/airfields';
import { characterOf } from '../../src/world/character';
import { DEFAULT_CITY } from '../../src/world/name';
import { degrees, difference, expect, headingOf, speedOf, test } from './player';

const { clamp } = MathUtils;
const { runway } = nearestAirfield(characterOf(DEFAULT_CITY), 0, 0);
const CENTRELINE = (runway.minZ + runway.maxZ) / 2;
const AIM = runway.minX + 200;

const bankOf = ({ right, up }) => degrees(Math.atan2(-right[1], up[1]));
const pathOf = (telemetry) => degrees(Math.asin(telemetry.velocity[1] / speedOf(telemetry)));

test('the trainer takes off, flies a circuit and lands, by the default keys and mouse alone', async ({
  player,
  page,
}) => {
  await player.open();
  for (const name of ['Trainer', 'Runway']) {
    const { x, y } = await page.getByRole('button', { name }).boundingBox();
    await page.mouse.click(x + 9, y + 9);
    await player.run();
  }
  await player.press('Enter');
  await player.settle();
  let now = await player.run();
  expect(now).toMatchObject({ craft: 'trainer', aeroplane: { isOnGround: true }, controls: { thrust: 0 } });

  /** A quarter of a second with the mouse this far right and up, and W or S held until the throttle is about there. */
  async function hands(right, up, throttle) {
    const length = Math.hypot(right, up);
    const pixels = length < 0.005 ? 0 : (9.8 + 130.2 * Math.min(1, length)) / length;
    await page.mouse.move(320 + right * pixels, 200 - up * pixels);
    const short = throttle - now.controls.thrust;
    const key =
      short > 0.1 || (throttle === 1 && short > 0)
        ? 'w'
        : short < -0.1 || (throttle === 0 && short < 0)
          ? 's'
          : undefined;
    now = key ? await player.hold(key, 0.25) : await player.run(0.25);
    expect(now.crashes).toBe(0);
    expect(now.time).toBeLessThan(400);
  }
  const steer = (heading) => clamp((((heading - headingOf(now) + 540) % 360) - 180) / 25, -0.8, 0.8);
  const pull = (path) => clamp((path - pathOf(now)) / 16, -0.5, 0.5);
  const holdHeight = (height) => pull(clamp((height - now.position[1]) / 6, -4, 5));
  const lineUp = () => steer(90 - clamp(0.22 * (now.position[2] - CENTRELINE), -60, 60));

  while (now.position[1] < 20)
    await hands(0, now.aeroplane.airspeed > 27 ? (now.aeroplane.isOnGround ? 0.6 : pull(5)) : 0, 1);
  while (now.position[1] < 70) await hands(0, pull(5), 1);
  while (now.position[2] > CENTRELINE - 250) await hands(steer(0), holdHeight(130), 1);
  while (now.position[0] > AIM - 1800) await hands(steer(270), holdHeight(130), 1);
  for (let notch = 0; notch < 2; notch++) await player.press('f');
  while (now.position[2] < CENTRELINE - 220) await hands(steer(180), holdHeight(105), 0.4);
  while (now.position[1] > 6) {
    const glidePath = (AIM - now.position[0]) * Math.tan(Math.PI / 60);
    await hands(
      lineUp(),
      pull(-3 + clamp((glidePath - now.position[1]) / 4, -3, 3)),
      clamp(0.3 + 0.08 * (33 - now.aeroplane.airspeed), 0, 1),
    );
    if (Math.abs(now.position[1] - 20) < 0.4) await expect(page.locator('.glide')).toHaveText('On slope');
  }
  while (!now.touchdown) await hands(0, pull(-1.2), 0);
  await expect(page.locator('.grade')).toContainText('landing');
  await page.keyboard.down('Space');
  while (speedOf(now) > 0.1) await hands(0, 0, 0);

  expect(now.touchdown.score).toBeGreaterThan(70);
  expect(now.aeroplane.flaps).toBeCloseTo(2 / 3);
  expect(Math.abs(now.position[2] - CENTRELINE)).toBeLessThan(20);
  expect(now.position[0]).toBeLessThan(runway.maxX);
});

test('the aerobat loops and rolls by pad, seen from the chase view @draws', async ({ player }) => {
  await player.open('craft=aerobat&assist=off&at=0,900,0');
  await player.plug(0);
  await player.tap('A');
  const cockpit = await player.picture();
  expect((await player.tap('Y')).view).toBe('chase');
  const { data } = await player.picture();
  expect(difference(cockpit, { data })).toBeGreaterThan(0.05);
  expect(data.filter((red, i) => i % 4 === 0 && red > 120 && red > 2 * data[i + 1]).length).toBeGreaterThan(300);

  await player.pad({ RT: 1 });
  await player.run(4);
  await player.pad({ RT: 0, axes: [0, 0.5, 0, 0] });
  const marks = {
    up: ({ look }) => look[1] > 0.95,
    inverted: ({ up }) => up[1] < -0.95,
    down: ({ look }) => look[1] < -0.95,
    level: ({ look }) => look[1] > 0,
  };
  let now = await player.run();
  for (const [name, isThere] of Object.entries(marks)) {
    while (!isThere(now)) {
      now = await player.run(0.25);
      expect(Math.abs(now.right[0] - 1), name).toBeLessThan(0.01);
      expect(now.time, name).toBeLessThan(30);
    }
  }
  expect(now.controls.thrust).toBe(1);

  await player.pad({ axes: [1, 0, 0, 0] });
  let rolled = 0;
  for (let tenth = 0; tenth < 13; tenth++) {
    const before = bankOf(now);
    now = await player.run(0.1);
    rolled += (bankOf(now) - before + 360) % 360;
  }
  expect(rolled).toBeGreaterThan(360);
  expect(now.look[2]).toBeLessThan(-0.9);
  expect(now.crashes).toBe(0);
});

test('with no assist, keys ramp, the levers stay put, and a stall is shown as well as sounded', async ({
  player,
  page,
}) => {
  await player.start('craft=trainer&assist=off&at=0,900,0');
  const { controls, position } = await player.run(3);
  expect(position[1]).toEqual(expect.closeTo(900, 0));
  expect(controls.thrust).toBeGreaterThan(0.4);
  expect((await player.hold('ArrowRight', 0.25)).controls.roll).toBeCloseTo(0.4);
  await player.hold('x', 1);
  await player.hold('s', 2);
  for (const key of 'ffg') await player.press(key);
  expect(await player.run(1)).toMatchObject({
    controls: { thrust: 0, roll: 0 },
    aeroplane: { flaps: 1 / 3, trim: expect.closeTo(0.3) },
  });
  await expect(page.locator('.warning')).toBeEmpty();
  await player.hold('ArrowUp', 3);
  await expect(page.locator('.warning')).toHaveText('Stall');
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('flaps, trim, brakes and the view have buttons', async ({ player, page }) => {
    await player.open('craft=trainer&assist=off&start=runway');
    await player.click('Fly');
    const session = await page.context().newCDPSession(page);
    const hold = async (name) => {
      const { x, y } = await page.getByRole('button', { name }).boundingBox();
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 20, y: y + 20 }] });
      const telemetry = await player.run(0.5);
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      return telemetry;
    };
    expect((await hold('Brake')).aeroplane.brake).toBe(1);
    expect((await hold('Flaps ↓')).aeroplane).toMatchObject({ flaps: 1 / 3, brake: 0 });
    expect((await hold('Trim ↑')).aeroplane.trim).toBeCloseTo(0.15);
    expect((await hold('View')).view).toBe('chase');
  });
});
