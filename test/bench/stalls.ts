// The longest task of the page's main thread, while a player does each of the things that can be done after loading.
import { probe } from './probe';

const LIMIT_MS = 50;
const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];

/** Runs in the page. Frames come 60 times a second, each in a task of its own. */
function keepPlaying() {
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  let seconds = 0;
  let hasLoaded = false;
  setInterval(() => {
    window.runFrame(1 / 60);
    seconds += 1 / 60;
    if (hasLoaded || (window.cubewing?.telemetry().phase ?? 'loading') === 'loading') return;
    hasLoaded = true;
    console.timeStamp('loaded');
  }, 1000 / 60);
  window.play = async (more) => {
    while (!hasLoaded || window.cubewing.telemetry().isWaiting) await pause(50);
    for (const end = seconds + more; seconds < end; ) await pause(50);
  };
  window.click = (words) => {
    const isMeant = (each) => new RegExp(`^(${words})`).test((each.ariaLabel ?? each.textContent).trim());
    const button = [...document.querySelectorAll('button')].find(isMeant);
    if (!button) throw new Error(`There is no button for ${words}.`);
    button.click();
  };
}

const TO_TITLE = ['<Escape>', 'Main menu'];
const FLY = ['<Enter>', 4];
const CHOOSER = '(Change|Free) flight';
const inMode = (mode) => [CHOOSER, 'Mode', mode];
const inCraft = (craft) => [CHOOSER, 'Craft', craft, 'Mode'];
const inLand = (land) => [CHOOSER, 'Land', land];
const stage = (chapter, title) => ['Career', `.*${chapter}`, `.*${title}`, ...FLY, ...TO_TITLE];

/** Each goes on from the one before. A move is a button's words, a `<key>`, some text to `=type`, or seconds to play on. */
export const DOINGS = {
  'the late code’s arrival': [3],
  'first stage': ['<Enter>', 4, ...TO_TITLE],
  'chooser, every tab': [CHOOSER, 'Land', 'Weather', 'Hour', 'Mode', 'Craft'],
  'free flight': FLY,
  map: ['<KeyM>', 1, '<Escape>'],
  'photo mode': ['<KeyP>', 1, '<KeyV>', '<Escape>'],
  'settings and help': ['<Escape>', 'Settings', '<Escape>', '<KeyH>', '<Escape>', 'Main menu'],
  'three races': [...inMode('Race'), '3$', '6$', ...FLY],
  restart: ['<Escape>', 'Restart', 1, ...TO_TITLE],
  skim: [...inMode('Skim'), ...FLY, ...TO_TITLE],
  pads: [...inMode('Landing'), ...FLY, ...TO_TITLE],
  tour: [...inMode('Tour'), '<Enter>', 12, ...TO_TITLE],
  'alps, in the trainer': [...inLand('Alps'), 'Craft', 'Trainer', 'Mode', 'Free Fly', ...FLY, ...TO_TITLE],
  'its race and its landing': [...inMode('Race'), ...FLY, ...TO_TITLE, ...inMode('Landing'), ...FLY, ...TO_TITLE],
  'its tour': [...inMode('Tour'), '<Enter>', 12, ...TO_TITLE],
  'the circuit lesson': ['Flight school', '.*The circuit', 2, '<Escape>', 'Leave school'],
  'the quad’s race': [...inCraft('Quad'), 'Race', ...FLY, ...TO_TITLE],
  'the glider’s race': [...inCraft('Glider'), '2$', ...FLY, ...TO_TITLE],
  'another city': [CHOOSER, 'Land', 'Another city', '=Valparaiso', '<Enter>', 1, '<Escape>'],
  'today’s race': ['Today’s race', ...FLY, ...TO_TITLE],
  'three stages': [
    ...stage('First Flights', 'The Harbour Pilot'),
    ...stage('First Flights', 'Wheels Down'),
    ...stage('First Flights', 'The Colossus'),
  ],
  'records and logbook': ['Records', 1, '<Escape>', 'Logbook', 2, '<Escape>'],
  'a crash': [...inCraft('Flyer'), 'Free Fly', '<Enter>', '[0,-0.4]', 10, '[0,0]', ...TO_TITLE],
};
/** At boost, over the border between two regions and clear of the hills. */
const NEW_REGIONS = {
  query: 'city=Northlight&land=hills&at=4800,600,4800&heading=135',
  moves: ['<Enter>', '[0,0]', 22],
};

export async function make(page, move) {
  if (typeof move === 'number') return page.evaluate(`play(${move})`);
  if (move.startsWith('<')) await page.keyboard.press(move.slice(1, -1));
  else if (move.startsWith('=')) await page.locator('input').first().fill(move.slice(1));
  else if (move.startsWith('[')) await page.evaluate(`steer(${move})`);
  else await page.evaluate((words) => window.click(words), move);
  return page.evaluate('play(0.4)');
}

export async function playing(game, query = '') {
  const page = await game.openPage(`?quality=low&${query}`, probe);
  await page.setViewportSize({ width: 800, height: 450 });
  await page.evaluate('counts.isShortened = true');
  await page.evaluate(keepPlaying);
  return page;
}

/** In ms: of the thread's own processor time, and by the clock. */
async function longestTask(game, page, moves) {
  await game.browser.startTracing(page, { categories: CATEGORIES });
  await page.evaluate('console.timeStamp("main thread")');
  for (const move of moves) await make(page, move);
  const { traceEvents } = JSON.parse((await game.browser.stopTracing()).toString());
  const main = traceEvents.find(({ args }) => args?.data?.message === 'main thread');
  const tasks = traceEvents.filter(({ name, pid, tid }) => name === 'RunTask' && pid === main.pid && tid === main.tid);
  const loaded = traceEvents.find(({ args }) => args?.data?.message === 'loaded') ?? main;
  const later = tasks.filter(({ ts }) => ts > loaded.ts);
  return ['tdur', 'dur'].map((time) => later.reduce((most, task) => Math.max(most, task[time] ?? 0), 0) / 1000);
}

export async function stalls(game, report) {
  async function measure(page, name, moves) {
    const [processor, clock] = await longestTask(game, page, moves);
    report(`${name}, ms`, processor, LIMIT_MS, 0);
    report('  by the clock', clock, undefined, 0);
  }
  const page = await playing(game);
  for (const [name, moves] of Object.entries(DOINGS)) await measure(page, name, moves);
  await page.close();
  const traveller = await playing(game, NEW_REGIONS.query);
  await measure(traveller, 'new regions', NEW_REGIONS.moves);
  await traveller.close();
}
