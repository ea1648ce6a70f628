// `npm run soak [seed] [minutes]` plays an hour of game time at random, in one page, and checks that nothing piles up.
import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import { capitalised } from '../../src/app/wording';
import { CRAFTS } from '../../src/crafts/list';
import { LANDS } from '../../src/world/lands';
import { Random } from '../../src/world/random';
import { WEATHERS } from '../../src/world/weather/weathers';
import { probe } from '../bench/probe';
import { STAGES } from '../career/proof';
import { onTheRiver } from '../support/links';
import { openBuiltGame } from '../support/serve';

const [seed = 1, minutes = 60] = process.argv.slice(2).map(Number);
const SIZES = [
  [320, 200],
  [360, 640],
  [640, 360],
  [900, 300],
  [200, 200],
];
const EPISODES = { seconds: 30, toASample: 10 };
/** From the second third of the samples to the last: the most that each may grow, as a share and as a count. */
const SLACK = {
  'heap, MB': [0.15, 0],
  buffers: [0.15, 0],
  textures: [0, 2],
  programs: [0, 2],
  listeners: [0, 10],
  nodes: [0.15, 0],
  sounds: [0, 2],
};
const TO_TITLE = ['Main menu|Leave school'];

const CHOOSER = '(Change|Free) flight';
const STAGE_KINDS = [...new Set(STAGES.map(({ objective }) => objective.kind))];
/** All of these must be flown. */
const WANTED = [
  ...LANDS.map((land) => `land ${land}`),
  ...WEATHERS.map((weather) => `weather ${weather}`),
  ...CRAFTS.map(({ name }) => `craft ${name}`),
  ...STAGE_KINDS.map((kind) => `stage ${kind}`),
];

/** Runs in the page. A bronze on each stage opens every chapter. */
function winStages(count) {
  return new Promise((resolve) => {
    indexedDB.open('cubewing').onsuccess = ({ target: { result: database } }) => {
      const transaction = database.transaction('progress', 'readwrite');
      for (let stage = 1; stage <= count; stage++) transaction.objectStore('progress').put(1, `log-1/stage/${stage}`);
      transaction.oncomplete = resolve;
    };
  });
}

/** Counts what is made and not yet let go. */
function countResources() {
  window.alive = { textures: 0, programs: 0, sounds: 0 };
  const follow = (owner, name, change) => {
    const call = owner[name];
    owner[name] = function (...args) {
      change(this);
      return call.apply(this, args);
    };
  };
  for (const [kind, name] of [
    ['textures', 'Texture'],
    ['programs', 'Program'],
  ]) {
    follow(WebGL2RenderingContext.prototype, `create${name}`, () => window.alive[kind]++);
    follow(WebGL2RenderingContext.prototype, `delete${name}`, () => window.alive[kind]--);
  }
  follow(AudioBufferSourceNode.prototype, 'start', (source) => {
    window.alive.sounds++;
    source.addEventListener('ended', () => window.alive.sounds--, { once: true });
  });
}

const game = await openBuiltGame({ build: { outDir: 'reports/site' } });
const page = await game.openPage(
  onTheRiver('?quality=low'),
  probe,
  countResources,
  readFileSync('test/soak/monkey.js', 'utf8'),
);
const session = await page.context().newCDPSession(page);
const random = new Random(seed);
const errors = [];
page.on('pageerror', (error) => errors.push(error.message));
page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
const follow = (...names) => page.evaluate((names) => window.monkey.follow(...names), names);

/** Always in the same place and state, so that two samples differ only by what was left behind. */
async function sample() {
  await page.setViewportSize({ width: 320, height: 200 });
  await follow(
    'Settings',
    'Picture',
    'Low',
    'Back',
    ...TO_TITLE,
    ...[CHOOSER, 'Land ', 'Another city', 'Northlight on the river', 'Back'],
    ...['Weather ', 'Fair', 'Hour ', 'Noon', 'Craft ', 'Flyer', 'Mode ', 'Free'],
  );
  await page.evaluate('settle()');
  await page.waitForTimeout(2000);
  await page.evaluate('settle()');
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  const { jsEventListeners, nodes } = await session.send('Memory.getDOMCounters');
  const counted = await page.evaluate('({ buffers: counts.buffers, ...alive })');
  return {
    'heap, MB': Math.round((usedSize + backingStorageSize) / 1e6),
    ...counted,
    listeners: jsEventListeners,
    nodes,
  };
}

const inTurn = (all, turn) => all[turn % all.length];

/** The buttons that lead from the title to a flight. Lands, weathers, crafts and kinds of stage come in turn. */
function wayTo(episode) {
  if (episode % 3 === 0) {
    const kind = inTurn(STAGE_KINDS, episode / 3);
    const { chapter, number } = random.pick(STAGES.filter(({ objective }) => objective.kind === kind));
    return ['Career$', chapter.title, `${number}\\. `, 'Fly'];
  }
  const turn = episode - Math.ceil(episode / 3);
  const renamed = random.chance(0.2) ? ['Another city', 'Roll a name', 'Back'] : [];
  const start = random.pick([
    ['Free'],
    ['Race', '\\d$'],
    ['Skim'],
    ['Landing', '\\d$'],
    ['Tour'],
    ['Back', 'Flight school', '\\d\\. '],
    ['Back', 'Records', 'Watch'],
    ['Back', 'Logbook', 'Back', 'Today’s race'],
  ]);
  return [
    ...[CHOOSER, 'Land ', capitalised(inTurn(LANDS, turn)), ...renamed],
    ...['Weather ', capitalised(inTurn(WEATHERS, turn)), 'Hour ', 'Dawn|Noon|Dusk|Night'],
    ...['Craft ', inTurn(CRAFTS, turn).label, 'Mode ', ...start, 'Fly(Enter|A)?$'],
  ];
}

await page.evaluate('settle()');
await page.evaluate(winStages, STAGES.length);
await page.reload();
// Every draw call is made, but shortened to nothing, so that an hour takes minutes.
await page.evaluate(`counts.isShortened = true, monkey.seed(${seed}), settle()`);
await page.keyboard.press('Enter');
const samples = [];
let [episodes, flown] = [0, 0];
while (flown < 60 * minutes) {
  const [width, height] = random.pick(SIZES);
  await page.setViewportSize({ width, height });
  if (random.chance(0.25)) await follow('Settings', 'Picture', 'Auto|Low|Medium|High', 'Back');
  const way = wayTo(episodes);
  await follow(...TO_TITLE, ...way);
  // A skim is left to run out, so that there are results, records and ghosts.
  if (way.includes('Skim') && random.chance(0.4)) await page.evaluate('for (let i = 0; i < 500; i++) runFrame(0.25)');
  flown += await page.evaluate(`monkey.play(${EPISODES.seconds})`);
  assert.deepStrictEqual(errors, []);
  if (++episodes % EPISODES.toASample > 0) continue;
  samples.push({ minute: Math.round(flown / 60), ...(await sample()) });
  console.log(`${Math.round(flown / 60)} of ${minutes} minutes are flown.`);
}

console.table(samples);
const seen = await page.evaluate('[...monkey.seen].sort()');
console.log(`${episodes} episodes saw: ${seen.join(', ')}.`);
await game.close();
assert.deepStrictEqual(
  WANTED.filter((each) => !seen.includes(each)),
  [],
  'These were never flown.',
);
const third = Math.floor(samples.length / 3);
assert(third > 0, 'Too short to judge: give it more minutes.');
const median = (some, name) => some.map((each) => each[name]).sort((a, b) => a - b)[some.length >> 1];
for (const [name, [share, count]] of Object.entries(SLACK)) {
  const [middle, last] = [samples.slice(-2 * third, -third), samples.slice(-third)].map((some) => median(some, name));
  assert(last <= middle * (1 + share) + count, `${name} grew from ${middle} to ${last}.`);
}
console.log('No error, NaN or dead end, and everything levels off.');
