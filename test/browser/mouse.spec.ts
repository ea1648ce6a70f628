import { difference, expect, headingOf, speedOf, test } from './player';

/** In the 640×400 window: full deflection at 70% of the way to the nearest edge, and a dead zone of 7% of that. */
const CENTRE = [320, 200];
const REACH = 140;
const DEAD_ZONE = 9.8;

function point(page, right, up) {
  return page.mouse.move(CENTRE[0] + right, CENTRE[1] - up);
}

test('the nose turns toward the pointer, and not at all from the centre @draws', async ({ player, page }) => {
  await player.start();
  const before = await player.picture();
  await point(page, 6, -6);
  expect((await player.run(1.5)).look).toEqual([0, 0, -1]);
  await point(page, 300, 0);
  expect((await player.run(0.5)).controls).toMatchObject({ yaw: 1, pitch: 0 });
  await point(page, -120, 160);
  const { controls, look } = await player.run(0.5);
  expect(controls.yaw).toEqual(expect.closeTo(-0.6));
  expect(controls.pitch).toEqual(expect.closeTo(0.8));
  expect(look[1]).toBeGreaterThan(0.3);
  expect(difference(before, await player.picture())).toBeGreaterThan(0.3);

  // The steering vector's tip lies on the limit, in the pointer's direction.
  const tipFrom = async (right, up) => {
    const { x, y, width, height } = await page.locator('.steering circle').boundingBox();
    return Math.hypot(x + width / 2 - (320 + right * REACH), y + height / 2 - (200 - up * REACH));
  };
  expect(await tipFrom(-0.6, 0.8)).toBeLessThan(1);
  // It follows in the very next frame, which is too soon for the HUD's figures.
  await point(page, 300, 0);
  await player.run(1 / 60);
  expect(await tipFrom(1, 0)).toBeLessThan(1);
});

test('in one flight, the mouse steers, boosts and looks', async ({ player, page }) => {
  await player.start();
  await test.step('half the offset past the dead zone gives half the turn rate', async () => {
    const rateAt = async (share) => {
      await point(page, DEAD_ZONE + share * (REACH - DEAD_ZONE), 0);
      const from = headingOf(await player.run(2));
      return (headingOf(await player.run(1)) - from + 360) % 360;
    };
    expect(await rateAt(1)).toBeCloseTo(90, 0);
    expect(await rateAt(0.5)).toBeCloseTo(45, 0);
  });

  await test.step('the left button boosts', async () => {
    await player.restart();
    await point(page, 0, 0);
    await page.mouse.down();
    expect(speedOf(await player.run(4))).toBeGreaterThan(105);
    await page.mouse.up();
    expect(speedOf(await player.run(3))).toBeLessThan(5);
  });

  await test.step('when the pointer leaves the window, steering eases to neutral within 1 s', async () => {
    await player.restart();
    await point(page, 300, 0);
    expect((await player.run(1.5)).controls.yaw).toBe(1);
    await point(page, 400, 0);
    const easing = (await player.run(0.2)).controls.yaw;
    expect(easing).toBeGreaterThan(0.2);
    expect(easing).toBeLessThan(0.95);
    expect((await player.run(0.8)).controls.yaw).toBe(0);
  });

  await test.step('with the right button held, the mouse turns the head and not the craft', async () => {
    await player.restart();
    await point(page, 0, 0);
    await player.run(1);
    await page.mouse.down({ button: 'right' });
    await point(page, DEAD_ZONE + (REACH - DEAD_ZONE) * (90 / 140), 0);
    const { look, viewMatrix } = await player.run(1.5);
    // The view matrix's third row is the way that the eye looks, reversed.
    expect(look).toEqual([0, 0, -1]);
    expect(-viewMatrix[2]).toEqual(expect.closeTo(1));
    await point(page, 0, 0);
    await page.mouse.up({ button: 'right' });
    expect((await player.run(1.5)).viewMatrix[10]).toBe(1);
  });

  await test.step("a pad's trigger, held or worn, leaves the mouse to steer", async () => {
    await player.restart();
    await player.plug(0);
    await point(page, 200, 0);
    await player.pad({ RT: 1, LT: 0.08 });
    expect((await player.run(1)).controls).toMatchObject({ yaw: 1, thrust: 1 });
  });
});

test('after a click on the off-centre Fly or Resume, nothing turns until the mouse moves, and then steering fades in', async ({
  player,
  page,
}) => {
  await player.open('at=0,800,0');
  for (const name of ['Fly', 'Resume']) {
    const { x, y } = await page.getByRole('button', { name, exact: true }).boundingBox();
    await page.mouse.click(x + 10, y + 10);
    await page.mouse.move(x + 18, y + 12);
    const steering = ({ controls }) => Math.hypot(controls.yaw, controls.pitch);
    const waiting = await player.run(2);
    expect(waiting.phase).toBe('flying');
    expect(steering(waiting)).toBe(0);
    await page.mouse.move(x + 50, y);
    expect(steering(await player.run(0.1))).toBeLessThan(0.1);
    expect(steering(await player.run(1))).toBeCloseTo(1);
    await player.press('Escape');
  }
});

test('a mouse at rest off-centre gives way to Enter, the arrows or a pad, until it moves again', async ({
  player,
  page,
}) => {
  await player.open('at=0,800,0');
  await point(page, 200, 0);
  await player.press('Enter');
  expect((await player.run(1)).controls.yaw).toBe(0);
  await player.plug(0);
  const takeOvers = [
    () => player.hold('ArrowUp', 0),
    () => player.pad({ axes: [0, 1, 0, 0] }).then(() => player.pad({ axes: [0, 0, 0, 0] })),
  ];
  for (const [i, takeOver] of takeOvers.entries()) {
    await point(page, 220 + 20 * i, 0);
    expect((await player.run(1)).controls.yaw).toBe(1);
    await takeOver();
    expect((await player.run(1)).controls.yaw).toBe(0);
  }
});

test.describe('on a high-density screen', () => {
  test.use({ deviceScaleFactor: 3 });

  test('an offset and resized picture steers from its own centre, and its pixels are capped', async ({
    player,
    page,
  }) => {
    await player.start();
    await page.locator('#game').evaluate((game) => game.style.setProperty('inset', '100px 40px 0 200px'));
    await page.mouse.move(400, 250);
    expect((await player.run(1.5)).controls).toMatchObject({ yaw: 0, pitch: 0 });
    await page.mouse.move(400, 250 - 105);
    expect((await player.run()).controls.pitch).toBeCloseTo(1);

    await page.setViewportSize({ width: 1500, height: 900 });
    const shape = async () => {
      const { projectionMatrix } = await player.run();
      return projectionMatrix[5] / projectionMatrix[0];
    };
    await expect.poll(shape, { timeout: 60_000 }).toBeCloseTo(1260 / 800);
    const [width, height] = await page.evaluate(() =>
      ['width', 'height'].map((side) => document.querySelector('canvas')[side]),
    );
    expect(width / height).toBeCloseTo(1260 / 800);
    expect(width * height).toBeLessThanOrEqual(1600 * 900);
  });
});

test('a captured mouse moves a stick that stays put, ignores one wild movement, and recentres', async ({
  player,
  page,
}) => {
  await player.saved({ mouse: 'captured', mouseSideways: 'roll' });
  await player.start();
  await player.run();
  await page.waitForFunction(() => document.pointerLockElement, null, { polling: 50 });
  await player.run(1);
  const move = async (...steps) => {
    await page.evaluate(
      (steps) => steps.map((movementX) => dispatchEvent(new PointerEvent('pointermove', { movementX, button: -1 }))),
      steps,
    );
    return (await player.run()).controls.roll;
  };
  const before = await move(40, -40, 40, 35);
  expect(before).toBeCloseTo(0.5, 1);
  expect(await move(-720, 40, -40)).toBeCloseTo(before);
  expect(await move(100, 300, 600, -70)).toBeCloseTo(0.46, 1);
  expect((await player.press('b')).controls.roll).toBe(0);
  await page.evaluate(() => document.exitPointerLock());
  await expect.poll(async () => (await player.run()).phase).toBe('paused');
});
