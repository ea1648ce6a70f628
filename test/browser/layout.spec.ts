import { expect, SKY, test } from './player';

const PARTS =
  '.hud > :not(svg, .heat, :empty), .touch-controls button, .stick, .boost-mark, .legend, .inspector, .menu :is(button, input, h1)';
const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };

/** What lies on something else, or outside the safe part of the screen. What a menu can scroll to is within it. */
function faultsOf([selector, insets]) {
  const name = (part) => `${part.className || part.tagName} “${part.textContent.slice(0, 20)}”`;
  const parts = [...document.querySelectorAll(selector)].filter((part) =>
    part.checkVisibility({ opacityProperty: true }),
  );
  const faults = [];
  for (const [i, part] of parts.entries()) {
    if (part.closest('.menu')) part.scrollIntoView({ block: 'nearest' });
    const box = part.getBoundingClientRect();
    const room = [
      box.left - insets.left,
      box.top - insets.top,
      innerWidth - insets.right - box.right,
      innerHeight - insets.bottom - box.bottom,
    ];
    if (Math.min(...room) < -0.5) faults.push(`${name(part)} is out of bounds`);
    if (!part.matches('input, .minimap') && part.scrollWidth > part.clientWidth + 2)
      faults.push(`${name(part)} spills`);
    for (const other of parts.slice(i + 1)) {
      const { left, right, top, bottom } = other.getBoundingClientRect();
      const shared = Math.min(box.right - left, right - box.left, box.bottom - top, bottom - box.top);
      const isApart = part.contains(other) || part.closest('.scroller') !== other.closest('.scroller');
      if (shared > 0.5 && !isApart) faults.push(`${name(part)} covers ${name(other)}`);
    }
  }
  const menu = document.querySelector('.menu:is(.title, .pause, .chooser, .briefing)');
  return menu?.scrollHeight > menu?.clientHeight + 1 ? [...faults, 'it must be scrolled'] : faults;
}

for (const [hands, sizes] of [
  [
    'touch',
    [
      [320, 520],
      [568, 270],
      [390, 844, { ...NO_INSETS, top: 47, bottom: 34 }],
      [844, 390, { top: 0, right: 47, bottom: 21, left: 47 }],
    ],
  ],
  [
    'keys',
    [
      [568, 270],
      [1280, 720],
    ],
  ],
]) {
  test.describe(`by ${hands}`, () => {
    test.use({ hasTouch: hands === 'touch', isMobile: hands === 'touch' });

    test('with a 160% HUD, nothing overlaps or leaves the safe area', async ({ player, page }) => {
      const session = await page.context().newCDPSession(page);
      const faults = [];
      const check = async (screen) => {
        for (const [width, height, insets = NO_INSETS] of sizes) {
          await page.setViewportSize({ width, height });
          await session.send('Emulation.setSafeAreaInsetsOverride', { insets });
          await player.run();
          if (process.env.SHOTS)
            await page.screenshot({ path: `${process.env.SHOTS}/${hands}-${width}-${screen}.png` });
          const found = await page.evaluate(faultsOf, [PARTS, insets]);
          faults.push(...found.map((fault) => `${screen} at ${width}×${height}: ${fault}`));
        }
      };
      const pause = () => page.evaluate(() => dispatchEvent(new Event('blur'))).then(() => player.run());
      const toTitle = () => pause().then(() => player.click('Main menu'));

      await player.saved({ hudScale: 1.6, assist: 'off', muted: true });
      await player.open('craft=trainer&start=final');
      await check('title');
      await player.click('Fly');
      await check('final');
      await page.evaluate(() => {
        while (!window.cubewing.telemetry().touchdown) window.runFrame(0.25);
      });
      await expect(page.locator('.grade')).toBeVisible();
      await check('landed');
      const toggleInspector = async () => {
        await player.press('i');
        if (hands === 'touch') await page.touchscreen.tap(5, 5);
      };
      await toggleInspector();
      await check('inspector');
      await toggleInspector();
      await toTitle();
      for (const [tab, ...names] of [['Craft'], ['Land'], ['Weather'], ['Hour'], ['Mode', 'Race']]) {
        await player.choose(tab, ...names);
        await check(tab);
      }
      await player.click('Back');
      await check('briefing');
      await player.click('Fly');
      await check('countdown');
      await pause();
      await check('race pause');
      await toTitle();
      await player.choose('Craft', 'Flyer');
      await player.choose('Mode', 'Free', 'Fly');
      await check('flyer');
      await pause();
      await check('free pause');
      await toTitle();
      await player.click('Flight school');
      await player.click('Trainer');
      await check('lessons');
      await player.click('Flyer');
      await player.click(/^1\. /);
      await check('school');
      await pause();
      await check('pause');
      for (const name of ['Map', 'Photo mode', 'Settings']) {
        await player.click(name);
        if (name === 'Photo mode') await expect(page.getByRole('button', { name: 'Save HD' })).toBeInViewport();
        await check(name);
        await player.click('Back');
      }
      for (const [screen, ...names] of [
        ['career', 'Leave school', 'Career'],
        ['stage', /^1\. /],
        ['stage pause', 'Fly'],
        ['door', 'Main menu'],
      ]) {
        for (const name of names) await player.click(name);
        await pause();
        await check(screen);
      }
      expect(faults).toEqual([]);
    });
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 640, height: 300 }, hasTouch: true, isMobile: true });
  const fingersOn = async (page) => {
    const session = await page.context().newCDPSession(page);
    return (type, ...points) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y, id = 0]) => ({ x, y, id })) });
  };
  const middleOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  };

  test('Pause and Resume answer while the other thumb is down', async ({ player, page }) => {
    const touch = await fingersOn(page);
    await player.open(SKY);
    await player.click('Fly');
    await touch('touchStart', [80, 250]);
    for (const [name, phase] of [
      ['Pause', 'paused'],
      ['Resume', 'flying'],
    ]) {
      const place = [...(await middleOf(page.getByRole('button', { name }))), 1];
      await touch('touchStart', [80, 250], place);
      await touch('touchEnd', place);
      await player.until((telemetry) => telemetry.phase === phase, 5000);
    }
  });

  test('a scroll that starts on a slider leaves it alone, and a sideways drag or a tap moves it', async ({
    player,
    page,
  }) => {
    const touch = await fingersOn(page);
    await player.open(SKY);
    for (const name of ['Settings', 'Sky']) await player.click(name);
    const slider = page.getByRole('slider', { name: 'Hour' });
    const valueAfter = async (from, [right, down]) => {
      await slider.scrollIntoViewIfNeeded();
      const [x, y] = await middleOf(slider);
      await touch('touchStart', [x + from, y]);
      for (const share of right || down ? [0.1, 0.3, 0.6, 1] : []) {
        await touch('touchMove', [x + from + share * right, y + share * down]);
        await player.run();
      }
      await touch('touchEnd');
      await page.waitForTimeout(150);
      await player.run();
      return Number(await slider.inputValue());
    };
    expect(await valueAfter(-40, [4, -70])).toBe(17.6);
    expect(await valueAfter(0, [-50, 3])).toBeLessThan(6);
    expect(await valueAfter(0, [0, 0])).toBeCloseTo(12, 0);
  });
});
