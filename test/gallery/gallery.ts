// `npm run gallery [name ...]` renders fixed links to reports/gallery/. A name may be part of several, as
// `alps` or `night`. A word with `=` in it is added to every link.
import { mkdirSync, writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { openBuiltGame } from '../support/serve';
import { STRIPS, VIEWS } from './views';

const STRIP = { columns: 4, rows: 4, width: 480, height: 270 };
const BARE = '#ui { display: none }';

const words = process.argv.slice(2);
const extra = words.filter((word) => word.includes('=')).join('&');
const names = words.filter((word) => !word.includes('='));
const chosen = (all) =>
  Object.keys(all).filter((name) => names.length === 0 || names.some((part) => name.includes(part)));
const game = await openBuiltGame({ build: { outDir: 'reports/site' } });
mkdirSync('reports/gallery', { recursive: true });

async function render(name, query, pictureOf) {
  const link = `?${[extra, query, !query.includes('quality') && 'quality=high'].filter(Boolean).join('&')}`;
  const page = await game.openPage(link);
  await page.evaluate('settle()');
  await page.keyboard.press('Enter');
  await page.evaluate('settle()');
  writeFileSync(`reports/gallery/${name}.png`, await pictureOf(page));
  await page.close();
  console.log(`reports/gallery/${name}.png  ${link}`);
}

/** Frames at even times, row by row, while a key is held. */
async function stripOf(page, { key, seconds }) {
  const { columns, rows, width, height } = STRIP;
  const sheet = new PNG({ width: columns * width, height: rows * height });
  await page.setViewportSize({ width, height });
  await page.keyboard.down(key);
  for (let i = 0; i < columns * rows; i++) {
    await page.evaluate(
      `for (let left = ${seconds / (columns * rows)}; left > 0; left -= 0.25) runFrame(Math.min(left, 0.25))`,
    );
    await page.evaluate('settle()');
    const frame = PNG.sync.read(await page.screenshot({ style: BARE }));
    PNG.bitblt(frame, sheet, 0, 0, width, height, (i % columns) * width, Math.floor(i / columns) * height);
  }
  return PNG.sync.write(sheet);
}

for (const name of chosen(VIEWS)) await render(name, VIEWS[name], (page) => page.screenshot({ style: BARE }));
for (const name of chosen(STRIPS)) await render(name, STRIPS[name].query, (page) => stripOf(page, STRIPS[name]));
await game.close();
