import { difference, expect, headingOf, SKY, speedOf, test } from './player';

test('a pad alone, plugged late into slot 1, starts, flies, pauses, reads its help and restarts @draws', async ({
  player,
  page,
}) => {
  await player.open(SKY);
  await player.plug(1);
  expect((await player.tap('A')).phase).toBe('flying');
  const before = await player.picture();
  await player.pad({ RT: 1, axes: [1, 0, 0, 0] });
  const turned = await player.run(1.5);
  expect(headingOf(turned)).toBeGreaterThan(100);
  expect(speedOf(turned)).toBeGreaterThan(40);
  expect(difference(before, await player.picture())).toBeGreaterThan(0.3);
  await expect(page.locator('.steering circle')).toBeVisible();
  await player.pad({ RT: 0, axes: [0, 0, 0, 0] });

  expect((await player.tap('Start')).phase).toBe('paused');
  await player.padTo('Help', 'Right');
  await player.tap('A');
  await expect(page.getByText('Left stick ← →')).toBeVisible();
  expect(await player.tap('B', 'Right', 'A')).toMatchObject({ phase: 'flying', time: 0, position: [0, 800, 0] });

  await player.pad({ RT: 1 });
  await player.run(1);
  await player.pad({ RT: 0, Back: 1 });
  expect((await player.run(0.5)).position).toEqual([0, 800, 0]);
});

for (const [assist, leftX, rightX, buttons] of [
  ['auto', 'yaw', 'slide', 'roll'],
  ['off', 'roll', 'yaw', 'slide'],
]) {
  test(`the sticks and buttons follow the default layout with assist=${assist}`, async ({ player }) => {
    await player.start(`${SKY}&assist=${assist}`);
    await player.plug(0);
    const only = (controls) => ({ pitch: 0, yaw: 0, roll: 0, thrust: 0, slide: 0, lift: 0, ...controls });
    expect((await player.pad({ axes: [1, 0, 0, -1], X: 1 })).controls).toEqual(
      only({ [leftX]: 1, lift: 1, [buttons]: -1 }),
    );
    expect((await player.pad({ axes: [0, 1, -1, 0], X: 0, LT: 1 })).controls).toEqual(
      only({ pitch: 1, [rightX]: -1, thrust: -1 }),
    );
    await player.pad({ axes: [0, 0, 0, 0], LT: 0 });
    expect((await player.tap('LB')).controls).toEqual(only({ thrust: 1 }));
    await player.pad({ RB: 1 });
    expect(speedOf(await player.run(3))).toBeGreaterThan(100);
  });
}

test('a worn stick does not drift, its dead zone is round, and full deflection is still 1', async ({ player }) => {
  await player.start();
  await player.plug(0, { axes: [0.12, 0.12, -0.12, 0] });
  expect(await player.run(1)).toMatchObject({ look: [0, 0, -1], position: [0, 800, 0] });
  expect((await player.pad({ axes: [1, 0, 0, 0] })).controls.yaw).toBe(1);
  const { yaw, pitch } = (await player.pad({ axes: [0.5, 0.1, 0, 0] })).controls;
  expect(pitch / yaw).toBeCloseTo(0.2);
  expect((await player.pad({ axes: [0.2, 0, 0, 0] })).controls.yaw).toBeLessThan(0.05);
  expect((await player.pad({ axes: [Number.NaN, Infinity, 0, 0] })).controls).toMatchObject({ yaw: 0, pitch: 0 });
});

test('B that closes the pause menu does not also roll', async ({ player }) => {
  await player.start();
  await player.plug(0);
  await player.tap('Start');
  await player.pad({ B: 1 });
  expect(await player.run(0.5)).toMatchObject({ phase: 'flying', controls: { roll: 0 } });
  await player.pad({ B: 0 });
  expect((await player.pad({ B: 1 })).controls.roll).toBe(1);
});

test('unplugging pauses, and the pad flies again in another slot with no set-up', async ({ player, page }) => {
  await player.start();
  await player.plug(0);
  await player.pad({ RT: 1 });
  expect((await player.plug(0, null)).phase).toBe('paused');
  await expect(page.getByText('disconnected')).toBeVisible();
  await player.plug(2);
  await player.tap('A');
  expect(await player.pad({ RT: 1 })).toMatchObject({ phase: 'flying', controls: { thrust: 1 } });
});

test('a device that never moves in slot 0 leaves the pad in slot 1 to fly, and may go without a pause', async ({
  player,
}) => {
  await player.start();
  await player.plug(0, {
    id: 'Unknown Gamepad (Vendor: 0000 Product: 0000)',
    mapping: '',
    buttons: 0,
    axes: Array(16).fill(0),
  });
  await player.plug(1);
  expect((await player.pad({ RT: 1 })).controls.thrust).toBe(1);
  expect((await player.plug(0, null)).phase).toBe('flying');
});

test('where getGamepads throws, the keyboard still flies', async ({ player, page }) => {
  await page.addInitScript(() => {
    navigator.getGamepads = () => {
      throw new DOMException('disallowed by permissions policy', 'SecurityError');
    };
  });
  await player.start();
  expect(speedOf(await player.hold('w', 1))).toBeGreaterThan(40);
});

test('a scrape buzzes the pad in hand, and a crash shakes it hard', async ({ player, page }) => {
  await player.start('at=0,4,-300&pitch=-8');
  await player.plug(0);
  await player.pad({ RT: 1 });
  await player.run(2);
  const strongest = () => page.evaluate(() => Math.max(...window.rumbles.map((effect) => effect.strongMagnitude)));
  expect(await strongest()).toBeGreaterThan(0.1);
  expect(await strongest()).toBeLessThan(0.5);
  await player.pad({ RB: 1, axes: [1, 0, 0, 0] });
  await expect.poll(async () => (await player.run(0.25)).crashes, { intervals: [0], timeout: 60_000 }).toBe(1);
  expect(await strongest()).toBe(1);
});
