import type { JSX } from 'preact';
import { Button, Menu } from '../parts';
import type { ScreenProps, UiProps } from '../props';
import { MainButton } from './buttons';

function PitchQuestion(ui: UiProps): JSX.Element {
  const { frame, send } = ui;
  const invert = (): void => {
    send('invertPitch');
    send('skipLesson');
  };
  return (
    <Menu name="pause" label="Invert pitch?">
      <h1>Did the nose go the way you expected?</h1>
      <p class="place">{frame.input.steering.name}. The pause menu can change this later.</p>
      <div class="buttons">
        <MainButton {...ui} />
        <Button onPress={invert}>No, invert pitch</Button>
      </div>
    </Menu>
  );
}

function MouseQuestion(ui: UiProps): JSX.Element {
  const isAiming = ui.frame.settings.mouse === 'aim';
  return (
    <Menu name="pause" label="How should the mouse steer?">
      <h1>Do you like steering this way?</h1>
      <p class="place">
        {isAiming
          ? 'The other way is a stick: the further the pointer is from the centre, the faster you turn.'
          : 'The other way is to aim: the mouse marks a direction, and the craft turns to it and stays there.'}{' '}
        Settings can change this later.
      </p>
      <div class="buttons">
        <MainButton {...ui} />
        <Button onPress={() => ui.send('tryOtherMouse')}>{isAiming ? 'Try the stick' : 'Try aiming'}</Button>
      </div>
    </Menu>
  );
}

/** Flight school's. */
export function Question({ screen, ...ui }: ScreenProps<'question'>): JSX.Element {
  return screen.question === 'pitch' ? <PitchQuestion {...ui} /> : <MouseQuestion {...ui} />;
}
