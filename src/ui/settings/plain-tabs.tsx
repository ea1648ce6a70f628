// The tabs that are only a list of settings.
import type { JSX } from 'preact';
import { RANGES, type Settings } from '../../storage/settings';
import type { ScreenProps } from '../shell';
import { clockTime } from '../wording';
import { Choice, Slider, Switch, tied } from './fields';

const ASSIST_NOTES: Record<Settings['assist'], string> = {
  auto: 'Banks into turns and levels itself. Keeps an aeroplane from stalling.',
  locked: 'The flyer’s horizon stays level, an aeroplane banks gently, and pitch is limited.',
  off: 'Every control acts directly, and nothing levels.',
};

const MOUSE_NOTES: Record<Settings['mouse'], string> = {
  free: 'Steer by the pointer’s offset from the centre.',
  captured: 'The pointer is hidden and moves a stick, so it cannot leave the window.',
  off: 'The mouse does not steer.',
};

const amount = (value: number): string => (value === 0 ? 'Off' : `${Math.round(100 * value)}%`);

export function FlightTab({ shell: { store } }: ScreenProps): JSX.Element {
  const { assist, mouse } = store.current;
  return (
    <>
      <Choice
        label="Assist"
        options={[
          ['auto', 'Auto'],
          ['locked', 'Level'],
          ['off', 'Off'],
        ]}
        note={ASSIST_NOTES[assist]}
        {...tied(store, 'assist')}
      />
      <Choice
        label="Mouse"
        options={[
          ['free', 'Free'],
          ['captured', 'Captured'],
          ['off', 'Off'],
        ]}
        note={MOUSE_NOTES[mouse]}
        {...tied(store, 'mouse')}
      />
      <Choice
        label="Mouse sideways"
        options={[
          ['yaw', 'Turns'],
          ['roll', 'Rolls'],
        ]}
        {...tied(store, 'mouseSideways')}
      />
      <Slider
        label="Wind, for aeroplanes"
        range={RANGES.wind}
        step={1}
        format={(speed) => (speed === 0 ? 'Off' : `${speed} m/s`)}
        {...tied(store, 'wind')}
      />
      <Choice
        label="Units"
        options={[
          ['metric', 'Metric'],
          ['aviation', 'Knots, feet'],
        ]}
        {...tied(store, 'units')}
      />
    </>
  );
}

export function PictureTab({ shell: { store } }: ScreenProps): JSX.Element {
  return (
    <>
      <Choice
        label="Quality"
        options={[
          ['auto', 'Auto'],
          ['low', 'Low'],
          ['medium', 'Medium'],
          ['high', 'High'],
        ]}
        {...tied(store, 'quality')}
      />
      <Slider label="Hour" range={RANGES.hour} step={0.2} format={clockTime} {...tied(store, 'hour')} />
      <Switch label="HUD" {...tied(store, 'showHud')} />
      <Switch label="Minimap" {...tied(store, 'showMinimap')} />
      <Slider label="HUD size" range={RANGES.hudScale} step={0.1} {...tied(store, 'hudScale')} />
    </>
  );
}

export function ComfortTab({ shell: { store } }: ScreenProps): JSX.Element {
  return (
    <>
      <Slider
        label="Field of view"
        range={RANGES.fieldOfView}
        step={1}
        format={(degrees) => `${degrees}°`}
        {...tied(store, 'fieldOfView')}
      />
      <Slider label="Speed effects" range={RANGES.share} step={0.25} format={amount} {...tied(store, 'speedEffects')} />
      <Slider label="Shake" range={RANGES.share} step={0.25} format={amount} {...tied(store, 'shake')} />
      <Switch label="Rumble" {...tied(store, 'rumble')} />
    </>
  );
}

export function SoundTab({ shell: { store } }: ScreenProps): JSX.Element {
  const level = { range: RANGES.share, step: 0.05, format: amount };
  return (
    <>
      <Switch label="Mute" {...tied(store, 'muted')} />
      <Slider label="Volume" {...level} {...tied(store, 'volume')} />
      <Slider label="Engine" {...level} {...tied(store, 'engineVolume')} />
      <Slider label="Wind and contacts" {...level} {...tied(store, 'effectsVolume')} />
    </>
  );
}
