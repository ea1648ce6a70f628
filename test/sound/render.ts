// `npm run listen [take ...]` renders the game's sound offline, to a chart and a WAV file in reports/sound/.
import { mkdirSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { build, preview } from 'vite';
import wavefile from 'wavefile';
import { launchOptions } from '../support/browser';
import { SAMPLE_RATE } from './offline-context';
import { TAKES } from './takes';

const FOLDER = 'reports/sound';
const PAGE = 'test/sound/studio.html';
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in TAKES));
if (unknown) throw new Error(`There is no take ${unknown}. Choose from: ${Object.keys(TAKES).join(', ')}.`);

const config = {
  configFile: false,
  logLevel: 'error',
  build: { outDir: 'reports/studio', assetsInlineLimit: 0, rollupOptions: { input: PAGE } },
  preview: { host: '127.0.0.1', port: 0 },
};
await build(config);
const server = await preview(config);
const browser = await chromium.launch(launchOptions());
mkdirSync(FOLDER, { recursive: true });
const table = {};
try {
  for (const name of asked.length > 0 ? asked : Object.keys(TAKES)) {
    const page = await browser.newPage();
    page.on('pageerror', (error) => console.error(error));
    await page.goto(server.resolvedUrls.local[0] + PAGE);
    // The page fetches the kinds of challenge after it has loaded.
    await page.waitForFunction('window.record !== undefined');
    const { figures, picture, pcm } = await page.evaluate(`record(${JSON.stringify(name)})`);
    await page.close();
    const file = new wavefile.WaveFile();
    file.fromScratch(2, SAMPLE_RATE, '16', new Int16Array(Uint8Array.from(Buffer.from(pcm, 'base64')).buffer));
    writeFileSync(`${FOLDER}/${name}.wav`, file.toBuffer());
    writeFileSync(`${FOLDER}/${name}.png`, picture, 'base64');
    const [loudness, loudest, peak] = [figures.loudness, figures.loudest, figures.peak].map((each) =>
      Number(each.toFixed(1)),
    );
    table[name] = {
      LUFS: loudness,
      'loudest 0.4 s': loudest,
      'peak, dBFS': peak,
      clicks: figures.clicks?.length ?? '-',
      oscillators: figures.mostTones,
      'ms a frame': Number(figures.cost.toFixed(2)),
    };
  }
} finally {
  await browser.close();
  await server.close();
}
console.table(table);
if (Object.values(table).some((row) => row.clicks > 0 || row['peak, dBFS'] >= 0)) process.exitCode = 1;
