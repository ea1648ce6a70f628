// What only a page can show of the flow: where the focus is, and what the confirm key then presses.
import { readFileSync } from 'node:fs';
import { expect, SKY, test } from './player';

const PROGRESS = JSON.parse(readFileSync('test/fixtures/progress-1.json', 'utf8'));
const marked = (page) => page.locator('button', { has: page.locator('.key:visible', { hasText: 'Enter' }) });

async function clickByMouse(player, name, role = 'button') {
  const item = player.page.getByRole(role, { name }).last();
  await item.evaluate((element) => element.scrollIntoView({ block: 'nearest' }));
  const { x, y, width, height } = await item.boundingBox();
  await player.page.mouse.click(x + width / 2, y + height / 2);
  return player.run();
}

async function toCities(player) {
  for (const name of ['Change flight', /^Land /, 'Another city']) await clickByMouse(player, name);
}

async function openRecords(player, page, count) {
  const [race] = PROGRESS.runs;
  const runs = Array.from({ length: count }, (_, i) => ({ ...race, city: `City ${i}` }));
  await player.open(SKY);
  await player.drop('progress.json', JSON.stringify({ ...PROGRESS, runs }));
  await player.until(() => page.getByText('Imported').count());
  await clickByMouse(player, 'Records');
  await player.until(() => page.locator('.records .field').count());
}

test('after a click or a typed name, Enter does what is marked', async ({ player, page }) => {
  await player.open(SKY);
  await test.step('after a click, Enter presses the button that is marked, and not the clicked one again', async () => {
    await toCities(player);
    await player.until(() => page.locator('.cities').count());
    await clickByMouse(player, 'Roll a name');
    const { city } = await clickByMouse(player, 'Keep this city', 'switch');
    await expect(marked(page)).toContainText('Fly');
    expect(await player.press('Enter')).toMatchObject({ phase: 'flying', city });
    await player.press('Escape');
    await clickByMouse(player, 'Main menu');
    await toCities(player);
    await expect(page.getByRole('switch')).toBeChecked();

    await player.press('ArrowRight');
    await expect(marked(page)).toHaveCount(0);
    expect((await player.press('Enter')).city).not.toBe(city);
  });

  await test.step('a name typed by keyboard is flown with Enter and Enter, and a screen opened by a click still takes Enter', async () => {
    await player.click('Back');
    await player.click('Back');
    await clickByMouse(player, 'Records');
    await player.press('Enter');
    await player.choose('Land');
    await page.getByRole('button', { name: 'Another city' }).focus();
    await player.press('Tab');
    await player.press('Shift+Tab');
    await player.press('Enter');
    await page.getByRole('textbox').fill('Kyoto');
    await player.press('Enter');
    expect(await player.press('Enter')).toMatchObject({ phase: 'flying', city: 'Kyoto' });
  });
});

test('Save and then Enter saves once, Enter pauses a replay, and the list keeps its place', async ({
  player,
  page,
}) => {
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await openRecords(player, page, 12);
  await clickByMouse(player, 'Save');
  await player.press('Enter');
  await player.until(() => downloads.length);
  await clickByMouse(player, 'Watch');
  await player.until(({ phase }) => phase === 'replay');
  await clickByMouse(player, '2×');
  expect((await player.press('Enter')).replay).toMatchObject({ speed: 2, isPlaying: false });
  await player.press('Escape');
  await expect(page.getByRole('button', { name: 'Watch' }).last()).toBeFocused();
  await expect(page.getByRole('button', { name: 'Watch' }).last()).toBeInViewport();
  expect(downloads).toHaveLength(1);
});

test('Back returns the focus to the button that opened the screen', async ({ player, page }) => {
  await player.start();
  await player.press('Escape');
  for (const name of ['Settings', 'Map', 'Help']) {
    const button = page.getByRole('button', { name, exact: true });
    await button.focus();
    await player.press('Enter');
    await player.until(async () => (await page.locator('.menu.pause').count()) === 0);
    await player.press('Escape');
    await expect(button).toBeFocused();
  }
});
