import { App } from './app/app';
import { loadCodeFor } from './app/start-up';
import { publicInterface } from './app/telemetry';
import type { Sound } from './audio/sound';
import { Input } from './input/input';
import { openContext } from './render/context';
import { pictureOf } from './render/picture';
import { Renderer } from './render/renderer';
import { keepOffline, takeWaitingVersion } from './storage/offline';
import { runFrames } from './ui/frames';
import { awaitInstallOffer } from './ui/install';
import { keepTextLive } from './ui/live-text';
import { browserPlatform, listenForRuns, readAddress } from './ui/platform';
import { clickWithSecondFinger } from './ui/second-finger';
import { loadLateScreens, showError, showNoWebGl, showUi } from './ui/ui';
import { WakeLock } from './ui/wake-lock';

const NO_SOUND = 'Some of the sound did not load. You can fly without it.';

function play(canvas: HTMLCanvasElement, context: WebGL2RenderingContext, root: HTMLElement): void {
  const input = new Input(canvas);
  const app = new App(input, {
    platform: browserPlatform((...request) => renderer.photograph(...request)),
    storage: () => localStorage,
    storageManager: navigator.storage,
    createPlanWorker: () => new Worker(new URL('./app/planning/plan-worker.ts', import.meta.url), { type: 'module' }),
    prefersReducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
  });
  const renderer: Renderer = new Renderer(canvas, context, app.frame.scene.city, app.announce);
  const wakeLock = new WakeLock();
  let sound: Sound | undefined;

  listenForRuns(app.send);
  clickWithSecondFinger(root);
  Object.defineProperty(window, 'cubewing', {
    value: publicInterface(
      () => app.frame,
      () => renderer.report,
    ),
  });

  /** Nothing here is fetched until the game can be played. */
  async function loadTheRest(): Promise<void> {
    void loadLateScreens();
    void renderer.loadLife();
    await app.loadTheRest();
    // The sounds are most of the game's size, and on a slow line they would keep the first stage waiting.
    await app.awaitPlanner();
    import('./audio/sound').then(
      ({ Sound }) => {
        sound = new Sound(() => app.announce(NO_SOUND));
      },
      () => app.announce(NO_SOUND),
    );
    if (import.meta.env.PROD) void keepOffline(() => app.announceUpdate());
  }

  function handleInput(elapsed: number): void {
    app.handleInput(elapsed);
    app.followGraphics(renderer.isLost, elapsed);
    const { wasUsed } = input.device;
    wakeLock.hold(app.isPlaying, wasUsed);
    if (wasUsed) sound?.resume();
  }

  function runFrame(elapsed: number): void {
    handleInput(elapsed);
    if (app.isLoading && renderer.isReady) {
      app.finishLoading();
      setTimeout(loadTheRest);
    }
    app.holdSky(renderer.awaitsVariant);
    const frame = app.advance(elapsed, renderer.aspect);
    const picture = pictureOf(frame);
    if (app.isLoading || frame.screen.name === 'map') renderer.prepare(picture);
    else renderer.draw(picture, elapsed);
    sound?.play(frame, elapsed);
    showUi(root, frame, app.send, renderer.built);
  }

  // The worker starts on the city now, and not after the browser's first layout.
  renderer.prepare(pictureOf(app.advance(0, renderer.aspect)));
  // So that a key pressed before the first frame finds the title there.
  showUi(root, app.frame, app.send, renderer.built);
  runFrames({ frame: runFrame, press: () => handleInput(0), onError: (message) => showError(root, message) });
}

async function start(): Promise<void> {
  const canvas = document.querySelector('canvas') as HTMLCanvasElement;
  const root = document.getElementById('ui') as HTMLElement;
  try {
    await takeWaitingVersion();
    await loadCodeFor(readAddress(), () => localStorage);
    root.replaceChildren();
    keepTextLive();
    const context = openContext(canvas);
    if (context) play(canvas, context, root);
    else showNoWebGl(root);
  } catch (error) {
    showError(root, String(error));
    throw error;
  }
}

awaitInstallOffer();
void start();
