import '@fontsource-variable/outfit/wght.css';
import './base.css';
import './menus.css';
import './hud/layout.css';
import './hud/hud.css';
import './settings/fields.css';
import './screens/screens.css';
import { type JSX, render } from 'preact';
import { THUMB_REACH } from '../input/touch';
import { Hud } from './hud/hud';
import { TouchControls } from './hud/touch-controls';
import { Menu } from './parts';
import { BackButton } from './screens/buttons';
import { Fault } from './screens/fault';
import { GraphicsLost } from './screens/graphics-lost';
import { Help } from './screens/help';
import { InvertQuestion, Pause } from './screens/pause';
import { ReplayBar } from './screens/replay';
import { Graduation, Results } from './screens/results';
import { Title } from './screens/title';
import type { ScreenProps, Shell } from './shell';

type LateScreens = typeof import('./late-screens');
let late: LateScreens | 'failed' | undefined;

export async function loadLateScreens(): Promise<void> {
  late = await import('./late-screens').catch(() => 'failed' as const);
}

function Late({ shell, show }: ScreenProps & { show: (screens: LateScreens) => JSX.Element }): JSX.Element {
  if (typeof late === 'object') return show(late);
  return (
    <Menu name="page" label="Loading">
      <p role="status">{late ? 'This screen did not load. Check the connection, and reload the page.' : 'Loading…'}</p>
      {late && <BackButton shell={shell} />}
    </Menu>
  );
}

function Screen({ shell }: ScreenProps): JSX.Element {
  const {
    game,
    page,
    wizard,
    director: { view },
    viewing: { map },
  } = shell;
  const { phase, replay, contest, photo } = game;
  const later = (show: (screens: LateScreens) => JSX.Element): JSX.Element => <Late shell={shell} show={show} />;
  if (shell.secondsLost !== undefined) return <GraphicsLost seconds={shell.secondsLost} />;
  if (game.isUnderWay || shell.isSavouring) return <Hud shell={shell} view={view} />;
  if (map) return later(({ MapScreen }) => <MapScreen shell={shell} map={map} />);
  if (photo && phase === 'photo')
    return later(({ PhotoScreen }) => <PhotoScreen shell={shell} photo={photo} view={view} />);
  if (wizard) return later(({ WizardScreen }) => <WizardScreen shell={shell} wizard={wizard} />);
  if (page === 'help') return <Help shell={shell} />;
  if (page === 'settings') return later(({ SettingsScreen }) => <SettingsScreen shell={shell} />);
  if (page === 'cities') return later(({ Cities }) => <Cities shell={shell} />);
  if (page === 'records') return later(({ RecordsScreen }) => <RecordsScreen shell={shell} />);
  if (replay) return <ReplayBar shell={shell} replay={replay} />;
  if (phase === 'finished') return contest ? <Results shell={shell} contest={contest} /> : <Graduation shell={shell} />;
  if (phase === 'paused') return shell.isAsking ? <InvertQuestion shell={shell} /> : <Pause shell={shell} />;
  return <Title shell={shell} />;
}

function Inspection({ shell }: ScreenProps): JSX.Element | null {
  const {
    game,
    viewing,
    director: { view, inspector },
  } = shell;
  const isMoment = (game.isUnderWay || game.replay || game.phase === 'photo') && !viewing.map && !viewing.isDeveloping;
  return inspector && shell.secondsLost === undefined && isMoment && typeof late === 'object' ? (
    <late.InspectorPanel shell={shell} inspector={inspector} view={view} />
  ) : null;
}

/** `built` is the share of the first view that is ready. */
export function showUi(root: HTMLElement, shell: Shell, built: number): void {
  const { game, input, notices } = shell;
  const { task } = shell.sharing;
  render(
    <div class={`screen is-${game.phase} by-${input.device.kind}`} style={{ '--reach': `${THUMB_REACH}px` }}>
      <Screen shell={shell} />
      <Inspection shell={shell} />
      {game.isUnderWay && input.device.kind === 'touch' && <TouchControls shell={shell} />}
      {game.phase === 'loading' && <progress class="loading" aria-label="Building the city" value={built} />}
      <div class="notices" role="status">
        {notices.texts.map((text) => (
          <p key={text}>{text}</p>
        ))}
        {task && (
          <p>
            {task.name} your progress… <progress aria-label={task.name} value={task.share} />
          </p>
        )}
      </div>
    </div>,
    root,
  );
}

export function showNoWebGl(root: HTMLElement): void {
  const advice = [
    'This browser could not start WebGL 2, which draws the city.',
    'Turn on hardware (graphics) acceleration in its settings, update your graphics driver, or try a current Chrome, Edge, Firefox or Safari.',
  ];
  render(<Fault title="Cubewing needs WebGL 2" advice={advice} />, root);
}

export function showError(root: HTMLElement, message: string): void {
  render(
    <Fault
      title="Something went wrong"
      advice={[message, 'Your records and settings are safe. Reloading starts the same link again.']}
    />,
    root,
  );
}
