import type { Sound } from './audio/sound';
import { City } from './city/city';
import { canonicalName, DEFAULT_CITY } from './city/name';
import { Director } from './game/director';
import { frameTime, Game } from './game/game';
import { hearingOf } from './game/hearing';
import { pictureOf } from './game/picture';
import { beats, courseKey } from './game/run';
import { sense } from './game/senses';
import { publicInterface } from './game/telemetry';
import { Input, type Intent } from './input/input';
import { openContext, Renderer } from './render/renderer';
import { readLink, settingsIn } from './storage/link';
import { keepOffline, takeWaitingVersion } from './storage/offline';
import { Progress } from './storage/progress';
import { defaultSettings } from './storage/settings';
import { SettingsStore } from './storage/settings-store';
import { runFrames } from './ui/frames';
import { awaitInstallOffer } from './ui/install';
import { keepTextLive } from './ui/live-text';
import { Notices } from './ui/notices';
import { restorePhoto } from './ui/photo/photo-link';
import { clickWithSecondFinger } from './ui/second-finger';
import { Shell } from './ui/shell';
import { loadLateScreens, showError, showNoWebGl, showUi } from './ui/ui';
import { WakeLock } from './ui/wake-lock';

const NO_SOUND = 'Some of the sound did not load. You can fly without it.';

function play(canvas: HTMLCanvasElement, context: WebGL2RenderingContext, root: HTMLElement): void {
  const notices = new Notices();
  const { link, notices: faults } = readLink(location.search);
  const city = new City(link.city ?? DEFAULT_CITY);
  const defaults = defaultSettings(matchMedia('(prefers-reduced-motion: reduce)').matches);
  const store = new SettingsStore(() => localStorage, defaults, settingsIn(link), notices.add);
  const progress = new Progress({ courseKey, beats, canonicalName }, notices.add, navigator.storage);

  const game = new Game(
    { city, mode: link.mode ?? 'free', course: link.course ?? 1, wish: link },
    store.current,
    progress.records,
  );
  const director = new Director(link.view);
  const input = new Input(canvas);
  const renderer = new Renderer(canvas, context, city.name, notices.add);
  const shell = new Shell(game, director, input, store, progress, notices, renderer.photograph.bind(renderer));
  const wakeLock = new WakeLock();
  let sound: Sound | undefined;

  void takeWaitingVersion(() => game.mode.time === 0);
  void progress.load();
  awaitInstallOffer();
  clickWithSecondFinger(root);
  if (link.at && game.mode.wasLifted)
    notices.add('The link’s “at” leaves the craft no room to fly, so you start above it.');
  for (const fault of [...faults, ...restorePhoto(game, link, store.current.hour)]) notices.add(fault);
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

  function handleInput(dt: number): Intent {
    const intent = input.read(shell.context, game.flight.levers, dt);
    shell.obey(intent, dt);
    shell.followGraphics(renderer.isLost, dt);
    input.desk.holdPointer(shell.context);
    const { wasStirred } = input.device;
    wakeLock.hold(game.isUnderWay || (game.replay !== undefined && !game.isFrozen), wasStirred);
    if (wasStirred) sound?.wake();
    return intent;
  }

  function frame(elapsed: number): void {
    const dt = frameTime(elapsed);
    const intent = handleInput(dt);
    const settings = store.current;
    if (game.phase === 'loading' && renderer.isReady) {
      game.finishLoading();
      setTimeout(loadTheRest);
    }
    game.follow(settings);
    game.advance(elapsed, intent.controls);

    const senses = sense(game);
    game.updateAppearance(senses.vapour);
    director.frame(game, intent.look, senses, settings, renderer.aspect, dt);
    const picture = pictureOf(game, director, settings);
    if (game.phase === 'loading' || shell.viewing.map) renderer.prepare(picture);
    else renderer.draw(picture, elapsed);

    sound?.play(senses, hearingOf(game, director), settings, dt);
    input.rumble(senses, settings.rumble);
    showUi(root, shell, renderer.built);
  }

  // So that a key pressed before the first frame finds the title there.
  showUi(root, shell, renderer.built);
  runFrames({ frame, press: () => handleInput(0), onError: (message) => showError(root, message) });
}

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const root = document.getElementById('ui') as HTMLElement;
root.replaceChildren();
keepTextLive();
try {
  const context = openContext(canvas);
  if (context) play(canvas, context, root);
  else showNoWebGl(root);
} catch (error) {
  showError(root, String(error));
  throw error;
}
