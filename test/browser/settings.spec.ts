import { expect, headingOf, SKY, speedOf, test } from './player';

test('a pad alone changes a setting, rebinds an action and flies, and both outlast a reload', async ({
  player,
  page,
}) => {
  await player.open(SKY);
  await player.plug(0);
  await player.tap('Down');
  await player.padTo('Settings', 'Right');
  await player.tap('A');
  await player.padTo('Comfort', 'Right');
  await player.tap('A', 'Down', 'Right', 'Right');
  await expect(page.getByRole('slider', { name: 'Field of view' })).toHaveValue('66');
  await player.tap('Up');
  await player.padTo('Bindings', 'Right');
  await player.tap('A');
  await player.padTo('Reverse, first');
  await player.tap('Up', 'A');
  await expect(page.getByRole('alert')).toContainText('Press a button');
  await player.tap('B');
  await expect(page.getByRole('button', { name: 'Thrust, first binding: RT' })).toBeFocused();
  await player.tap('A');
  await player.pad({ B: 1 });
  await player.run(1.25);
  await player.pad({ B: 0 });
  await expect(page.getByRole('button', { name: 'Thrust, first binding: B' })).toBeFocused();
  await expect(page.locator('.conflict')).toHaveText([/^B was taken from Roll right/, 'No binding: B went to Thrust']);
  await player.tap('B', 'Start');

  for (const isReloaded of [false, true]) {
    if (isReloaded) await player.start().then(() => player.plug(3));
    expect((await player.pad({ RT: 1 })).controls.thrust).toBe(0);
    const { projectionMatrix } = await player.pad({ RT: 0, B: 1 });
    expect(projectionMatrix[5]).toBeCloseTo(1 / Math.tan((33 * Math.PI) / 180));
    expect(speedOf(await player.run(1))).toBeGreaterThan(40);
  }
});

test('the wizard sets up an invented stick with shuffled, reversed axes, which flies after a reload in another slot', async ({
  player,
  page,
}) => {
  const stick = { id: 'Skyhook 9 (Vendor: dead Product: beef)', mapping: '', buttons: 4, axes: [1, 0, 0.05, 0, 0] };
  const at = (axis, value) => ({ axes: stick.axes.with(axis, value) });
  const moves = { 'Pull back': [3, -1], 'Roll right': [4, -0.8], 'Twist right': [2, 1], 'full throttle': [0, -1] };
  await player.open(SKY);
  await player.plug(0, stick);
  expect((await player.tap('0')).phase).toBe('title');
  for (const [prompt, [axis, value]] of Object.entries(moves)) {
    await expect(page.locator('.prompt')).toContainText(prompt);
    for (const position of axis === 0 ? [value, -value] : [value, -value, stick.axes[axis]]) {
      await player.pad(at(axis, position));
      await player.pad({ 0: 1 });
      await player.pad({ 0: 0 });
    }
  }
  await player.pad(at(3, -1));
  await expect(page.locator('.live-bar .lit')).toHaveText(['Nose up', 'Idle']);
  await player.pad({ axes: stick.axes });
  await player.run(0.5);
  await player.tap('0');
  await expect(page.locator('.prompt')).toContainText('Brakes');
  await player.tap('2');
  await player.click('Skip the rest');
  await expect(page.getByText('Button 3 of Skyhook 9')).toBeVisible();
  await player.tap('0');
  await expect(page.getByRole('button', { name: 'Fly', exact: true })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Set up' })).toHaveCount(0);

  await player.open(SKY);
  await player.plug(2, stick);
  expect(await player.tap('0')).toMatchObject({ phase: 'flying', controls: { pitch: 0, roll: 0, yaw: 0, thrust: 0 } });
  for (const [i, control] of ['pitch', 'roll', 'yaw', 'thrust'].entries()) {
    const { controls } = await player.pad(at(...Object.values(moves)[i]));
    expect(Object.entries(controls).filter(([, value]) => value !== 0)).toEqual([[control, 1]]);
  }
  expect(speedOf(await player.run(1))).toBeGreaterThan(40);
});

test('in the wizard the marked button is the one that Enter presses, and Esc asks before it discards', async ({
  player,
  page,
}) => {
  const marked = page.locator('button', { has: page.locator('.key:visible', { hasText: 'Enter' }) });
  await player.open(SKY);
  await player.plug(0, { id: 'Skyhook 9', mapping: '', buttons: 4, axes: [1] });
  await player.tap('3');
  await player.click('Set up Skyhook 9');
  await page.getByRole('button', { name: 'Start again' }).focus();
  await player.press('Enter');
  await expect(marked).toBeFocused();
  for (let i = 0; i < 3; i++) await player.click('Skip this one');
  for (const value of [-1, 1]) {
    await player.pad({ axes: [value] });
    await player.press('Enter');
  }
  await expect(marked).toContainText('Save');
  await expect(marked).toBeFocused();
  await player.press('ArrowRight');
  await expect(marked).toHaveCount(0);

  await player.press('Escape');
  await expect(page.locator('.prompt')).toHaveText('Leave without saving?');
  await player.press('Escape');
  await expect(page.getByRole('button', { name: 'Set up Skyhook 9' })).toBeVisible();
});

test('Bindings shows an inverted pitch as it acts, tells of a key that is taken, and undoes a preset', async ({
  player,
  page,
}) => {
  const binding = (name) => page.getByRole('button', { name });
  await player.start();
  await player.press('Escape');
  for (const name of [/^Invert pitch/, 'Settings', 'Bindings', /^Boost, first/]) await player.click(name);
  await player.press('m');
  await expect(binding('Nose up, first binding: ↓')).toBeVisible();
  await expect(page.getByText('M was taken from Map')).toBeVisible();
  await player.click('Default');
  await expect(binding('Nose up, first binding: ↑')).toBeVisible();
  await player.click('Undo last change');
  await expect(binding('Boost, first binding: M')).toBeVisible();
});

test('keys and mouse buttons are rebound, Esc cancels, and a reset undoes it', async ({ player, page }) => {
  await player.open(SKY);
  await player.click('Settings');
  await player.click('Bindings');
  await player.click(/^Thrust, first/);
  await player.press('i');
  await player.click(/^Thrust, second/);
  await page.mouse.click(30, 30, { button: 'middle' });
  await player.run();
  await player.click(/^Reverse, first/);
  await player.press('Escape');
  await expect(page.locator('.binding .options').locator('nth=0').getByRole('button')).toHaveText([
    'I',
    'Middle button',
    'Clear',
  ]);
  await expect(page.getByRole('button', { name: 'Reverse, first binding: S' })).toBeVisible();
  await player.press('Escape');
  await expect(page.locator('.hints')).toContainText('ThrustI');
  await player.press('Enter');
  expect((await player.hold('w', 0)).controls.thrust).toBe(0);
  expect((await player.hold('i', 0)).controls.thrust).toBe(1);

  await player.press('Escape');
  await player.click('Settings');
  await player.click('Reset bindings');
  await expect(page.getByRole('button', { name: 'Default' })).toHaveAttribute('aria-pressed', 'true');
});

test('the tourer preset flies by the arrows with a level horizon, and keyboard only ignores the mouse', async ({
  player,
  page,
}) => {
  await player.start();
  for (const preset of ['Tourer', 'Keyboard only']) {
    await player.press('Escape');
    for (const name of ['Settings', 'Bindings', preset, 'Back', 'Restart']) await player.click(name);
    await page.mouse.move(...(preset === 'Tourer' ? [600, 20] : [20, 20]));
    expect((await player.run(1)).look).toEqual([0, 0, -1]);
    await page.keyboard.down(preset === 'Tourer' ? 'ArrowUp' : 'w');
    const turning = await player.hold('ArrowRight', 1.5);
    expect(Math.min(speedOf(turning), headingOf(turning))).toBeGreaterThan(45);
    expect(Math.abs(turning.right[1]) < 0.01).toBe(preset === 'Tourer');
    await page.keyboard.up('ArrowUp');
  }
});

test('a preset holds for every craft, and a link to a place outranks the saved craft without overwriting it', async ({
  player,
  page,
}) => {
  await player.saved({ craft: 'trainer', start: 'runway' });
  await player.open();
  for (const name of ['Settings', 'Bindings', 'Tourer']) await player.click(name);
  await player.start();
  expect(await player.hold('ArrowUp', 0)).toMatchObject({
    craft: 'flyer',
    position: [0, 800, 0],
    controls: { thrust: 1 },
  });
  expect(await page.evaluate(() => JSON.parse(localStorage['cubewing.settings']).craft)).toBe('trainer');
});

test('invert pitch is one step from the pause menu, and is set for the device that was steering', async ({
  player,
}) => {
  await player.start();
  await player.plug(0);
  expect((await player.pad({ axes: [0, 1, 0, 0] })).controls.pitch).toBe(1);
  await player.press('Escape');
  await player.click(/^Invert pitch: off/);
  await player.click('Resume');
  expect((await player.run()).controls.pitch).toBe(-1);
  await player.pad({ axes: [0, 0, 0, 0] });
  expect((await player.hold('ArrowUp', 0)).controls.pitch).toBe(1);
});

test('units, HUD size and hiding apply', async ({ player, page }) => {
  await page.setViewportSize({ width: 800, height: 600 });
  await player.saved({ units: 'aviation', hudScale: 1.5 });
  await player.start();
  await player.hold('w', 6);
  await expect(page.locator('.readout .value')).toHaveText(['136', '2625', '000°']);
  expect(await page.locator('.hud').evaluate((hud) => getComputedStyle(hud).fontSize)).toBe('21px');
  await player.press('Escape');
  for (const [name, role] of [['Settings'], ['Picture'], ['HUD', 'switch'], ['Back'], ['Resume']])
    await player.click(name, role);
  await expect(page.locator('.hud > *')).toHaveCount(0);
});

for (const reducedMotion of ['reduce', 'no-preference']) {
  test(`under prefers-reduced-motion: ${reducedMotion}, speed and a scrape ${reducedMotion === 'reduce' ? 'leave' : 'move'} the view`, async ({
    player,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await player.start('at=0,4,-300&pitch=-5');
    const still = await player.run();
    const { projectionMatrix, viewMatrix, look } = await player.hold('Shift', 3);
    const isSteady = [projectionMatrix[5] / still.projectionMatrix[5] - 1, viewMatrix[6] + look[1]].map(
      (change) => Math.abs(change) < 1e-9,
    );
    expect(isSteady).toEqual(Array(2).fill(reducedMotion === 'reduce'));
  });
}

test('where reading localStorage throws, the game plays, and says once that it cannot save', async ({
  player,
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    }),
  );
  await player.start();
  await expect(page.locator('.notices p')).toHaveText([/will not let the game save/]);
  expect(speedOf(await player.hold('w', 10))).toBeGreaterThan(60);
  await player.press('n');
  await expect(page.locator('.status')).toHaveText('Sound off');
  await expect(page.locator('.notices p')).toHaveCount(0);
});

test('on one title, full screen and a pad’s axes', async ({ player, page }) => {
  await player.open();
  await test.step('full screen is entered and left from the menu', async () => {
    for (const [name, isFull] of [
      ['Full screen', true],
      ['Leave full screen', false],
    ]) {
      await page.getByRole('button', { name, exact: true }).focus();
      await player.press('Enter');
      await page.waitForFunction((isFull) => !!document.fullscreenElement === isFull, isFull, { polling: 50 });
      await player.run();
    }
    await expect(page.getByRole('button', { name: 'Full screen', exact: true })).toBeVisible();
  });

  await test.step('the axes tab shows the raw and the shaped value live, and the stick does not work the menu there', async () => {
    await player.plug(0);
    for (const name of ['Settings', 'Axes', 'Xbox 360 Controller']) await player.click(name);
    await page.getByRole('slider', { name: 'Curve' }).fill('1');
    await player.pad({ axes: [0, 0.59, 0, 0] });
    await expect(page.locator('figcaption')).toHaveText(/Raw 59% Shaped 1[23]%/);
    await expect(page.getByRole('slider', { name: 'Curve' })).toBeFocused();
  });
});
