import type { Sound } from './audio/sound';
import { City } from './city/city';
import { DEFAULT_CITY } from './city/name';
import { Director } from './game/director';
import { frameTime, Game } from './game/game';
import { sense } from './game/senses';
import { publicInterface } from './game/telemetry';
import { Input } from './input/input';
import { GOLDEN_HOUR } from './render/daylight';
import { openContext, Renderer } from './render/renderer';
import { readLink } from './storage/link';
import { Shell } from './ui/shell';
import { showError, showNoWebGl, showUi } from './ui/ui';

function play(canvas: HTMLCanvasElement, context: WebGL2RenderingContext, root: HTMLElement): void {
  const { link, notices } = readLink(location.search);
  const { hour = GOLDEN_HOUR, quality = 'auto' } = link;
  const motion = Number(!matchMedia('(prefers-reduced-motion: reduce)').matches);
  const comfort = { fieldOfView: 64, speedEffects: motion, shake: motion };

  const game = new Game(new City(link.city ?? DEFAULT_CITY), link, link.assist ?? 'auto');
  const director = new Director();
  const input = new Input(canvas);
  const renderer = new Renderer(canvas, context, game.city.name);
  const shell = new Shell(game, input);
  let sound: Sound | undefined;

  for (const notice of notices) shell.notices.add(notice);
  if (game.start.wasLifted) shell.notices.add('The link’s “at” is inside something solid, so you start above it.');
  import('./audio/sound').then(
    ({ Sound }) => {
      sound = new Sound();
    },
    () => shell.notices.add('The sound did not load. You can fly without it.'),
  );
  Object.defineProperty(window, 'cubewing', { value: publicInterface(game, director.view, () => renderer.report) });

  function frame(elapsed: number): void {
    const dt = frameTime(elapsed);
    const intent = input.read(game.isUnderWay ? 'flight' : 'menu', game.assist !== 'off', dt);
    shell.obey(intent, dt);
    if (renderer.isLost) game.pause();
    game.advance(dt, intent.controls);

    const view = director.frame(game, comfort, renderer.size.width / renderer.size.height, dt);
    const picture = { view, hour, quality, time: game.sceneTime, cubes: game.flight.wreck?.debris.cubes ?? [] };
    if (game.phase === 'loading' && renderer.prepare(picture)) game.finishLoading();
    if (game.phase !== 'loading') renderer.draw(picture, elapsed);

    if (intent.pressed.length > 0) sound?.wake();
    sound?.play(sense(game), shell.isMuted, dt);
    showUi(root, shell, view);
  }

  let last: number | undefined;
  let request = requestAnimationFrame(function tick(now): void {
    request = requestAnimationFrame(tick);
    frame((now - (last ?? now)) / 1000);
    last = now;
  });
  addEventListener('error', ({ error, message }) => {
    // Without an error object it is another origin's script, or a harmless report about resizing.
    if (!error) return;
    cancelAnimationFrame(request);
    showError(root, message);
  });
}

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const root = document.getElementById('ui') as HTMLElement;
const context = openContext(canvas);
if (context) play(canvas, context, root);
else showNoWebGl(root);
