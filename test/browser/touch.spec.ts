import { difference, expect, headingOf, SKY, speedOf, test } from './player';

for (const [shape, width, height] of [
  ['upright', 360, 640],
  ['on its side', 640, 360],
]) {
  test.describe(`a phone ${shape}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

    test('starts, flies, boosts, pauses and restarts by touch alone @draws', async ({ player, page }) => {
      const session = await page.context().newCDPSession(page);
      const touch = (type, ...points) =>
        session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
      const tap = async (name) => {
        const box = await page.getByRole('button', { name, exact: true }).boundingBox();
        const before = (await player.run()).phase;
        await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
        await expect.poll(async () => (await player.run()).phase).not.toBe(before);
        return player.run();
      };
      const controls = async () => (await player.run()).controls;
      await player.open(SKY);
      await expect(page.locator('.hints')).toContainText('Left thumb');
      expect((await tap('Fly')).phase).toBe('flying');
      const before = await player.picture();

      const [left, right, y] = [80, width - 100, height - 100];
      await touch('touchStart', [left, y], [right, y]);
      await touch('touchMove', [left + 10, y - 60], [right + 70, y]);
      await expect.poll(controls).toEqual({ thrust: 1, yaw: 1, pitch: 0, roll: 0, slide: 0, lift: 0 });
      const turned = await player.run(1.5);
      expect(Math.min(speedOf(turned), headingOf(turned))).toBeGreaterThan(45);
      expect(difference(before, await player.picture())).toBeGreaterThan(0.3);
      await touch('touchMove', [left, y - 100], [right, y - 20]);
      await expect.poll(controls).toMatchObject({ yaw: 0, pitch: expect.closeTo(0.3, 1) });
      expect(speedOf(await player.run(2))).toBeGreaterThan(95);
      await touch('touchEnd');
      await expect.poll(controls).toMatchObject({ thrust: 0, pitch: 0 });

      expect((await tap('Pause')).phase).toBe('paused');
      expect(await tap('Restart')).toMatchObject({ phase: 'flying', position: [0, 800, 0] });
    });
  });
}
