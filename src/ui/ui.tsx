import '@fontsource-variable/outfit/wght.css';
import './base.css';
import './menus.css';
import './hud/hud.css';
import { type JSX, render } from 'preact';
import type { View } from '../camera/view';
import { guideFor } from './guide';
import { Hud } from './hud/hud';
import { Fault, Help, Pause, Title } from './screens';
import type { Shell } from './shell';

function Screen({ shell, view }: { shell: Shell; view: View }): JSX.Element {
  const { game } = shell;
  const guide = guideFor(shell.input, game.assist);
  if (game.isUnderWay) return <Hud shell={shell} view={view} guide={guide} />;
  if (shell.isHelpOpen) return <Help shell={shell} guide={guide} />;
  return game.phase === 'paused' ? <Pause shell={shell} guide={guide} /> : <Title shell={shell} guide={guide} />;
}

export function showUi(root: HTMLElement, shell: Shell, view: View): void {
  render(
    <div class={`screen is-${shell.game.phase} by-${shell.input.device}`}>
      <Screen shell={shell} view={view} />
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
