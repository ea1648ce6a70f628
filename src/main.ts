import type { Sound } from './audio/sound';
import { City } from './city/city';
import { DEFAULT_CITY } from './city/name';
import { Director } from './game/director';
import { frameTime, Game } from './game/game';
import { hearingOf } from './game/hearing';
import { pictureOf } from './game/picture';
import { beats, courseKey } from './game/run';
import { sense } from './game/senses';
import { publicInterface } from './game/telemetry';
import { Input } from './input/input';
import { openContext, Renderer } from './render/renderer';
import { readLink, settingsIn } from './storage/link';
import { keepOffline, takeWaitingVersion } from './storage/offline';
import { Records } from './storage/records';
import { defaultSettings } from './storage/settings';
import { SettingsStore } from './storage/settings-store';
import { runFrames } from './ui/frames';
import { Notices } from './ui/notices';
import { restorePhoto } from './ui/photo/photo-link';
import { Shell } from './ui/shell';
import { loadLateScreens, showError, showNoWebGl, showUi } from './ui/ui';

const NO_SOUND = 'Some of the sound did not load. You can fly without it.';

function play(canvas: HTMLCanvasElement, context: WebGL2RenderingContext, root: HTMLElement): void {
  const notices = new Notices();
  const { link, notices: faults } = readLink(location.search);
  const city = new City(link.city ?? DEFAULT_CITY);
  const defaults = defaultSettings(matchMedia('(prefers-reduced-motion: reduce)').matches);
  const store = new SettingsStore(() => localStorage, defaults, settingsIn(link), notices.add);
  const records = new Records({ courseKey, beats }, notices.add);

  const game = new Game(
    { city, mode: link.mode ?? 'free', course: link.course ?? 1, wish: link },
    store.current,
    records,
  );
  const director = new Director(link.view);
  const input = new Input(canvas);
  const renderer = new Renderer(canvas, context, city.name, notices.add);
  const shell = new Shell(game, director, input, store, records, notices, (long, short) =>
    renderer.photograph(long, short),
  );
  let sound: Sound | undefined;

  void takeWaitingVersion(() => game.mode.time === 0);
  void records.load();
  for (const fault of faults) notices.add(fault);
  if (game.mode.start.wasLifted) notices.add('The link’s “at” has no room for the craft, so you start above it.');
  restorePhoto(game, link, store.current.hour);
  Object.defineProperty(window, 'cubewing', { value: publicInterface(game, director, () => renderer.report) });

  /** Nothing here is fetched until the game can be played. */
  function loadTheRest(): void {
    void loadLateScreens();
    import('./audio/sound').then(
      ({ Sound }) => {
        sound = new Sound(() => notices.add(NO_SOUND));
      },
      () => notices.add(NO_SOUND),
    );
    if (import.meta.env.PROD) void keepOffline(() => shell.announceUpdate());
  }

  function frame(elapsed: number): void {
    const dt = frameTime(elapsed);
    const intent = input.read(shell.context, game.flight.levers, dt);
    shell.obey(intent, dt);
    const settings = store.current;
    if (game.phase === 'loading' && renderer.report.pendingChunks === 0) {
      game.finishLoading();
      setTimeout(loadTheRest);
    }
    if (renderer.isLost) game.pause();
    game.follow(settings);
    game.advance(elapsed, intent.controls);

    const senses = sense(game);
    director.frame(game, intent.look, senses, settings, renderer.aspect, dt);
    const picture = pictureOf(game, director, senses, settings);
    if (game.phase === 'loading' || shell.viewing.map) renderer.prepare(picture);
    else renderer.draw(picture, elapsed);

    if (input.device.wasStirred) sound?.wake();
    sound?.play(senses, hearingOf(game, director), settings, dt);
    input.rumble(senses, settings.rumble);
    showUi(root, shell, renderer.built);
  }

  // So that a key pressed before the first frame finds the title there.
  showUi(root, shell, renderer.built);
  runFrames(frame, (message) => showError(root, message));
}

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const root = document.getElementById('ui') as HTMLElement;
root.replaceChildren();
try {
  const context = openContext(canvas);
  if (context) play(canvas, context, root);
  else showNoWebGl(root);
} catch (error) {
  showError(root, String(error));
  throw error;
}
