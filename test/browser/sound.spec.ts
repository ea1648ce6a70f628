import { City } from '../../src/world/city';
import { DEFAULT_CITY } from '../../src/world/name';
import { expect, test } from './player';

/** Taps what reaches the speakers. The context stays locked until a gesture, as in a real browser. */
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (target, ...rest) {
      if (this instanceof GainNode && target instanceof AudioDestinationNode) {
        const stereo = new GainNode(this.context, { channelCount: 2, channelCountMode: 'explicit' });
        const splitter = connect.call(connect.call(this, stereo), new ChannelSplitterNode(this.context));
        window.audio = this.context;
        window.ears = [0, 1].map((side) =>
          connect.call(splitter, new AnalyserNode(this.context, { fftSize: 8192 }), side),
        );
        this.context.suspend();
      }
      return connect.call(this, target, ...rest);
    };
  }),
);

/** The RMS level in each ear, once the sound of the present moment has filled the analysers. */
function listen(page) {
  return page.evaluate(async () => {
    const until = window.audio.currentTime + 0.4;
    while (window.audio.state === 'running' && window.audio.currentTime < until)
      await new Promise((resolve) => setTimeout(resolve, 30));
    return window.ears.map((ear) => {
      const samples = new Float32Array(ear.fftSize);
      ear.getFloatTimeDomainData(samples);
      return window.audio.state === 'running' ? Math.hypot(...samples) / Math.sqrt(samples.length) : 0;
    });
  });
}

async function untilHeard(player) {
  const level = async () => {
    await player.run(0.5);
    return (await listen(player.page))[0];
  };
  await expect.poll(level, { timeout: 60_000 }).toBeGreaterThan(0.01);
}

test('sound starts after a minute on the title, rises with thrust, and is silenced by mute and by a pause', async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 160, height: 100 });
  await player.open('at=0,800,0');
  await page.waitForFunction(() => window.audio, null, { polling: 50 });
  await player.run(60);
  await player.press('Enter');
  await untilHeard(player);
  const [idle] = await listen(page);
  await player.hold('Shift', 4);
  expect((await listen(page))[0]).toBeGreaterThan(2 * idle);
  await player.press('n');
  expect(await listen(page)).toEqual([0, 0]);
  await player.press('n');
  await player.press('Escape');
  await player.run(2);
  expect((await listen(page))[0]).toBeLessThan(0.001);
});

test('a suspended or interrupted context comes back on the next key, or the next pad button', async ({
  player,
  page,
}) => {
  await player.open('at=0,800,0');
  await page.waitForFunction(() => window.audio, null, { polling: 50 });
  await player.press('Enter');
  await untilHeard(player);
  await player.plug(0);
  for (const [gesture, stopped] of [
    [() => player.press('k'), 'suspended'],
    [() => player.tap('RT'), 'suspended'],
    [() => player.press('k'), 'interrupted'],
  ]) {
    await page.evaluate(async (stopped) => {
      const { get } = Object.getOwnPropertyDescriptor(BaseAudioContext.prototype, 'state');
      // Only Safari's contexts are ever interrupted, so this one says that it is.
      Object.defineProperty(window.audio, 'state', {
        configurable: true,
        get: () => get.call(window.audio).replace('suspended', stopped),
      });
      await window.audio.suspend();
    }, stopped);
    await gesture();
    await untilHeard(player);
  }
});

test('a wall rushes past in the ear that is nearer to it', async ({ player, page }) => {
  // A long wall that faces the first avenue from its east side.
  const wall = new City(DEFAULT_CITY)
    .boxesNear(0, -700, 500)
    .find((box) => box.minX > 26 && box.minX < 40 && box.maxY - box.minY > 60 && box.maxZ - box.minZ > 32);
  // Free flight's call-outs sound in both ears.
  await player.saved({ engineVolume: 0.5, quietFlight: true });
  await player.open(`at=${wall.minX - 4},${wall.minY + 40},${wall.maxZ}`);
  await page.waitForFunction(() => window.audio, null, { polling: 50 });
  await player.press('Enter');
  await untilHeard(player);
  await player.hold('w', 0.9);
  const [left, right] = await listen(page);
  expect(right).toBeGreaterThan(1.3 * left);
});

test('a fly-by is heard in one ear as the craft comes, and in the other as it goes', async ({ player, page }) => {
  await player.saved({ quietFlight: true });
  await player.start('at=0,900,0&craft=trainer');
  await untilHeard(player);
  await player.press('v');
  await player.press('v');
  await player.run(1.5, 0.05);
  const coming = await listen(page);
  await player.run(1.4, 0.05);
  const going = await listen(page);
  expect(Math.min(coming[0] / coming[1], going[1] / going[0])).toBeGreaterThan(2);
});

test('the title has music from the first gesture, and menus tick for keys, a pad and the mouse', async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = [];
    OscillatorNode.prototype.start = function (when) {
      window.notes.push(Math.round(this.frequency.value));
      start.call(this, when);
    };
  });
  await player.saved({ effectsVolume: 0 });
  await player.open('at=0,800,0');
  await page.waitForFunction(() => window.audio, null, { polling: 50 });
  await player.run(1);
  expect(await page.evaluate('notes')).toEqual([]);
  await player.press('k');
  await untilHeard(player);

  // Muted, the music stops, and the only notes left are the menus'.
  await player.press('n');
  await player.plug(0);
  const [A5, E5, E6] = [880, 659, 1319];
  const settings = page.getByRole('button', { name: 'Settings' });
  for (const [what, act, expected] of [
    ['an arrow key', () => player.press('ArrowDown'), [E6]],
    ['the pad', () => player.tap('Down'), [E6]],
    ['a hover', () => settings.dispatchEvent('pointermove', { pointerType: 'mouse' }), [E6]],
    ['a click', () => player.click('Settings'), [A5, E6]],
    ['the pad’s Back', () => player.tap('B'), [A5, E5]],
    ['Enter', () => player.press('Enter'), [A5, E6]],
  ]) {
    // Two moves in quick succession would be one tick.
    const since = await page.evaluate('notes.length = 0, audio.currentTime');
    await page.waitForFunction((since) => window.audio.currentTime > since + 0.05, since, { polling: 20 });
    await act();
    await player.run(0.5);
    expect(await page.evaluate('notes'), what).toEqual(expected);
  }
});

test('boost, a scrape and the music together leave room to spare, and a hidden tab is silent', async ({
  player,
  page,
}) => {
  await player.start('at=0,6,-300');
  await untilHeard(player);
  for (const key of ['Shift', 'c']) await page.keyboard.down(key);
  const { position, crashes } = await player.run(2);
  expect({ isOnGround: position[1] < 2.2, crashes }).toEqual({ isOnGround: true, crashes: 0 });
  expect((await listen(page))[0]).toBeGreaterThan(0.08);
  const peaks = await page.evaluate(() =>
    window.ears.map((ear) => {
      const samples = new Float32Array(ear.fftSize);
      ear.getFloatTimeDomainData(samples);
      return Math.max(...samples.map(Math.abs));
    }),
  );
  expect(Math.max(...peaks)).toBeLessThan(0.8);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  expect(await listen(page)).toEqual([0, 0]);
});
