import { readFileSync } from 'node:fs';
import { CONTROLLERS } from '../support/controllers';
import { expect, SKY, test } from './player';

const { id, mapping, buttons, rest } = CONTROLLERS['EdgeTX radio, Chrome'];
const sticks = (roll, throttle) => rest.with(0, roll).with(2, throttle);

test('a radio flies acro, on rates that were pasted and outlast a reload', async ({ player, page }) => {
  const prompt = page.locator('.awaited');
  const halfStickRoll = async () => {
    await player.plug(0, { id, mapping, buttons, axes: sticks(0, 0) });
    await player.pad({ axes: sticks(0, 0.8) });
    await player.press('Enter');
    const waiting = await player.run(1);
    expect([waiting.quad.waiting, waiting.position[1]]).toEqual(['idle', expect.closeTo(800, 0)]);
    await expect(prompt).toHaveText('Close the throttle to start');
    await player.pad({ axes: sticks(0, -1) });
    await expect(prompt).toHaveText('Raise the throttle to half');
    await player.pad({ axes: sticks(0.5, 0) });
    await expect(prompt).toBeEmpty();
    return (await player.run(0.5)).quad.spin.roll;
  };
  await player.open(`${SKY}&craft=quad&assist=off`);
  expect(await halfStickRoll()).toBeCloseTo(185, -0.5);
  await expect(page.locator('.goggles')).toContainText('Acro');

  await player.press('Escape');
  for (const name of ['Settings', 'Quad']) await player.click(name);
  await page.getByRole('textbox').fill(readFileSync('test/fixtures/betaflight-diff-all.txt', 'utf8'));
  await player.click('Use these rates');
  await page.getByLabel('Roll: Max').fill('9000');
  await expect(page.locator('.rates')).toContainText('must be from 0 to 2000. It stays at 800.');

  await page.reload();
  await player.settle();
  expect(await halfStickRoll()).toBeCloseTo(174.1, -0.5);
});
