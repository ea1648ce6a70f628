import { difference, expect, headingOf, speedOf, test } from './player';

const IDLE = { pitch: 0, yaw: 0, roll: 0, thrust: 0, slide: 0, lift: 0 };

test('Enter starts the game, W flies it into the city, and the picture changes @draws', async ({ player, page }) => {
  await player.open();
  const title = await player.picture();
  expect((await player.run(2)).phase).toBe('title');
  expect(difference(title, await player.picture())).toBeGreaterThan(0.02);

  const start = await player.press('Enter');
  expect(start).toMatchObject({ phase: 'flying', time: 0, craft: 'flyer', view: 'cockpit', look: [0, 0, -1] });
  const before = await player.picture();
  const end = await player.hold('w', 8);
  expect(speedOf(end)).toBeCloseTo(70, 0);
  expect(start.position[2] - end.position[2]).toBeGreaterThan(480);
  expect(end).toMatchObject({ crashes: 0, time: 8 });
  expect(difference(before, await player.picture())).toBeGreaterThan(0.4);
  await expect(page.locator('.readout.speed')).toContainText('70');
  await expect(page.locator('.readout.altitude')).toContainText(String(start.position[1]));
  await expect(page.locator('.readout.heading')).toContainText('000');
});

test('in one flight, the keys do their own jobs and no others', async ({ player, page }) => {
  await player.start();
  await test.step('each key moves its own control, the right way', async () => {
    const keys = {
      pitch: ['ArrowUp', 'ArrowDown'],
      yaw: ['ArrowRight', 'ArrowLeft'],
      roll: ['d', 'a'],
      thrust: ['w', 's'],
      slide: ['e', 'q'],
      lift: ['Space', 'c'],
    };
    for (const [axis, [positive, negative]] of Object.entries(keys)) {
      expect((await player.hold(positive, 0)).controls).toEqual({ ...IDLE, [axis]: 1 });
      expect((await player.hold(negative, 0)).controls).toEqual({ ...IDLE, [axis]: -1 });
    }
    expect(headingOf(await player.hold('ArrowRight', 0.5))).toBeGreaterThan(30);

    await player.press('x');
    expect(speedOf(await player.run(4))).toBeGreaterThan(68);
    expect(speedOf(await player.hold('Shift', 3))).toBeGreaterThan(105);
    await expect(page.locator('.status')).toHaveText('Boost');
    await player.hold('s', 0);
    expect((await player.run()).controls).toEqual(IDLE);
  });

  await test.step("flight keys do not scroll, the browser's keys are left alone, and typing does not fly", async () => {
    await player.restart();
    await page.evaluate(() =>
      addEventListener('keydown', (event) => Object.assign(window, { wasPrevented: event.defaultPrevented })),
    );
    const expected = {
      Space: true,
      ArrowDown: true,
      F5: false,
      F11: false,
      Tab: false,
      'Control+r': false,
      'Alt+d': false,
    };
    for (const [key, isPrevented] of Object.entries(expected)) {
      await page.keyboard.press(key);
      expect(await page.evaluate(() => window.wasPrevented), key).toBe(isPrevented);
    }
    await player.restart();
    await page.evaluate(() => document.body.appendChild(document.createElement('input')).focus());
    for (const key of 'wasd') expect((await player.hold(key, 0)).controls).toEqual(IDLE);
    await expect(page.locator('body > input')).toHaveValue('wasd');
  });
});

test('on AZERTY the key in the place of W thrusts, and help names keys as that keyboard prints them', async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () => new Map([['KeyA', 'q']]);
  });
  await player.start();
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyW', key: 'z' });
  expect((await player.run()).controls.thrust).toBe(1);
  await player.press('h');
  const keysFor = (what) => page.locator('.table > div', { hasText: what }).locator('kbd');
  await expect(keysFor('Thrust, reverse')).toHaveText(['Z', 'S']);
  await expect(keysFor('Roll')).toHaveText(['Q', 'D']);
});

test('diving into the ground crashes, shows the wreck, and flies again within 2 s', async ({ player, page }) => {
  await player.start('at=0,150,-700&pitch=-80');
  await page.keyboard.down('w');
  await expect.poll(async () => (await player.run(0.25)).phase, { intervals: [0], timeout: 60_000 }).toBe('crashed');
  await page.keyboard.up('w');
  await expect(page.getByText('Crashed')).toBeVisible();
  const resumed = await player.run(1.75);
  expect(resumed).toMatchObject({ phase: 'flying', crashes: 1 });
  expect(resumed.position[1]).toBeGreaterThan(50);
});
