import { difference, expect, test } from './player';

/** The mean of each channel, and the least green, over the upper half of a picture. */
function upperHalf({ data }) {
  const pixels = Array.from({ length: data.length / 8 }, (_, i) => [...data.subarray(4 * i, 4 * i + 3)]);
  const greens = pixels.map(([, green]) => green);
  const [red, green, blue] = [0, 1, 2].map((i) => pixels.reduce((sum, pixel) => sum + pixel[i], 0) / pixels.length);
  return { red, green, blue, darkest: Math.min(...greens) };
}

test.use({ viewport: { width: 200, height: 125 } });

test('the weather and the hour blend from Settings, and build no shader or target @draws', async ({ player, page }) => {
  await page.addInitScript(() => {
    window.built = 0;
    for (const name of ['linkProgram', 'createFramebuffer']) {
      const real = WebGL2RenderingContext.prototype[name];
      WebGL2RenderingContext.prototype[name] = function (...given) {
        window.built++;
        return real.apply(this, given);
      };
    }
  });
  const built = () => page.evaluate(() => window.built);
  await player.start('at=0,150,300&pitch=15&hour=12');
  await player.press('Escape');
  for (const name of ['Settings', 'Sky']) await player.click(name);
  // Opening Settings compiles the other skies' shaders, a set at a time.
  for (let i = 0; i < 32; i++) await player.settle();
  const before = await built();

  const fair = await player.picture();
  await player.click('Rain');
  expect((await player.run(0.1)).weather).toBe('rain');
  expect(difference(fair, await player.picture())).toBeLessThan(0.05);
  await player.run(1.75);
  const rain = await player.picture();
  expect(difference(fair, rain)).toBeGreaterThan(0.7);
  await page.getByRole('slider', { name: 'Hour' }).fill('22');
  const { hour } = await player.run(0.25);
  expect(hour).toBeGreaterThan(13);
  expect(hour).toBeLessThan(21);
  expect((await player.run(2)).hour).toBe(22);
  expect(upperHalf(await player.picture()).green).toBeLessThan(0.7 * upperHalf(rain).green);
  expect(await built()).toBe(before);
});

test('a climb through the overcast goes from grey, through blank cloud, to blue sky @draws', async ({ player }) => {
  await player.start('at=0,150,-300&pitch=0&hour=12&weather=overcast');
  const climb = async (seconds) => ({ ...(await player.hold('Space', seconds)), ...upperHalf(await player.picture()) });
  const [under, inside, over] = [await climb(0), await climb(8.5), await climb(9)];
  expect(under.blue - under.red).toBeLessThan(30);
  expect(under.visibility).toBeGreaterThan(10_000);
  expect(inside.visibility).toBeLessThan(100);
  expect(under.darkest).toBeLessThan(110);
  expect(inside.darkest).toBeGreaterThan(160);
  expect(over.blue - over.red).toBeGreaterThan(60);
  expect(over.visibility).toBeGreaterThan(30_000);
});
