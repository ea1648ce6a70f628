import { degrees, difference, expect, test } from './player';

const bankOf = ({ right, up }) => degrees(Math.atan2(-right[1], up[1]));

test('a start on final is chosen by mouse, and the panel shows the glide slope and then the grade', async ({
  player,
  page,
}) => {
  await player.open();
  for (const name of ['Change flight', 'Trainer', /^Mode /, 'On final']) {
    const { x, y } = await page.getByRole('button', { name }).boundingBox();
    await page.mouse.click(x + 9, y + 9);
    await player.run();
  }
  await player.press('Enter');
  await player.run(5);
  await expect(page.locator('.glide')).toHaveText('On slope');
  await page.evaluate(() => {
    while (!window.cubewing.telemetry().touchdown) window.runFrame(0.25);
  });
  await expect(page.locator('.grade')).toContainText('landing');
});

test('a lesson is picked from the list, calls the flare with the runway left clear, and ends in a drawing', async ({
  player,
  page,
}) => {
  await player.open('craft=flyer');
  await player.click(/Flight school/);
  await player.click('Trainer');
  await player.click(/3\. Landing/);
  await expect(page.locator('.lesson')).toContainText('Line up');
  await player.run(1);
  await expect(page.locator('.path-marks')).toHaveCount(1);
  await expect(page.locator('.ladder, .pointer.target')).toHaveCount(0);
  const runUntil = (selector) =>
    page.evaluate((selector) => {
      for (let i = 0; i < 400 && !document.querySelector(selector); i++) window.runFrame(0.25);
    }, selector);
  await runUntil('.cue span');
  await expect(page.locator('.cue')).toContainText('Close the throttle S');
  await runUntil('.results');
  await expect(page.getByRole('heading')).toHaveText('Landed off the runway');
  await expect(page.getByRole('img', { name: /Touched down .* 4\d m right/ })).toBeVisible();
  await expect(page.locator('figcaption')).toContainText('right of the centreline');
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

  let now = await player.run();
  // The propeller pulls it left, so the stick leans each pull back toward the loop's plane.
  const flyStraight = async (RT, pull) => {
    // With no pull, the stick must first leave its dead zone.
    await player.pad({ RT, axes: [(pull ? 0.04 : 0.1) - now.up[0] - 0.7 * now.look[0], pull, 0, 0] });
    now = await player.run(0.25);
  };
  for (let quarter = 0; quarter < 16; quarter++) await flyStraight(1, 0);
  const marks = {
    up: ({ look }) => look[1] > 0.95,
    inverted: ({ up }) => up[1] < -0.95,
    down: ({ look }) => look[1] < -0.95,
    level: ({ look }) => look[1] > 0,
  };
  for (const [name, isThere] of Object.entries(marks)) {
    while (!isThere(now)) {
      await flyStraight(0, 0.5);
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

test('the attitude indicator is drawn in the cockpit, and tilts in a bank @draws', async ({ player }) => {
  await player.start('craft=trainer&at=0,800,0&hour=12');
  await player.settle();
  /** How much bluer than red it is, so many pixels right of and above the dial's middle. */
  const blueness = async (right, up) => {
    const { data, width } = await player.picture();
    const at = 4 * ((312 - up) * width + 320 + right);
    return data[at + 2] - data[at];
  };
  expect(await blueness(16, 4)).toBeGreaterThan(40);
  expect(await blueness(-16, -6)).toBeLessThan(-20);
  await player.page.keyboard.down('d');
  await player.run(2);
  expect(await blueness(16, 4)).toBeLessThan(-20);
});
