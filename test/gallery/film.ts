// `npm run film` flies a few short takes, and joins them into the README's moving picture. It needs libwebp's `img2webp`.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { openBuiltGame } from '../support/serve';

const FILM = 'docs/pictures/flight.webp';
const SIZE = { width: 768, height: 432 };
/** In seconds. It is the gate pilot's step too. */
const FRAME = 0.05;
const FRAMES_IN_A_TAKE = 36;

/** Each is flown for `lead` seconds before it is filmed, with `keys` held, and then with `more` held too. */
const TAKES = [
  { query: 'land=coast&view=chase', lead: 10, keys: ['KeyW', 'Shift'] },
  { query: 'land=river&mode=race&course=2', lead: 24.8, keys: ['Shift'], isRaced: true },
  { query: 'land=canyon&craft=aerobat&view=chase', lead: 7.5, more: ['KeyD'] },
  { query: 'land=alps&craft=glider&view=chase&hour=15', lead: 4, more: ['KeyD'] },
  { query: 'land=river&at=0,60,100&hour=22', lead: 6.3, keys: ['KeyW', 'Shift'] },
];

/** Runs in the page. Shadows are drawn a part at a time and kept, so they are drawn before the filming too. */
function drawOnlyWhenFilmed() {
  for (const name of ['drawArrays', 'drawElements', 'drawElementsInstanced']) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...given) {
      if (window.isFilmed || this.getParameter(this.SCISSOR_TEST)) draw.apply(this, given);
    };
  }
}

const pilot = readFileSync('test/support/gate-pilot.js', 'utf8');
const game = await openBuiltGame({ build: { outDir: 'reports/site' } });
const frames = [];
for (const { query, lead, keys = [], more = [], isRaced = false } of TAKES) {
  const page = await game.openPage(`?${query}&quality=high`, drawOnlyWhenFilmed, pilot);
  const fly = (seconds) =>
    page.evaluate(
      isRaced ? `flyGates(${seconds})` : `for (let t = 0; t < ${seconds}; t += ${FRAME}) runFrame(${FRAME})`,
    );
  await page.setViewportSize(SIZE);
  await page.evaluate('settle()');
  await page.keyboard.press('Enter');
  for (const key of keys) await page.keyboard.down(key);
  await page.evaluate('settle()');
  await fly(lead);
  await page.evaluate('settle().then(() => (window.isFilmed = true))');
  for (const key of more) await page.keyboard.down(key);
  for (let i = 0; i < FRAMES_IN_A_TAKE; i++) {
    await fly(FRAME);
    frames.push(`reports/film/${frames.length}.png`);
    await page.screenshot({ path: frames.at(-1), style: '#ui { display: none }' });
  }
  await page.close();
}
await game.close();
execFileSync('img2webp', ['-lossy', '-q', '45', '-d', String(1000 * FRAME), ...frames, '-o', FILM]);
