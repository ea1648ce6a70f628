import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { difference, expect, newPlayer, SKY, test } from './player';

const eyeOf = ({ viewMatrix: m }) => [0, 4, 8].map((i) => -(m[i] * m[12] + m[i + 1] * m[13] + m[i + 2] * m[14]));
const near = (numbers, digits = 9) => numbers.map((value) => expect.closeTo(value, digits));

/** The share of pixels that differ from the next, which is high for buildings and nil for sky or a blank. */
function busyness({ data }) {
  let edges = 0;
  for (let i = 4; i < data.length; i += 4) edges += Number(Math.abs(data[i + 1] - data[i - 3]) > 16);
  return edges / (data.length / 4);
}

test('a photo saves at 4K and shows the city, and its link brings back the same matrices and picture @draws', async ({
  player,
  page,
  browser,
}) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await player.start('at=30,300,-300&pitch=-30&city=Kyoto');
  await player.run(1.3);
  await player.press('p');
  await player.click('isometric');
  await page.getByRole('slider', { name: 'Height' }).fill('300');
  await page.getByRole('slider', { name: 'Hour' }).fill('15');
  await player.hold('e', 0.5);
  await player.run(2);
  await player.click('Copy link');
  await player.until(() => page.locator('.link-box input').count());

  const friend = await newPlayer(browser);
  await friend.page.setViewportSize({ width: 640, height: 360 });
  await friend.page.goto(`${await page.locator('.link-box input').inputValue()}&quality=low`);
  await friend.settle();
  const [ours, theirs] = [await player.run(), await friend.press('Enter')];
  expect(theirs).toMatchObject({
    phase: 'photo',
    city: 'Kyoto',
    photo: { projection: 'isometric', size: 300, hour: 15 },
  });
  expect(theirs.viewMatrix).toEqual(near(ours.viewMatrix));
  expect(theirs.projectionMatrix).toEqual(near(ours.projectionMatrix));
  await friend.until(async () => difference(await player.picture(), await friend.picture()) < 0.002);
  await friend.press('Escape');
  expect((await friend.run()).position).toEqual(near(ours.position));
  await expect(friend.page).not.toHaveURL(/camera=/);
  await friend.page.context().close();

  await player.click('Quarter turn');
  await expect(page.locator('.link-box')).toHaveCount(0);

  const download = page.waitForEvent('download', { timeout: 100_000 });
  await player.click('Save 4K');
  await player.until(async () => (await page.locator('.saving').count()) === 0, 100_000);
  const png = PNG.sync.read(readFileSync(await (await download).path()));
  expect(png.width).toBe(3840);
  expect(png.height).toBe(2160);
  expect(busyness(png)).toBeGreaterThan(0.03);
  expect((await player.picture()).width).toBe(640);
});

test('photo mode stops time, moves by keys, mouse and pad, and gives the flight back as it was', async ({
  player,
  page,
}) => {
  // Wide enough that the field of view is fitted to the window.
  await page.setViewportSize({ width: 1000, height: 400 });
  await player.start(`${SKY}&craft=trainer&view=chase`);
  await page.keyboard.down('w');
  const flying = await player.run(0.25);
  const frozen = await player.press('p');
  expect(frozen.projectionMatrix).toEqual(near(flying.projectionMatrix));
  expect((await player.run(1)).viewMatrix).toEqual(near(frozen.viewMatrix));
  await page.keyboard.up('w');

  expect(eyeOf(await player.hold('Space', 1))[1]).toBeGreaterThan(eyeOf(frozen)[1] + 20);
  const before = await player.run(2);
  await page.mouse.move(500, 200);
  await page.mouse.down();
  await page.mouse.move(560, 200);
  await page.mouse.up();
  const dragged = await player.run();
  expect(dragged.viewMatrix[2]).toBeGreaterThan(0.1);
  expect(eyeOf(dragged)).toEqual(near(eyeOf(before), 6));

  await player.plug(0);
  await player.pad({ RT: 1 });
  expect(eyeOf(await player.run(1))[2]).toBeLessThan(eyeOf(dragged)[2] - 20);
  await player.pad({ RT: 0 });
  expect((await player.tap('Y')).photo.projection).toBe('plan');
  await player.padTo('front', 'Right');
  expect(await player.run()).toMatchObject({ time: frozen.time, position: frozen.position });
  expect(await player.tap('Start')).toMatchObject({ phase: 'flying', controls: { thrust: flying.controls.thrust } });
});

test('the inspector shows the live matrix and an outside view, and refuses a degenerate camera @draws', async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 900, height: 600 });
  await player.start('at=10,500,-20&pitch=-20');
  const plain = await player.picture();
  await player.press('i');
  expect(difference(plain, await player.picture())).toBeGreaterThan(0.02);
  await expect(page.locator('.inspector output')).toHaveText('10.000, 500.000, −20.000');
  await expect(page.locator('.inspector .note')).toContainText('photo mode P');
  await expect(page.locator('.altitude')).toBeVisible();
  await player.hold('w', 0.5);
  await expect(page.locator('.pipeline tbody tr').first()).toHaveText(/Dolly1\.0084 m\/s²3\d m\/s/);

  await player.press('p');
  const type = async (name, text) => {
    await page.getByRole('textbox', { name, exact: true }).fill(text);
    return player.press('Enter');
  };
  await type('Eye', '4 4 4');
  await type('Centre', '0 1 0');
  await type('Up', '0 1 0');
  await expect(page.locator('.matrix tr td:last-child')).toHaveText(['0.000', '−0.883', '−6.872', '1.000']);
  await type('Eye', '0 -5 10');
  await expect(page.locator('.inspector output')).toHaveText('0.000, −5.000, 10.000');
  await type('Eye', '0 300 1');
  await type('Centre', '100 300 1');
  await type('Eye', '0 300 0');
  const good = await type('Centre', '(100, 300, 0)');
  expect(good.viewMatrix).toEqual(near([0, 0, -1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, -300, 0, 1]));
  for (const [text, cause] of [
    ['0, 300, 0', 'eye is at the centre'],
    ['0, 900, 0', 'along the line of sight'],
    ['1, 2', 'three numbers'],
  ]) {
    expect((await type('Centre', text)).viewMatrix).toEqual(good.viewMatrix);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  expect((await player.press('Escape')).phase).toBe('photo');
  await expect(page.getByRole('textbox', { name: 'Centre' })).toHaveValue('100, 300, 0');
  for (let i = 0; i < 12; i++) await player.click('+10°');
  await player.click('Axes');
  for (let i = 0; i < 12; i++) await player.click('−10°');
  expect((await player.run()).viewMatrix).toEqual(near(good.viewMatrix));
});

test('the map pans and zooms, a click sets a waypoint where it falls, and the HUD points to it until it is reached', async ({
  player,
  page,
}) => {
  await player.start(SKY);
  expect((await player.press('m')).phase).toBe('paused');
  const clickAt = async (x, y) => {
    await page.mouse.click(x, y);
    return (await player.run()).waypoint;
  };
  // 4,500 m across 640 pixels.
  expect(await clickAt(384, 168)).toEqual({ x: expect.closeTo(450), z: expect.closeTo(-225) });
  expect((await player.click('Set waypoint')).waypoint).toEqual({ x: expect.closeTo(450), z: expect.closeTo(-225) });
  await page.mouse.wheel(0, -700 * Math.log(2));
  await player.until(async () => Math.abs((await clickAt(320, 200)).x - 225) < 2);
  await player.hold('ArrowUp', 0.25);
  const { waypoint } = await player.press('Enter');
  expect(waypoint.z).toBeLessThan(-300);

  await player.click('Find me');
  expect((await player.click('Set waypoint')).waypoint).toEqual(waypoint);
  await expect(page.getByText('You are there already')).toBeVisible();
  await clickAt(320, 260);
  await player.press('m');
  await expect(page.locator('.pointer.waypoint.arrow')).toHaveText('211 m');
  await player.press('m');
  await page.mouse.move(320, 200);
  await page.mouse.wheel(0, -700 * Math.log(2));
  await player.until(async () => Math.abs((await clickAt(384, 200)).x - 225) < 2);
  await clickAt(320, 140);
  expect((await player.press('m')).phase).toBe('flying');
  await expect(page.locator('.pointer.waypoint')).toHaveText('211 m');
  const colours = await page
    .locator('.minimap canvas')
    .evaluate(
      (canvas) => new Set(new Uint32Array(canvas.getContext('2d').getImageData(0, 0, 80, 80).data.buffer)).size,
    );
  expect(colours).toBeGreaterThan(100);
  await page.mouse.move(320, 200);
  expect((await player.hold('w', 4)).waypoint).toBeUndefined();
  await expect(page.locator('.call')).toHaveText('Waypoint reached');
});

test('V goes through the four views, and a key that was given another job before the map had it keeps that job', async ({
  player,
}) => {
  await player.saved({ devices: { desk: { bindings: { flyer: { boost: ['KeyM'] } } } } });
  await player.start();
  const views = [];
  for (let i = 0; i < 4; i++) views.push((await player.press('v')).view);
  expect(views).toEqual(['chase', 'flyby', 'orbit', 'cockpit']);
  expect(await player.hold('m', 1)).toMatchObject({ phase: 'flying', velocity: [0, 0, expect.closeTo(-77, 0)] });
});
