import { createHash } from 'node:crypto';
import { City } from '../../src/world/city';
import { difference, expect, headingOf, test } from './player';

test('a link sets the place and the facing, and WebGL is handed the view matrix that telemetry reports', async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    const prototype = WebGL2RenderingContext.prototype;
    const upload = prototype.uniformMatrix4fv;
    window.matrices = [];
    prototype.uniformMatrix4fv = function (location, transpose, values) {
      window.matrices.push([...values]);
      upload.call(this, location, transpose, values);
    };
  });
  await player.start('at=100,900,-50&heading=135&pitch=-30');
  const telemetry = await player.run(0.5);
  const { position, right, up, look, viewMatrix } = telemetry;
  expect(position).toEqual([100, 900, -50]);
  expect(headingOf(telemetry)).toEqual(expect.closeTo(135));
  expect(look[1]).toEqual(expect.closeTo(-0.5));
  [right, up, look.map((value) => -value)].forEach((axis, row) => {
    const shift = -axis.reduce((sum, value, i) => sum + value * position[i], 0);
    expect([0, 1, 2, 3].map((column) => viewMatrix[4 * column + row])).toEqual(
      [...axis, shift].map((value) => expect.closeTo(value, 9)),
    );
  });
  expect(await page.evaluate(() => window.matrices)).toContainEqual(
    viewMatrix.map((value) => expect.closeTo(value, 3)),
  );

  await test.step('telemetry is read-only and hands out copies', async () => {
    await page.evaluate(() => {
      window.cubewing.telemetry().position[1] = 0;
      Reflect.set(window.cubewing, 'telemetry', null);
      Reflect.set(window, 'cubewing', null);
    });
    expect((await player.run()).position).toEqual([100, 900, -50]);
    await expect(page.evaluate(() => window.cubewing.boxesNear(0, 0, Infinity))).rejects.toThrow(/radius from 0 to/);
  });
});

test('bad values fall back with a notice each, and a name is only ever text', async ({ player, page }) => {
  const name = '<img src=x onerror=alert(1)>';
  await player.open(`city=${encodeURIComponent(name)}&hour=<b>late</b>&at=1,2`);
  await expect(page.locator('.place')).toContainText(name);
  await expect(page.locator('.notices p')).toHaveText([/at “1,2”/, /hour “<b>late<\/b>?”/]);
  await expect(page.locator('#ui img, #ui b')).toHaveCount(0);
  expect((await player.press('Enter')).phase).toBe('flying');
});

test('Node and Chromium generate identical boxes for five names, near and far', async ({ player, page }) => {
  await player.open();
  for (const name of ['Aurelia', 'Zürich', '東京', 'city 5', 'x']) {
    if (name === 'x') for (const each of ['Back', 'Settings', 'Picture', 'Medium', 'Back']) await player.click(each);
    await player.choose('Land', 'Another city', 'Stay in this land');
    await page.getByRole('textbox').fill(name);
    await player.press('Enter');
    for (const [x, z, radius] of [
      [600, 500, 2200],
      [1e6, -1e6, 900],
    ]) {
      const inNode = new City(name)
        .boxesNear(x, z, radius)
        .map((b) => ({ min: [b.minX, b.minY, b.minZ], max: [b.maxX, b.maxY, b.maxZ] }));
      const inChromium = await page.evaluate(
        (circle) => JSON.stringify(window.cubewing.boxesNear(...circle)),
        [x, z, radius],
      );
      const digest = (text) => createHash('sha256').update(text).digest('hex');
      expect(inNode.length).toBeGreaterThan(1000);
      expect(digest(inChromium), name).toBe(digest(JSON.stringify(inNode)));
    }
  }
  await player.until(({ quality }) => quality === 'medium');
});

test('two names, and two hours, give different pictures @draws', async ({ player }) => {
  const pictures = [];
  for (const query of ['city=one', 'city=two', 'city=one&hour=23']) {
    await player.start(query);
    pictures.push(await player.picture());
  }
  expect(difference(pictures[0], pictures[1])).toBeGreaterThan(0.2);
  expect(difference(pictures[0], pictures[2])).toBeGreaterThan(0.8);
});

test('without WebGL 2 the page says so, and what to try', async ({ page }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.goto('/');
  await expect(page.getByRole('heading')).toHaveText('Cubewing needs WebGL 2');
  await expect(page.getByRole('alert')).toContainText('acceleration');
});
