// `npm run gallery [name ...]` renders fixed links to reports/gallery/. A name may be part of several, as
// `alps` or `night`. A word with `=` in it is added to every link.
import { openBuiltGame } from '../support/serve';
import { VIEWS } from './views';

const words = process.argv.slice(2);
const extra = words.filter((word) => word.includes('=')).join('&');
const names = words.filter((word) => !word.includes('='));
const game = await openBuiltGame({ build: { outDir: 'reports/site' } });
for (const name of Object.keys(VIEWS).filter(
  (each) => names.length === 0 || names.some((part) => each.includes(part)),
)) {
  const link = `?${[extra, VIEWS[name], !VIEWS[name].includes('quality') && 'quality=high'].filter(Boolean).join('&')}`;
  const page = await game.openPage(link);
  await page.evaluate('settle()');
  await page.keyboard.press('Enter');
  await page.evaluate('settle()');
  await page.screenshot({ path: `reports/gallery/${name}.png`, style: '#ui { display: none }' });
  await page.close();
  console.log(`reports/gallery/${name}.png  ${link}`);
}
await game.close();
