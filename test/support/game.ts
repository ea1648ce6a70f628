// The whole app in Node, under a scripted keyboard and pad, with a browser's address bar and storage in memory.
import { App } from '../../src/app/app';
import { loadLateCode } from '../../src/app/late-code';
import { NEUTRAL } from '../../src/flight/controls';
import { Input } from '../../src/input/input';
import { padOf, stubPage } from './devices';
import { onTheRiver } from './links';
import { freshBrowser } from './storage';

await loadLateCode();

const FRAME = 1 / 30;
const PICTURE = { left: 0, top: 0, width: 640, height: 400 };

function addressOf(text) {
  const { search: query, hash: fragment } = new URL(text, 'https://game.test/');
  return { query, fragment };
}

class Game {
  app;
  pads;
  /** What the game has saved as files, and the last text that it copied. */
  files = [];
  copied;
  reloads = 0;
  /** While there is one, it has the controls in place of the devices. */
  pilot;
  private readonly page;

  constructor(
    public address,
    readonly stored: Map<string, string>,
    controllers = [],
    createPlanWorker = undefined,
  ) {
    this.pads = controllers.map(padOf);
    this.page = stubPage(this.pads);
    const input = new Input({ getBoundingClientRect: () => PICTURE, clientWidth: 640, clientHeight: 400 });
    const read = input.read.bind(input);
    input.read = (...values) => {
      const intent = read(...values);
      return this.pilot ? { ...intent, controls: { ...NEUTRAL, ...this.pilot(this.frame.attempt) } } : intent;
    };
    const platform = {
      site: () => 'https://game.test/',
      readAddress: () => this.address,
      writeAddress: (value) => Object.assign(this, { address: structuredClone(value) }),
      copy: async (text) => Boolean(Object.assign(this, { copied: await text }).copied),
      save: (file) => this.files.push(file),
      photograph: () => new Promise(() => {}),
      reload: () => this.reloads++,
      moveFocus() {},
      turnTab() {},
      pressFocused: () => false,
    };
    const storage = { getItem: (key) => stored.get(key) ?? null, setItem: (key, value) => stored.set(key, value) };
    this.app = new App(input, { platform, storage: () => storage, createPlanWorker, prefersReducedMotion: false });
  }

  get frame() {
    return this.app.frame;
  }

  get screen() {
    return this.frame.screen.name;
  }

  /** What is chosen, by name. */
  get chosen() {
    const { choice, friend } = this.frame;
    const { city, mode, course, craft } = choice;
    return { city: city.name, land: city.land, mode, course, craft: craft.name, friend: friend?.run.result };
  }

  run(seconds = FRAME) {
    for (let i = 0; i < Math.round(seconds / FRAME); i++) {
      this.app.handleInput(FRAME);
      this.app.advance(FRAME, PICTURE.width / PICTURE.height);
    }
  }

  /** Lets storage answer, and runs a frame. */
  async settle() {
    for (let i = 0; i < 40; i++) await new Promise((resolve) => setImmediate(resolve));
    this.run();
  }

  async send(...command) {
    const done = this.app.send(...command);
    // Nothing is drawn here, so a photo is never finished.
    if (this.screen !== 'savingPhoto') await done;
    await this.settle();
  }

  key(code, seconds = FRAME) {
    this.dispatch('keydown', { code, key: code });
    this.run(seconds);
    this.dispatch('keyup', { code, key: code });
  }

  tap(button) {
    for (const value of [1, 0]) {
      this.pads[0].buttons[button].value = value;
      this.run();
    }
  }

  point(clientX, clientY) {
    this.dispatch('pointermove', { clientX, clientY, buttons: 0 });
    this.run();
  }

  dispatch(type, fields = {}) {
    this.page.dispatchEvent(Object.assign(new Event(type), fields));
  }

  /** Flies until the results, or whatever else stops the flight. */
  async flyOut(pilot) {
    this.pilot = pilot;
    while (this.screen === 'flight') this.run();
    this.pilot = undefined;
    // The logbook's writes of the whole flight are still queued, and a read waits for them.
    await this.frame.progress.ledger.load();
    await this.settle();
  }

  drop(text) {
    return this.send('openFiles', [new File([text], 'run.json')]);
  }

  /** The same tab, loaded again. */
  reloaded() {
    return loaded(new Game(this.address, this.stored));
  }

  /** Another tab of the same browser, or a later visit, at exactly this address. */
  visit(address = '') {
    return loaded(new Game(addressOf(address), this.stored));
  }
}

async function loaded(game) {
  await game.app.opened;
  game.app.finishLoading();
  await game.app.loadTheRest();
  await game.settle();
  return game;
}

/** At exactly this address, in a browser whose `localStorage` holds `stored`. */
export function firstVisit(address = '', stored = new Map()) {
  freshBrowser();
  return loaded(new Game(addressOf(address), stored));
}

/** At the bare address, before storage has answered or the city is built. */
export function loadingVisit(stored) {
  return new Game(addressOf(''), stored);
}

/** In a browser that has stored nothing but `saved` settings, and on the river unless the address names a place. */
export function openGame(address = '', { saved = {}, controllers = [], isLoaded = true, worker } = {}) {
  freshBrowser();
  const stored = new Map([['cubewing.settings', JSON.stringify({ version: 1, ...saved })]]);
  const { query, fragment } = addressOf(address);
  const game = new Game({ query: onTheRiver(query || '?'), fragment }, stored, controllers, worker && (() => worker));
  return isLoaded ? loaded(game) : game;
}
