import type { JSX } from 'preact';
import { Menu } from '../parts';
import type { UiProps } from '../props';
import { BackButton } from './buttons';

export function LogbookScreen(ui: UiProps): JSX.Element {
  return (
    <Menu name="page logbook" label="Logbook">
      <BackButton {...ui} />
    </Menu>
  );
}
