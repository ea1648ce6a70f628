// `npm run bench -- [load] [steps] [records] [stalls] [frames] [minimap] [script] [memory] [low|medium|high] [a land] [a weather] [hour=H]`. The method is in docs/performance.md.
import { existsSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { build } from 'vite';
import { STEP } from '../../src/core/constants';
import { TIERS } from '../../src/render/quality';
import { City } from '../../src/world/city';
import { LANDS, SHOWCASE } from '../../src/world/lands';
import { DEFAULT_CITY } from '../../src/world/name';
import { DEFAULT_WEATHER, WEATHERS } from '../../src/world/weather/weathers';
import { flightFrom, fly } from '../support/flying';
import { openBuiltGame } from '../support/serve';
import { gzippedSize, serveFolder } from '../support/site';
import { probe } from './probe';
import { records } from './records';
import { routeIn } from './routes';
import { stalls } from './stalls';

const TIMED_EACH_SECOND = 4;
/** 10 Mbit/s, with 40 ms there and back. */
const CONNECTION = { latency: 40, downloadThroughput: 1.25e6, uploadThroughput: 1.25e6 };
const SCRIPT_FRAMES = 40 * 60;
const TARGETS = {
  low: { ratio: 0.4, calls: 60, triangles: 80_000, heap: 60 },
  high: { ratio: 2.5, calls: 150, triangles: 600_000, heap: 120 },
};
/** Any weather but the default may take this much longer. */
const OTHER_WEATHER = 1.3;
/** Memory is sampled along a stretch from each mark: two periods of the world's plan, so both cross like districts. */
const MEMORY = { marks: [10_000, 100_000], stretch: 2 * 6144, samples: 8 };

const words = process.argv.slice(2);
const chosen = (all, usual = all) =>
  all.some((word) => words.includes(word)) ? all.filter((word) => words.includes(word)) : usual;
const extra = words.filter((word) => word.includes('=')).join('&');
const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function report(label, value, limit, digits = 2) {
  const verdict = limit === undefined ? '' : `  (≤ ${limit}: ${value <= limit ? 'met' : 'MISSED'})`;
  console.log(`  ${label.padEnd(38)}${value.toFixed(digits).padStart(9)}${verdict}`);
}

/** On a Linux guest, the host may take processor time for others. A figure is then too high, so it is reported beside it. */
async function withTheHost(measure) {
  if (!existsSync('/proc/stat')) return measure();
  const ticks = () => readFileSync('/proc/stat', 'utf8').split(/\s+/, 9).slice(1).map(Number);
  const before = ticks();
  await measure();
  const spent = ticks().map((count, i) => count - before[i]);
  return report('taken by the host, % of the time', (100 * spent[7]) / (spent.length * mean(spent)), undefined, 0);
}

const game = await openBuiltGame({
  build: { outDir: 'reports/bench', rolldownOptions: { input: ['index.html', 'test/bench/baseline.html'] } },
});

async function startFlight(query, isShortened = false, ...scripts) {
  const page = await game.openPage(`?${query}&${extra}`, probe, ...scripts);
  if (isShortened) {
    await page.setViewportSize({ width: 320, height: 180 });
    await page.evaluate('counts.isShortened = true');
  }
  await page.evaluate('settle()');
  await page.keyboard.press('Enter');
  await page.evaluate('settle()');
  return page;
}

/** Frames back to back, after a wait that lets the compositor and the worker finish. */
async function timeFrames(page, count) {
  await page.waitForTimeout(500);
  return page.evaluate(`timeFrame(0), Array.from({ length: ${count} }, () => timeFrame(1 / 60))`);
}

/** The route is flown at 60 Hz. Every frame is counted, and the last few of each second are drawn whole and timed. */
async function frames(tier, { query, legs, weather }) {
  const baselinePage = await game.openPage('test/bench/baseline.html', probe);
  const baseline = await timeFrames(baselinePage, 15);
  const page = await startFlight(`quality=${tier}&${query}`);
  const [drawn, counted] = [[], []];
  for (const [seconds, stick] of legs) {
    await page.evaluate(`steer([${stick}])`);
    for (let second = 0; second < seconds; second++) {
      counted.push(...(await page.evaluate(`countFrames(${60 - TIMED_EACH_SECOND})`)));
      drawn.push(...(await timeFrames(page, TIMED_EACH_SECOND)));
    }
  }
  counted.push(...drawn);
  baseline.push(...(await timeFrames(baselinePage, 15)));
  const { crashes } = await page.evaluate('cubewing.telemetry()');
  if (crashes > 0) throw new Error('The route crashed, so these figures are not of the route.');

  const times = drawn.map((frame) => frame.ms);
  const ratio = TARGETS[tier] && +(TARGETS[tier].ratio * (weather === DEFAULT_WEATHER ? 1 : OTHER_WEATHER)).toFixed(3);
  const yardstick = quantile(
    baseline.map((frame) => frame.ms),
    0.5,
  );
  report('view distance, m', TIERS[tier].viewDistance, undefined, 0);
  report('baseline frame, median ms', yardstick);
  report('frame, median ms', quantile(times, 0.5));
  report('frame ÷ baseline, median', quantile(times, 0.5) / yardstick, ratio, 3);
  report('frame ÷ baseline, mean', mean(times) / yardstick, ratio, 3);
  report('draw calls, most', Math.max(...counted.map((frame) => frame.calls)), TARGETS[tier]?.calls, 0);
  report('triangles, most', Math.max(...counted.map((frame) => frame.triangles)), TARGETS[tier]?.triangles, 0);
  if (words.includes('trace'))
    console.log(drawn.map((f) => `${f.ms.toFixed(0)}/${(f.triangles / 1000).toFixed(0)}k`).join(' '));
  await Promise.all([page.close(), baselinePage.close()]);
}

/** Two flights side by side, one with the minimap. Each frame is timed to the end of all its drawing, the map's too. */
async function minimap(tier, { query }) {
  const pages = [];
  for (const showMinimap of [false, true]) {
    const saved = `localStorage.setItem('cubewing.settings', '${JSON.stringify({ version: 1, showMinimap })}')`;
    pages.push(await startFlight(`quality=${tier}&${query}`, false, saved));
  }
  const times = [[], []];
  for (let second = 0; second < 16; second++) {
    for (const [i, page] of pages.entries()) {
      await page.evaluate('steer([0, 0]), countFrames(52)');
      times[i].push(...(await timeFrames(page, 8)).map((frame) => frame.ms));
    }
  }
  report('frame without the minimap, median ms', quantile(times[0], 0.5));
  report('the minimap adds, % of the median', 100 * (quantile(times[1], 0.5) / quantile(times[0], 0.5) - 1), 10, 1);
  report('the minimap adds, % of the mean', 100 * (mean(times[1]) / mean(times[0]) - 1), 10, 1);
  await Promise.all(pages.map((page) => page.close()));
}

/**
 * In real time at 60 Hz, so that the worker has only the time that it would have in play. The software renderer and
 * the worker share two cores with the page, so a frame's own processor time is read from a trace, beside the clock's.
 */
async function script(tier, { query }) {
  const page = await startFlight(`quality=${tier}&${query}`, true);
  await game.browser.startTracing(page, { categories: ['devtools.timeline'] });
  const holes = await page.evaluate(`boostInRealTime(${SCRIPT_FRAMES})`);
  const { traceEvents } = JSON.parse((await game.browser.stopTracing()).toString());
  const calls = traceEvents.filter(
    ({ name, args }) => name === 'FunctionCall' && args.data?.functionName === 'benchFrame',
  );
  if (calls.length !== SCRIPT_FRAMES) throw new Error(`The trace holds ${calls.length} frames of ${SCRIPT_FRAMES}.`);
  const [own, clock] = ['tdur', 'dur'].map((field) => calls.map((call) => call[field] / 1000));
  report('script, median ms', quantile(own, 0.5));
  report('script, 99th percentile ms', quantile(own, 0.99));
  report('by the clock, median ms', quantile(clock, 0.5), 1.5);
  report('by the clock, 99th percentile ms', quantile(clock, 0.99), 5);
  report(`frames of ${SCRIPT_FRAMES} with a chunk missing`, holes, 0, 0);
  await page.close();
}

async function memory(tier, { aloft }) {
  const page = await startFlight(`quality=${tier}&${aloft}`, true);
  const session = await page.context().newCDPSession(page);
  const flyTo = async (distance) => {
    window.steer([0, 0]);
    for (let now = window.cubewing.telemetry(); now.position[2] > -distance; now = window.cubewing.telemetry()) {
      window.runFrame(now.pendingChunks > 0 ? 0 : 0.25);
      // Near a sample the worker is given time to catch up.
      await new Promise((resolve) => setTimeout(resolve, now.position[2] < 1600 - distance ? 40 : 0));
    }
  };
  const stretches = [];
  for (const mark of MEMORY.marks) {
    const samples = { 'heap, MB': [], buffers: [] };
    for (let i = 0; i < MEMORY.samples; i++) {
      await page.evaluate(flyTo, mark + (i * MEMORY.stretch) / MEMORY.samples);
      await session.send('HeapProfiler.collectGarbage');
      const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
      samples['heap, MB'].push((usedSize + backingStorageSize) / 1e6);
      samples.buffers.push(await page.evaluate('counts.buffers'));
    }
    stretches.push(samples);
  }
  for (const name of Object.keys(stretches[0])) {
    const [early, late] = stretches.map((samples) => mean(samples[name]));
    const limit = name === 'buffers' ? undefined : TARGETS[tier]?.heap;
    report(`${name} after 10 km`, early, limit, 1);
    report(`${name} after 100 km`, late, limit, 1);
    report('change, %', Math.abs(100 * (late / early - 1)), 15, 1);
  }
  await page.close();
}

/** From a cold cache, by the wall's clock, on an ordinary connection: until the first playable frame. */
async function load() {
  await build({ logLevel: 'warn' });
  const site = await serveFolder('dist');
  const runs = [];
  for (let run = 0; run < 5; run++) {
    const page = await game.browser.newPage({ viewport: { width: 1280, height: 720 } });
    const session = await page.context().newCDPSession(page);
    await session.send('Network.emulateNetworkConditions', { offline: false, ...CONNECTION });
    await page.addInitScript({ path: 'test/support/first-frame.js' });
    await page.goto(site.address);
    runs.push(await page.evaluate('firstFrame'));
    await page.context().close();
  }
  await site.close();
  const median = (name) =>
    quantile(
      runs.map((run) => run[name]),
      0.5,
    );
  report('first paint, s', median('paint') / 1000);
  report('time to flight, s', median('playable') / 1000, 1.5);
  report('fetched before it, KB gzipped', median('bytes') / 1000, 330, 0);
  report('everything, KB gzipped', gzippedSize('dist') / 1000, 2500, 0);
}

/** In Node, flying up the first avenue between the towers and weaving a little, so that no step touches anything. */
function steps() {
  const city = new City(DEFAULT_CITY);
  for (const craft of ['flyer', 'trainer', 'aerobat']) {
    const runs = Array.from({ length: 12 }, () => {
      const flight = flightFrom({ craft, world: city, at: [0, 96, 0] });
      const start = performance.now();
      fly(flight, 20, (time) => ({ thrust: 0.8, roll: 0.02 * Math.cos(6 * time) }));
      if (flight.crashes > 0) throw new Error('The flight crashed, so this is not the cost of a free step.');
      return (1000 * (performance.now() - start)) / (20 / STEP);
    });
    report(`${craft}, µs`, quantile(runs, 0.5), 30);
  }
}

const page = await game.openPage('?quality=low');
const renderer = await page.evaluate(() => {
  const gl = document.querySelector('canvas').getContext('webgl2');
  return gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL);
});
await page.close();
console.log(`${renderer}, Chromium ${game.browser.version()}, ${cpus().length} × ${cpus()[0].model}`);
const parts = chosen(['load', 'steps', 'records', 'stalls', 'frames', 'minimap', 'script', 'memory']);
if (parts.includes('steps')) {
  console.log('one simulation step');
  steps();
}
if (parts.includes('records')) {
  console.log('records');
  await records(game, report);
}
if (parts.includes('stalls')) {
  console.log('longest tasks');
  await withTheHost(() => stalls(game, report));
}
if (parts.includes('load')) {
  console.log('loading');
  await withTheHost(load);
}
const byTier = Object.entries({ frames, minimap, script, memory }).filter(([name]) => parts.includes(name));
/** Unless some are named, every land is flown in the default weather, and the showcase's land in each of the others. */
const weathersIn = (land) => chosen(WEATHERS, land === SHOWCASE.land ? WEATHERS : [DEFAULT_WEATHER]);
for (const land of byTier.length > 0 ? chosen(LANDS) : []) {
  const { query, aloft, legs } = routeIn(land);
  for (const weather of weathersIn(land)) {
    const route = { query: `${query}&weather=${weather}`, aloft: `${aloft}&weather=${weather}`, legs, weather };
    const isWanted = (name) =>
      (name !== 'minimap' || land === SHOWCASE.land) &&
      (name === 'frames' || weather === DEFAULT_WEATHER || words.includes(weather));
    for (const tier of chosen(['low', 'medium', 'high'], ['low', 'high'])) {
      console.log(`${land}, ${weather}, ${tier}`);
      for (const [name, measure] of byTier) if (isWanted(name)) await withTheHost(() => measure(tier, route));
    }
  }
}
await game.close();
