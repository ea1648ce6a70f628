import type { JSX } from 'preact';
import { School } from '../../game/modes/school';
import { reshape } from '../device-settings';
import { Button, Menu } from '../parts';
import { Switch } from '../settings/fields';
import type { ScreenProps, Shell } from '../shell';
import { CommonButtons, CraftChoice, FlyButton } from './buttons';

function pitchOf({ input, store }: Shell): { device: string; isInverted: boolean; flip: () => void } {
  const device = input.steering;
  const { invert } = device.shaping('pitch', store.current);
  return { device: device.name, isInverted: invert, flip: () => reshape(store, device, 'pitch', { invert: !invert }) };
}

export function Pause({ shell }: ScreenProps): JSX.Element {
  const { mode, city } = shell.game;
  const { device, isInverted, flip } = pitchOf(shell);
  return (
    <Menu name="pause" label="Paused">
      <h1>Paused</h1>
      <p class="place">
        Over <bdi>{city.name}</bdi>
      </p>
      <div class="buttons">
        <FlyButton shell={shell} />
        {mode instanceof School && <Button onPress={() => shell.passLesson()}>Skip this step</Button>}
        <Button onPress={() => shell.restart()}>Restart</Button>
        <Button onPress={flip}>
          <span>
            Invert pitch: {isInverted ? 'on' : 'off'} <small>{device}</small>
          </span>
        </Button>
        <Button onPress={() => shell.viewing.openMap()}>Map</Button>
        <Button onPress={() => shell.viewing.openPhoto()}>Photo mode</Button>
        <CommonButtons shell={shell} />
        <Button onPress={() => shell.lobby.goToTitle()}>{mode instanceof School ? 'Leave school' : 'Main menu'}</Button>
      </div>
      <div class="choices">
        <CraftChoice shell={shell} />
        <Switch
          label="Camera inspector"
          value={shell.director.inspector !== undefined}
          onChange={() => shell.viewing.toggleInspector()}
        />
      </div>
    </Menu>
  );
}

/** Flight school's one question. */
export function InvertQuestion({ shell }: ScreenProps): JSX.Element {
  const { device, flip } = pitchOf(shell);
  const swap = (): void => {
    flip();
    shell.passLesson();
  };
  return (
    <Menu name="pause" label="Invert pitch?">
      <h1>Did the nose go the way you expected?</h1>
      <p class="place">{device}. The pause menu can change this later.</p>
      <div class="buttons">
        <Button isPrimary hint={shell.input.device.menuKey('confirm')} onPress={() => shell.passLesson()}>
          Yes, keep it
        </Button>
        <Button onPress={swap}>No, invert pitch</Button>
      </div>
    </Menu>
  );
}
