import type { JSX } from 'preact';
import { guideFor } from '../guide';
import { KeyList, Menu } from '../parts';
import type { UiProps } from '../props';
import { BackButton, MainButton } from './buttons';

export function Help(ui: UiProps): JSX.Element {
  const { input, context } = ui.frame;
  return (
    <Menu name="page help" label="Help">
      <h1>Help</h1>
      <p class="place">{input.device.name}</p>
      <div class="buttons">
        <MainButton {...ui} />
        <BackButton {...ui} />
      </div>
      <KeyList name="table" rows={guideFor(ui.frame).all} />
      <p class="tip">{context.scheme.guide.tip}</p>
    </Menu>
  );
}
