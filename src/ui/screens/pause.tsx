// The screens that hold a flight still.
import type { JSX } from 'preact';
import { courseName, IN_LAND } from '../../app/wording';
import { Button, Menu } from '../parts';
import type { ScreenProps, UiProps } from '../props';
import { Switch } from '../settings/fields';
import { BackButton, CommonButtons, CraftOptions, MainButton, QuickWeather } from './buttons';

export function Pause(ui: UiProps): JSX.Element {
  const { frame, send } = ui;
  const { attempt, input, settings, camera } = frame;
  const { lesson } = attempt.status;
  const device = input.steering;
  return (
    <Menu name="pause" label="Paused">
      <h1>Paused</h1>
      <p class="place">
        Over <bdi>{attempt.city.name}</bdi>, {IN_LAND[attempt.city.land]}
      </p>
      <div class="buttons">
        <MainButton {...ui} />
        {attempt.referee.skip && <Button onPress={() => send('skipLesson')}>Skip this step</Button>}
        <Button onPress={() => send('restart')}>Restart</Button>
        {attempt.canPractise && <Button onPress={() => send('practise')}>Practise from the last gate</Button>}
        {!attempt.player.craft.scheme.rotors && (
          <Button onPress={() => send('invertPitch')}>
            <span>
              Invert pitch: {device.shaping('pitch', settings).invert ? 'on' : 'off'} <small>{device.name}</small>
            </span>
          </Button>
        )}
        <Button onPress={() => send('openMap')}>Map</Button>
        <Button onPress={() => send('openPhoto')}>Photo mode</Button>
        <CommonButtons {...ui} />
        <Button onPress={() => send('toTitle')}>{lesson ? 'Leave school' : 'Main menu'}</Button>
      </div>
      <div class="choices">
        <CraftOptions {...ui} />
        <QuickWeather {...ui} />
        {input.device.kind !== 'touch' && (
          <Switch
            label="Camera inspector"
            value={camera.inspector !== undefined}
            onChange={() => send('toggleInspector')}
          />
        )}
      </div>
    </Menu>
  );
}

export function Confirm({ screen, ...ui }: ScreenProps<'confirm'>): JSX.Element {
  return (
    <Menu name="pause" label="End this flight?">
      <h1>End this flight?</h1>
      <p class="place">{courseName(ui.frame.attempt.entry)}. What you have flown so far would be lost.</p>
      <div class="buttons">
        <MainButton {...ui} />
        <Button onPress={() => ui.send('proceed')}>{screen.action}</Button>
        <BackButton {...ui} />
      </div>
    </Menu>
  );
}
