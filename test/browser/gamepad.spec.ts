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
  await player.tap('B');
  await player.padTo('Restart', 'Left');
  expect(await player.tap('A')).toMatchObject({ phase: 'flying', time: 0, position: [0, 800, 0] });

  await player.pad({ RT: 1 });
  await player.run(1);
  await player.pad({ RT: 0, Back: 1 });
  expect((await player.run(0.5)).position).toEqual([0, 800, 0]);
});

test('the bumpers go round the tabs of each menu that has them, and do nothing in the others', async ({
  player,
  page,
}) => {
  const open = page.locator('.tabs > [aria-current=true], .tab[aria-expanded=true], .chapters > [aria-pressed=true]');
  await player.open();
  await player.plug(0);
  expect((await player.tap('RB')).phase).toBe('title');
  for (const [menu, right, last] of [
    ['Settings', 'Sky', 'Quad'],
    [/^Change flight/, 'Land', 'Mode'],
    ['Flight school', 'Trainer', 'Glider'],
    ['Career', 'Between the Towers', 'Thin Air'],
  ]) {
    await player.click(menu);
    await player.tap('RB');
    await expect(open).toContainText(right);
    await player.tap('LB', 'LB');
    await expect(open).toContainText(last);
    await expect(open).toBeFocused();
    await player.tap('B');
  }
});

test('flight school lists the lessons of the craft that the d-pad has moved to, even after Help', async ({
  player,
  page,
}) => {
  const open = page.locator('.tabs > [aria-current=true]');
  await player.open();
  await player.plug(0);
  await player.click('Flight school');
  await player.tap('Up', 'Right');
  await expect(open).toHaveText('Trainer');
  await player.tap('Down', 'Left');
  await expect(open).toHaveText('Trainer');
  await player.press('h');
  await player.tap('B');
  await expect(open).toHaveText('Trainer');
  await player.tap('RB', 'A');
  await expect(page.getByRole('button', { name: /^1\. / })).toBeFocused();
  expect(await player.tap('A')).toMatchObject({ phase: 'flying', mode: 'school', craft: 'aerobat' });
});

test('on the map, A sets a waypoint again after it has pressed Find me or Clear', async ({ player }) => {
  await player.start();
  await player.plug(0);
  await player.press('m');
  for (const button of ['Find me', 'Clear']) {
    await player.padTo(button, 'Right');
    expect((await player.tap('A')).waypoint, button).toBeUndefined();
    await player.pad({ axes: [1, 0, 0, 0] });
    await player.run(0.5);
    await player.pad({ axes: [0, 0, 0, 0] });
    expect((await player.tap('A')).waypoint, button).toBeDefined();
  }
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
