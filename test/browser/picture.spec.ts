import { City } from '../../src/world/city';
import { DEFAULT_CITY } from '../../src/world/name';
import { difference, expect, test } from './player';

test('1,000 km from the origin, a millimetre of movement shakes nothing @draws', async ({ player }) => {
  const wall = new City(DEFAULT_CITY)
    .boxesNear(1e6, -1e6, 1500)
    .find((box) => box.skin.wall === 'punched' && box.maxY - box.minY > 40);
  const pictures = [];
  // The first two lie either side of the point where a 32-bit float would round to places 6 cm apart.
  for (const east of [0.031, 0.032, 0.094]) {
    await player.start(`at=${wall.minX + 8 + east},${wall.maxY - 8},${wall.maxZ + 3}`);
    pictures.push(await player.picture());
  }
  const sixCentimetres = difference(pictures[0], pictures.pop());
  expect(sixCentimetres).toBeGreaterThan(0.002);
  expect(difference(...pictures)).toBeLessThan(sixCentimetres / 10);
});

test('from 2 km up, the streets do not flicker as the craft creeps along @draws', async ({ player }) => {
  await player.start('at=0,2000,1000&pitch=-90&quality=medium');
  const before = await player.picture();
  await player.hold('e', 0.03);
  expect(difference(before, await player.picture())).toBeLessThan(0.005);
});

for (const quality of ['low', 'high']) {
  test(`on ${quality}, a lost context pauses, and the same picture comes back with its shadows @draws`, async ({
    player,
    page,
  }) => {
    await player.start(`at=0,300,-200&pitch=-30&quality=${quality}`);
    const before = await player.picture();
    await page.evaluate(async () => {
      const canvas = document.querySelector('canvas');
      const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      const event = (name) => new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve)));
      extension.loseContext();
      await event('webglcontextlost');
      window.restore = () => extension.restoreContext() ?? event('webglcontextrestored');
    });
    expect((await player.press('Enter')).phase).toBe('paused');
    await expect(page.getByRole('alert')).toContainText('took the graphics away');
    await player.run(4);
    await page.evaluate('settle()');
    await expect(page.getByRole('button', { name: 'Reload' })).toBeVisible();
    await page.evaluate(() => window.restore());
    expect((await player.run()).phase).toBe('paused');
    expect(difference(before, await player.picture())).toBeLessThan(0.002);
  });
}

test('each tier draws the night with lit windows @draws', async ({ player }) => {
  await player.start('hour=23');
  for (const tier of ['Low', 'Medium', 'High']) {
    await player.press('Escape');
    for (const name of ['Settings', 'Picture', tier, 'Back', 'Resume']) await player.click(name);
    await player.settle();
    expect((await player.run()).quality).toBe(tier.toLowerCase());
    const { data } = await player.picture();
    const greens = data.filter((_, i) => i % 4 === 1);
    expect(greens.filter((level) => level < 80).length, tier).toBeGreaterThan(0.6 * greens.length);
    expect(greens.filter((level) => level > 130).length, tier).toBeGreaterThan(0.004 * greens.length);
  }
});

test('a box stands in the picture where boxesNear says that it does @draws', async ({ player, page }) => {
  const boxes = new City(DEFAULT_CITY).boxesNear(0, -900, 900).filter((box) => box.maxX - box.minX > 12);
  const [top] = boxes.sort((a, b) => b.maxY - a.maxY);
  const [min, max] = [
    [top.minX, top.minY, top.minZ],
    [top.maxX, top.maxY, top.maxZ],
  ];
  // Nothing else is this high, so beside the box there is only sky.
  const centreOf = async (x) => {
    await player.start(`at=${x},${max[1] - 1},${max[2] + 6}&pitch=3&hour=9`);
    const { data, width, height } = await player.picture();
    const at = 4 * ((height / 2) * width + width / 2);
    return { data: data.subarray(at, at + 4), width: 1, height: 1 };
  };
  const [sky, beside, within] = [
    await centreOf(min[0] - 3),
    await centreOf(min[0] - 0.2),
    await centreOf(min[0] + 0.2),
  ];
  expect(await page.evaluate(([x, , z]) => window.cubewing.boxesNear(x, z, 5), min)).toContainEqual({ min, max });
  expect(difference(sky, beside, 8)).toBe(0);
  expect(difference(sky, within, 8)).toBe(1);
});

test('the streets keep their shadows where one shadow map gives way to the next @draws', async ({ player }) => {
  // From above, the first map of `high` ends in a ring round the middle of the picture, and that of `medium` does not.
  const levels = [];
  for (const quality of ['medium', 'high']) {
    await player.start(`at=0,520,-1500&pitch=-90&weather=clear&hour=16&quality=${quality}`);
    const reds = (await player.picture()).data.filter((_, i) => i % 4 === 0);
    levels.push(reds.reduce((sum, red) => sum + red, 0) / reds.length);
  }
  expect(Math.abs(levels[1] - levels[0])).toBeLessThan(1.5);
});
