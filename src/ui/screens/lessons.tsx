import './lessons.css';
import type { JSX } from 'preact';
import { kindOf } from '../../challenges/catalogue';
import { SCHOOL_MODE } from '../../challenges/modes';
import { Button, Menu } from '../parts';
import type { UiProps } from '../props';
import { BackButton } from './buttons';

export function Lessons(ui: UiProps): JSX.Element {
  const { frame, send } = ui;
  const { craft } = frame.choice;
  const { mode, label, lessons = [] } = kindOf({ mode: SCHOOL_MODE, craft: craft.name });
  return (
    <Menu name="page lessons" label={label}>
      <h1>{label}</h1>
      <p class="place">In the {craft.label}, in any order</p>
      <div class="buttons">
        {lessons.map(({ name, blurb }, i) => (
          <Button key={name} onPress={() => send('startDetour', mode, i + 1)}>
            <span>
              {`${i + 1}. ${name}`} <small>{blurb}</small>
            </span>
          </Button>
        ))}
        <BackButton {...ui} />
      </div>
    </Menu>
  );
}
