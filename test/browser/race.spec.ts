import { readFileSync } from 'node:fs';
import { expect, newPlayer, test } from './player';

const RUN = readFileSync('test/fixtures/run-1.json', 'utf8');
const LINK = readFileSync('test/fixtures/link-1.txt', 'utf8');
const PILOT = `{${readFileSync('test/support/gate-pilot.js', 'utf8')}}; 0`;
const notices = (page) => page.locator('.notices');

test('a race flown by mouse and keys is a record after a reload, and its link is the same ghost in a clean profile', async ({
  player,
  page,
  browser,
}) => {
  const ghostAfter = async (racer) => {
    await racer.press('Enter');
    return (await racer.run(22.4)).ghost;
  };
  await player.start('mode=race&course=2&city=Kyoto');
  await page.evaluate(PILOT);
  await player.run(2.4);
  const midway = await page.evaluate(() => window.flyGates(20));
  const { phase, race } = await page.evaluate(() => window.flyGates(200));
  expect(phase).toBe('finished');
  expect(race.next).toEqual(race.gates.length);

  await player.run(1.5);
  await expect(page.getByText('Your first record here')).toBeVisible();
  await player.click('Challenge a friend');
  await player.until(() => page.locator('.link-box input').count());
  const link = await page.locator('.link-box input').inputValue();
  expect(link.length).toBeLessThanOrEqual(1900);

  await player.reload();
  await player.until(() => page.getByText(/Watch your best/).count());
  const own = await ghostAfter(player);
  expect(own.result).toBe(race.elapsed);
  expect(Math.hypot(...own.position.map((value, i) => value - midway.position[i]))).toBeLessThan(0.5);

  const friend = await newPlayer(browser);
  await friend.page.goto(`${link}).`);
  await friend.settle();
  await friend.until(() => friend.page.getByText(/Watch the run to beat/).count());
  const sent = await ghostAfter(friend);
  expect(sent.result).toBe(own.result);
  expect(Math.hypot(...sent.position.map((value, i) => value - midway.position[i]))).toBeLessThan(1);
  expect(await friend.run()).toMatchObject({ city: 'Kyoto', mode: 'race', course: 2, race: { gates: race.gates } });
  await friend.page.context().close();
});

test('a restart from far along the course finds the start still built', async ({ player, page }) => {
  await player.start('mode=race&course=2');
  await page.evaluate(PILOT);
  await page.evaluate(() => window.flyGates(50));
  await player.settle();
  const after = await player.hold('r', 0.5);
  expect(after.race.next).toBe(0);
  expect(after.race.elapsed).toBe(0);
  expect(after.pendingChunks).toBe(0);
});

test('a missed gate is called, and the keys still answer while the craft is held at the last one', async ({
  player,
  page,
}) => {
  await player.start('mode=race');
  await player.run(2.4);
  await player.hold('Space', 2.5);
  await player.hold('w', 2.5);
  await expect(page.locator('.call')).toHaveText('Missed the gate');
  expect(await player.hold('s', 0.1)).toMatchObject({
    controls: { thrust: -1 },
    race: { next: 0 },
  });
});

test('a dropped run sets up its own craft without saving it, and can be watched, paused and scrubbed by pad', async ({
  player,
  page,
}) => {
  await player.open();
  await player.drop('run.json', `\uFEFF${RUN}\r\n`);
  await player.until(({ craft }) => craft === 'trainer');
  await player.click(/^Watch the run/);
  await player.plug(0);
  await player.run(2);
  const paused = await player.tap('A');
  await player.padTo('Run of');
  const scrubbed = await player.tap('Right', 'Right');
  expect(paused.phase).toBe('replay');
  expect(paused.replay.time).toBe(2);
  expect(scrubbed.replay.time).toBe(3);
  expect(scrubbed.position).not.toEqual(paused.position);
  expect((await player.tap('B')).phase).toBe('title');
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['cubewing.place']);
});

test('bad links and files are named, and change nothing; an older city’s run opens with a notice', async ({
  player,
  page,
}) => {
  await page.goto(`/?quality=low${LINK.slice(0, 700)}`);
  await player.settle();
  await player.drop('<img src=x>.png', 'PNG');
  await player.until(async () => (await notices(page).locator('p').count()) === 2);
  await expect(notices(page)).toContainText('The challenge link is cut off');
  await expect(notices(page)).toContainText('“<img src=x>.png” is not a Cubewing run');
  expect(await player.run()).toMatchObject({ mode: 'free', craft: 'flyer' });

  await player.drop('old.json', JSON.stringify({ ...JSON.parse(RUN), generator: 0, city: '<i>Old</i>' }));
  await player.until(({ city }) => city === '<i>Old</i>');
  await expect(notices(page)).toContainText('rebuilt');
  await expect(page.locator('.place')).toContainText('<i>Old</i>');
  await player.press('Enter');
  expect((await player.run(3)).ghost.result).toBe(JSON.parse(RUN).result);
});

test('the daily race is in the city of the UTC date; a typed name is flown, starred, and kept by a reload', async ({
  player,
  page,
}) => {
  await page.addInitScript(() => Object.assign(Date.prototype, { toISOString: () => '2027-03-04T23:59:00.000Z' }));
  await player.open();
  await page.getByRole('button', { name: 'Today’s race' }).focus();
  expect(await player.press('Enter')).toMatchObject({ city: '2027-03-04', mode: 'race' });
  expect((await player.press('Enter')).phase).toBe('flying');
  await player.press('Escape');
  await player.click('Main menu');
  await player.choose('Land', 'Another city');
  await page.getByRole('textbox').focus();
  await page.keyboard.type('wasd Nh');
  await player.press('Enter');
  await player.click('Another city');
  await player.click('Keep this city as a favourite', 'switch');
  await player.reload();
  expect(await player.choose('Land', 'Another city')).toMatchObject({ city: 'wasd Nh', mode: 'race', phase: 'title' });
  await player.until(() => page.getByRole('button', { name: 'wasd Nh' }).count());
  expect((await player.click('Roll a name')).city).not.toBe('wasd Nh');
});

test('flight school is reached by pad, is worded for the pad, asks about pitch, and can be skipped', async ({
  player,
  page,
}) => {
  await player.open();
  await player.plug(0);
  await player.tap('Down');
  await player.padTo('Flight school', 'Right');
  await player.tap('A', 'A');
  await expect(page.locator('.lesson')).toContainText('Left stick');
  await player.pad({ axes: [0, 1, 0, 0] });
  await player.run(1.5);
  await player.pad({ axes: [0, 0, 0, 0] });
  await player.padTo('No, invert');
  await player.tap('A');
  expect((await player.pad({ axes: [0, 1, 0, 0] })).controls.pitch).toBe(-1);
  await player.pad({ axes: [0, 0, 0, 0] });
  for (let step = 2; step <= 7; step++) {
    await expect(page.locator('.lesson')).toContainText(`Step ${step} of 7`);
    await player.tap('Start');
    await player.padTo('Skip this step', 'Right');
    await player.tap('A');
  }
  await player.run(1.5);
  expect(await player.tap('Start')).toMatchObject({ mode: 'race', course: 2, phase: 'flying' });
  await player.tap('Start');
  await player.padTo('Map', 'Right');
  await player.tap('A', 'B');
  await expect(page.getByRole('heading', { name: 'Paused' })).toBeVisible();
});
