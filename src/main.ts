import type { Sound } from './audio/sound';
import { City } from './city/city';
import { DEFAULT_CITY } from './city/name';
import { Director } from './game/director';
import { frameTime, Game } from './game/game';
import { sense } from './game/senses';
import { publicInterface } from './game/telemetry';
import { Input } from './input/input';
import { openContext, Renderer } from './render/renderer';
import { readLink } from './storage/link';
import { defaultSettings } from './storage/settings';
import { SettingsStore } from './storage/settings-store';
import { Notices } from './ui/notices';
import { Shell } from './ui/shell';
import { showError, showNoWebGl, showUi } from './ui/ui';

function play(canvas: HTMLCanvasElement, context: WebGL2RenderingContext, root: HTMLElement): void {
  const notices = new Notices();
  const { link, notices: faults } = readLink(location.search);
  const { city = DEFAULT_CITY, at, heading, pitch, ...linkedSettings } = link;
  const defaults = defaultSettings(matchMedia('(prefers-reduced-motion: reduce)').matches);
  const store = new SettingsStore(
    () => localStorage,
    defaults,
    // A link that names a place means it, whatever craft and start were saved.
    at ? { craft: 'flyer', start: 'air', ...linkedSettings } : linkedSettings,
    (text) => notices.add(text),
  );

  const game = new Game(new City(city), { at, heading, pitch }, store.current);
  const director = new Director();
  const input = new Input(canvas);
  const renderer = new Renderer(canvas, context, city);
  const shell = new Shell(game, input, store, notices);
  let sound: Sound | undefined;

  for (const fault of faults) notices.add(fault);
  if (game.start.wasLifted) notices.add('The link’s “at” has no room for the craft, so you start above it.');
  import('./audio/sound').then(
    ({ Sound }) => {
      sound = new Sound();
    },
    () => notices.add('The sound did not load. You can fly without it.'),
  );
  Object.defineProperty(window, 'cubewing', { value: publicInterface(game, director, () => renderer.report) });

  function frame(elapsed: number): void {
    const dt = frameTime(elapsed);
    const intent = input.read(shell.context, game.flight.levers, dt);
    shell.obey(intent, dt);
    const settings = store.current;
    if (renderer.isLost) game.pause();
    game.follow(settings);
    game.advance(dt, intent.controls);

    const senses = sense(game);
    const view = director.frame(game, intent.look, senses, settings, renderer.size.width / renderer.size.height, dt);
    const { flight, pose, sceneTime: time } = game;
    const craft = {
      craft: flight.craft,
      pose,
      side: director.side,
      vapour: senses.vapour,
      cubes: flight.wreck?.debris.cubes ?? [],
    };
    const picture = { ...craft, view, time, solids: game.city, hour: settings.hour, quality: settings.quality };
    if (game.phase === 'loading' && renderer.prepare(picture)) game.finishLoading();
    if (game.phase !== 'loading') renderer.draw(picture, elapsed);

    if (input.device.wasStirred) sound?.wake();
    sound?.play(senses, settings, dt);
    input.rumble(senses, settings.rumble);
    showUi(root, shell, view);
  }

  // So that a key pressed before the first frame finds the title there.
  showUi(root, shell, director.view);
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
