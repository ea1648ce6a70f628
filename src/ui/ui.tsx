import '@fontsource-variable/outfit/wght.css';
import './base.css';
import './menus.css';
import './hud/hud.css';
import { type JSX, render } from 'preact';
import type { View } from '../camera/view';
import { Hud } from './hud/hud';
import { TouchControls } from './hud/touch-controls';
import './screens/screens.css';
import { MapScreen } from './map/maps';
import { InspectorPanel } from './photo/inspector';
import { PhotoScreen } from './photo/photo-screen';
import { Cities } from './screens/cities';
import { Fault } from './screens/fault';
import { Help } from './screens/help';
import { InvertQuestion, Pause } from './screens/pause';
import { RecordsScreen } from './screens/records';
import { ReplayBar } from './screens/replay';
import { Graduation, Results } from './screens/results';
import { Title } from './screens/title';
import { SettingsScreen } from './settings/settings';
import { WizardScreen } from './settings/wizard-screen';
import type { Page, ScreenProps, Shell } from './shell';

const PAGES: Record<Page, (props: ScreenProps) => JSX.Element> = {
  help: Help,
  settings: SettingsScreen,
  cities: Cities,
  records: RecordsScreen,
};

function Screen({ shell, view }: { shell: Shell; view: View }): JSX.Element {
  const { game, page, wizard } = shell;
  const { phase, replay, contest } = game;
  const Content = page && PAGES[page];
  if (game.isUnderWay || shell.isSavouring) return <Hud shell={shell} view={view} />;
  if (shell.viewing.map) return <MapScreen shell={shell} map={shell.viewing.map} />;
  if (game.photo && phase === 'photo') return <PhotoScreen shell={shell} photo={game.photo} view={view} />;
  if (wizard) return <WizardScreen shell={shell} wizard={wizard} />;
  if (Content) return <Content shell={shell} />;
  if (replay) return <ReplayBar shell={shell} replay={replay} />;
  if (phase === 'finished') return contest ? <Results shell={shell} contest={contest} /> : <Graduation shell={shell} />;
  if (phase === 'paused') return shell.isAsking ? <InvertQuestion shell={shell} /> : <Pause shell={shell} />;
  return <Title shell={shell} />;
}

export function showUi(root: HTMLElement, shell: Shell): void {
  const {
    game,
    viewing,
    director: { view, inspector },
  } = shell;
  const isInspecting =
    inspector && (game.isUnderWay || game.replay || game.phase === 'photo') && !viewing.map && !viewing.isDeveloping;
  render(
    <div class={`screen is-${shell.game.phase} by-${shell.input.device.kind}`}>
      <Screen shell={shell} view={view} />
      {isInspecting && <InspectorPanel shell={shell} inspector={inspector} view={view} />}
      {game.isUnderWay && shell.input.device.kind === 'touch' && <TouchControls shell={shell} />}
      <div class="notices" role="status">
        {shell.notices.texts.map((text) => (
          <p key={text}>{text}</p>
        ))}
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
  render(<Fault title="Something went wrong" advice={[message, 'Reloading starts the same link again.']} />, root);
}
