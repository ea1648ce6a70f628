import type { JSX } from 'preact';
import { Menu } from '../parts';
import type { UiProps } from '../props';
import { MainButton } from './buttons';

export function GraphicsLost(ui: UiProps): JSX.Element {
  return (
    <Menu key={ui.frame.rules.main?.label} name="page" label="The picture was lost">
      <h1>The picture was lost</h1>
      <p class="tip" role="alert">
        The browser took the graphics away from the game, as it may when memory runs short or a driver restarts. Your
        flight is paused, and you can resume it when they come back. Your records and settings are safe.
      </p>
      <MainButton {...ui} />
    </Menu>
  );
}
