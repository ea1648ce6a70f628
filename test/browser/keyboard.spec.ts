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

test('each key moves its own control, the right way', async ({ player, page }) => {
  await player.start();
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

test('Esc pauses and resumes, H shows help, and only a held R restarts', async ({ player, page }) => {
  await player.start();
  await player.hold('w', 1);
  expect((await player.press('Escape')).phase).toBe('paused');
  expect((await player.run(1)).time).toBe(1);
  await player.press('h');
  await expect(page.getByText('Cruise: keep thrust on')).toBeVisible();
  await player.press('Escape');
  expect((await player.press('Escape')).phase).toBe('flying');

  expect((await player.hold('r', 0.3)).time).toBeGreaterThan(1);
  await player.run();
  const restarted = await player.hold('r', 1.5);
  expect(restarted.position).toEqual([0, 800, 0]);
  expect(restarted.time).toBeGreaterThanOrEqual(1);
});

test('Space that closes a menu does not also lift the craft', async ({ player }) => {
  await player.open();
  expect(await player.hold('Space', 0.5)).toMatchObject({ phase: 'flying', controls: IDLE });
  expect((await player.hold('Space', 0)).controls.lift).toBe(1);
});

test('switching window with W held pauses, and nothing is held on return', async ({ player, page }) => {
  await player.start();
  await page.keyboard.down('w');
  await player.run(0.5);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  expect((await player.run()).phase).toBe('paused');
  await player.press('Enter');
  expect(await player.run()).toMatchObject({ phase: 'flying', controls: IDLE });
});

test('a key released under Cmd, with no keyup, is not held', async ({ player, page }) => {
  await player.start();
  await page.keyboard.down('a');
  expect((await player.run()).controls.roll).toBe(-1);
  expect((await player.press('Meta')).controls.roll).toBe(0);
});

test('opposite keys cancel, and the one still held takes over again', async ({ player, page }) => {
  await player.start();
  await page.keyboard.down('ArrowLeft');
  expect((await player.hold('ArrowRight', 0)).controls.yaw).toBe(0);
  expect((await player.run()).controls.yaw).toBe(-1);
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

test("flight keys do not scroll, the browser's keys are left alone, and typing does not fly", async ({
  player,
  page,
}) => {
  await player.start();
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
  await player.start();
  await page.evaluate(() => document.body.appendChild(document.createElement('input')).focus());
  for (const key of 'wasd') expect((await player.hold(key, 0)).controls).toEqual(IDLE);
  await expect(page.locator('body > input')).toHaveValue('wasd');
});

test('a 30 s frame or a negative one is no leap', async ({ player, page }) => {
  await player.start();
  const before = await player.hold('w', 2);
  await page.evaluate(() => [-5, 30].map(window.runFrame));
  const after = await player.run();
  expect(after.time - before.time).toBeCloseTo(0.25);
  expect(before.position[2] - after.position[2]).toBeLessThan(18);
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

test('rebound commands work in the menus, and Restart only where it is offered', async ({ player, page }) => {
  await player.saved({ devices: { desk: { bindings: { aeroplane: { help: ['KeyJ'], pause: ['KeyK'] } } } } });
  await player.open('at=0,800,0');
  expect((await player.hold('r', 0.5)).phase).toBe('title');
  await player.press('j');
  await expect(page.getByRole('heading', { name: 'Help' })).toBeVisible();
  await player.press('k');
  await player.hold('w', 1);
  expect((await player.press('k')).phase).toBe('paused');
  expect(await player.hold('r', 0.5)).toMatchObject({ phase: 'flying', position: [0, 800, 0] });
});
