import '@fontsource-variable/outfit/wght.css';
import './base.css';
import './menus.css';
import './hud/hud.css';
import { type JSX, render } from 'preact';
import type { View } from '../camera/view';
import { Hud } from './hud/hud';
import { TouchControls } from './hud/touch-controls';
import { Fault, Help, Pause, Title } from './screens';
import { SettingsScreen } from './settings/settings';
import { WizardScreen } from './settings/wizard-screen';
import type { Shell } from './shell';

function Screen({ shell, view }: { shell: Shell; view: View }): JSX.Element {
  const { game, page, wizard } = shell;
  if (game.isUnderWay) return <Hud shell={shell} view={view} />;
  if (wizard) return <WizardScreen shell={shell} wizard={wizard} />;
  if (page) return page === 'help' ? <Help shell={shell} /> : <SettingsScreen shell={shell} />;
  return game.phase === 'paused' ? <Pause shell={shell} /> : <Title shell={shell} />;
}

export function showUi(root: HTMLElement, shell: Shell, view: View): void {
  render(
    <div class={`screen is-${shell.game.phase} by-${shell.input.device.kind}`}>
      <Screen shell={shell} view={view} />
      {shell.game.isUnderWay && shell.input.device.kind === 'touch' && <TouchControls shell={shell} />}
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
