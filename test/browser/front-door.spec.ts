import { SHOWCASE } from '../../src/world/lands';
import { expect, test } from './player';

test('a pad alone goes from a first visit through stage 1 to the door, picks a land, and comes back there', async ({
  player,
  page,
}) => {
  const visit = () => page.goto('/?quality=low').then(() => player.settle());
  const main = page.locator('.primary');
  await visit();
  await player.until(() => page.locator('.alone').count());
  await expect(page.locator('.doors button')).toHaveText([/^Fly/]);
  expect(await player.plug(0)).toMatchObject(SHOWCASE);
  expect(await player.tap('A')).toMatchObject({ ...SHOWCASE, phase: 'flying', stage: { number: 1 } });

  await player.tap('Start');
  await expect(page.locator('.pause .place')).toContainText('Stage 1');
  await expect(page.getByRole('group', { name: /Craft|Weather/ })).toHaveCount(0);
  await player.padTo('Main menu', 'Right');
  await player.tap('A');
  await expect(page.locator('.doors button')).toHaveText([/^Continue Stage 1/, /^Free flight/, /^Today’s race/]);

  await player.tap('Down', 'A');
  await expect(page.getByRole('button', { name: /^1\. / })).toBeFocused();
  await player.tap('Up', 'Right', 'A', 'Down');
  await expect(page.locator('.lesson-line')).toContainText('Win 4 more medals');
  expect((await player.tap('A')).stage).toBeUndefined();
  await player.tap('B', 'Up', 'Right', 'A');

  await player.padTo('Land', 'Right');
  await player.tap('Up');
  await expect(page.getByRole('button', { name: 'Coast', exact: true })).toBeFocused();
  await player.padTo('Canyon', 'Right');
  expect((await player.tap('A')).land).toBe('canyon');
  await expect(page.getByRole('button', { pressed: true })).toContainText('Canyon');
  await player.tap('Down');
  await expect(page.getByRole('button', { name: /^Land / })).toBeFocused();
  // The smallest windows leave the marks out.
  await page.setViewportSize({ width: 800, height: 450 });
  await expect(main.locator('.key:visible')).toHaveText('Start');
  await player.tap('Start', 'Start');
  await player.click('Quiet flight', 'switch');
  expect(await page.evaluate(() => JSON.parse(localStorage['cubewing.settings']).quietFlight)).toBe(true);

  await visit();
  await expect(page.locator('.place')).toContainText(`${SHOWCASE.city}, in the canyon`);
  await player.until(async () => (await main.textContent()).startsWith('Continue Stage 1'));
  await player.press('Enter');
  expect((await player.click('Pass over')).stage.number).toBe(2);
  await expect(main).toBeFocused();
});
