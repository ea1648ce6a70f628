import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from './player';

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');
const fixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');
const TABS = ['Flight', 'Picture', 'Comfort', 'Sound', 'Axes', 'Quad', 'Bindings'];

/** Visits every screen. Set SHOTS to a folder to keep a picture of each. */
async function tour(player, look) {
  const touch = async () => {
    await player.page.evaluate(
      () =>
        matchMedia('(pointer: coarse)').matches &&
        dispatchEvent(new PointerEvent('pointerdown', { pointerType: 'touch' })),
    );
    await player.run();
  };
  await player.page.goto('/?quality=low');
  await player.settle();
  await player.until(() => player.page.locator('.alone').count());
  await look('first');
  await player.click('More ways to play');
  await player.click('Career');
  await look('career');
  await player.click(/^2\. /);
  await look('stage');

  await player.open('hour=never');
  await player.plug(0, { id: 'An Unknown Controller With A Long Name', mapping: '', buttons: 4 });
  await player.tap('3');
  await look('title');
  await player.click(/^Set up/);
  await look('wizard');
  await player.click('Back');
  await player.click('Settings');
  for (const tab of TABS) {
    await player.click(tab);
    await look(tab);
  }
  await player.click('Keyboard and mouse');
  await player.click(/^Thrust, first/);
  await look('listening');
  await player.press('s');
  await look('conflict');
  await player.click('Back');
  await player.click('Fly');
  await touch();
  await look('flight');
  await player.press('Escape');
  await look('pause');
  await player.click('Trainer');
  await player.click('On final');
  await look('pause-aeroplane');
  await player.click('Help');
  await look('help');
  await player.click('Fly');
  await touch();
  await look('aeroplane');

  await player.press('Escape');
  await player.click('Main menu');
  await player.choose('Craft');
  await look('crafts');
  await player.choose('Hour');
  await look('hours');
  await player.choose('Land', 'Another city');
  await look('cities');
  await player.drop('progress.json', fixture('progress-1.json'));
  for (const name of ['Back', 'Back', 'Records']) await player.click(name);
  await player.until(() => player.page.locator('.records .field').count());
  await look('records');
  await player.page.getByRole('button', { name: 'Watch' }).last().dispatchEvent('click');
  await player.until(({ phase }) => phase === 'replay');
  await player.run(1);
  await look('replay');
  await player.click('Back');
  await player.click('Back');
  await player.drop('run.json', fixture('run-2.json'));
  await player.until(({ mode }) => mode === 'landing');
  await look('briefing');
  await player.choose('Mode', 'Skim');
  await player.choose('Craft', 'Flyer', 'Back');
  await look('challenge-waiting');
  await player.click('Fly');
  await touch();
  await look('skim');
  await player.run(1);
  await player.press('Escape');
  await player.click('Trainer');
  await look('confirm');
  await player.click('Keep flying');
  await player.press('m');
  await look('map');
  await player.press('m');
  await player.press('p');
  await player.click('Inspector', 'switch');
  await look('photo');
  await player.click('Inspector', 'switch');
  await player.click('Back');
  await player.run(124);
  await look('results');
}

for (const [name, sizes, hasTouch] of [
  [
    'phone',
    [
      { width: 360, height: 640 },
      { width: 640, height: 360 },
    ],
    true,
  ],
  ['desktop', [{ width: 1280, height: 720 }], false],
]) {
  test.describe(name, () => {
    test.use({ viewport: sizes[0], hasTouch, isMobile: hasTouch });

    test(`every screen fits across, and axe-core finds no serious fault on it${process.env.SHOTS ? ' @draws' : ''}`, async ({
      player,
      page,
    }) => {
      test.slow();
      await page.addInitScript({ path: AXE });
      const lookAt = async (screen) => {
        if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${screen}.png` });
        const faults = await page.evaluate(async () => {
          const { violations } = await window.axe.run({ resultTypes: ['violations'] });
          const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
          const outside = [...document.querySelectorAll('#ui :is(button, input, h1, p, dd, .readout)')].filter(
            (element) => {
              const { left, right } = element.getBoundingClientRect();
              return left < 0 || right > innerWidth;
            },
          );
          return [
            ...serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
            ...outside.map((element) => element.outerHTML),
          ];
        });
        expect(faults, screen).toEqual([]);
      };
      await tour(player, async (screen) => {
        for (const size of sizes) {
          await page.setViewportSize(size);
          await player.run();
          await lookAt(`${size.width}-${screen}`);
        }
      });
    });
  });
}

test('the arrows alone reach everything in the menus, and show where the focus is', async ({ player, page }) => {
  await player.open('craft=trainer');
  const ways = [
    [],
    ['Career'],
    ['Back', /^Change flight/],
    ...['Land', 'Weather', 'Hour', 'Mode'].map((tab) => [new RegExp(`^${tab} `)]),
    ['Back', 'Settings'],
    ...TABS.map((tab) => [tab]),
  ];
  for (const way of ways) {
    for (const name of way) await player.click(name);
    const unreached = await page.evaluate(() => {
      const items = () => [...document.querySelectorAll('.menu :is(button, input, textarea, [tabindex="0"])')];
      // Moving to one of the chooser's tabs opens it and builds its panel anew, so items are known by their order.
      const tab = document.querySelector('.tab[aria-expanded="true"]');
      const reached = new Set([Math.max(0, items().indexOf(document.activeElement))]);
      // A set visits what is added to it, so this walks every route.
      for (const index of reached) {
        for (const code of items()[index].matches('input')
          ? ['ArrowUp', 'ArrowDown']
          : ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight']) {
          items()[index].focus();
          for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code }));
          window.runFrame(0);
          reached.add(items().indexOf(document.activeElement));
          if (tab?.ariaExpanded !== 'false') continue;
          tab.click();
          window.runFrame(0);
        }
      }
      const isShown = (item) => item.focus() ?? getComputedStyle(item).outlineStyle === 'solid';
      return items()
        .filter((item, index) => item.matches('button, input') && (!reached.has(index) || !isShown(item)))
        .map((item) => item.outerHTML);
    });
    expect(unreached, way.join()).toEqual([]);
  }
});
