// `npm run gallery [name ...]` renders fixed links to reports/gallery/. A name may be part of several, as
// `alps` or `night`. A word with `=` in it is added to every link.
import { mkdirSync, writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { STAGES } from '../career/proof';
import { openBuiltGame } from '../support/serve';
import { STRIPS, VIEWS } from './views';

const FRAME = { width: 480, height: 270 };
const STRIP = { columns: 4, rows: 4 };
const STAGES_IN_A_ROW = 7;
const BARE = '#ui { display: none }';

const words = process.argv.slice(2);
const extra = words.filter((word) => word.includes('=')).join('&');
const names = words.filter((word) => !word.includes('='));
const chosen = (all) =>
  Object.keys(all).filter((name) => names.length === 0 || names.some((part) => name.includes(part)));
const game = await openBuiltGame({ build: { outDir: 'reports/site' } });
mkdirSync('reports/gallery', { recursive: true });

async function opened(query, viewport = undefined) {
  const page = await game.openPage(
    `?${[extra, query, !query.includes('quality') && 'quality=high'].filter(Boolean).join('&')}`,
  );
  if (viewport) await page.setViewportSize(viewport);
  await page.evaluate('settle()');
  await page.keyboard.press('Enter');
  await page.evaluate('settle()');
  return page;
}

async function pictureOf(query, viewport = undefined) {
  const page = await opened(query, viewport);
  const picture = await page.screenshot({ style: BARE });
  await page.close();
  return picture;
}

/** Row by row. */
function sheetOf(pictures, columns) {
  const { width, height } = FRAME;
  const sheet = new PNG({ width: columns * width, height: Math.ceil(pictures.length / columns) * height });
  for (const [i, picture] of pictures.entries())
    PNG.bitblt(
      PNG.sync.read(picture),
      sheet,
      0,
      0,
      width,
      height,
      (i % columns) * width,
      Math.floor(i / columns) * height,
    );
  return PNG.sync.write(sheet);
}

/** Frames at even times, while a key is held. */
async function stripOf({ query, key, seconds }) {
  const count = STRIP.columns * STRIP.rows;
  const page = await opened(query, FRAME);
  const pictures = [];
  await page.keyboard.down(key);
  while (pictures.length < count) {
    await page.evaluate(`for (let left = ${seconds / count}; left > 0; left -= 0.25) runFrame(Math.min(left, 0.25))`);
    await page.evaluate('settle()');
    pictures.push(await page.screenshot({ style: BARE }));
  }
  await page.close();
  return sheetOf(pictures, STRIP.columns);
}

/** Each stage's opening frame, with a row for each chapter. */
async function careerSheet() {
  const pictures = [];
  for (const { number } of STAGES) pictures.push(await pictureOf(`stage=${number}&view=chase`, FRAME));
  return sheetOf(pictures, STAGES_IN_A_ROW);
}

function save(name, picture) {
  writeFileSync(`reports/gallery/${name}.png`, picture);
  console.log(`reports/gallery/${name}.png`);
}

for (const name of chosen(VIEWS)) save(name, await pictureOf(VIEWS[name]));
for (const name of chosen(STRIPS)) save(name, await stripOf(STRIPS[name]));
for (const name of chosen({ career: true })) save(name, await careerSheet());
await game.close();
