// The tabs that are only a list of settings.
import type { JSX } from 'preact';
import { ASSISTS } from '../../flight/controls';
import { RANGES, type Settings } from '../../storage/settings';
import type { UiProps } from '../props';
import { Options, Slider, Switch, tied } from './fields';

const ASSIST_NAMES: Record<Settings['assist'], string> = { auto: 'Auto', locked: 'Level', off: 'Off' };

const ASSIST_NOTES: Record<Settings['assist'], string> = {
  auto: 'Banks into turns and levels itself. Keeps an aeroplane from stalling.',
  locked: 'The flyer’s horizon stays level, an aeroplane banks gently, and pitch is limited.',
  off: 'Every control acts directly, and nothing levels.',
};

const MOUSE_NOTES: Record<Settings['mouse'], string> = {
  free: 'Steer by the pointer’s offset from the centre.',
  captured: 'The pointer is hidden and moves a stick, so it cannot leave the window.',
  aim: 'The mouse marks a direction, and the craft turns to it and stays there, with the assist on.',
  off: 'The mouse does not steer.',
};

const amount = (value: number): string => (value === 0 ? 'Off' : `${Math.round(100 * value)}%`);

function MouseOptions(ui: UiProps): JSX.Element {
  return (
    <>
      <Options
        label="Mouse"
        options={[
          ['free', 'Free'],
          ['captured', 'Captured'],
          ['aim', 'Aim'],
          ['off', 'Off'],
        ]}
        note={MOUSE_NOTES[ui.frame.settings.mouse]}
        {...tied(ui, 'mouse')}
      />
      <Options
        label="Mouse sideways"
        options={[
          ['yaw', 'Turns'],
          ['roll', 'Rolls'],
        ]}
        {...tied(ui, 'mouseSideways')}
      />
    </>
  );
}

export function FlightTab(ui: UiProps): JSX.Element {
  const { assist } = ui.frame.settings;
  const { assists } = ui.frame.context.scheme;
  return (
    <>
      <Options
        label="Assist"
        options={ASSISTS.map((each) => [each, assists?.[each].name ?? ASSIST_NAMES[each]])}
        note={assists?.[assist].note ?? ASSIST_NOTES[assist]}
        {...tied(ui, 'assist')}
      />
      {ui.frame.input.device.kind !== 'touch' && <MouseOptions {...ui} />}
      <Options
        label="Units"
        options={[
          ['metric', 'Metric'],
          ['aviation', 'Knots, feet'],
        ]}
        {...tied(ui, 'units')}
      />
      <Switch
        label="Quiet flight"
        note="Free flight starts at rest, with no names, chains, cubes or race gates."
        {...tied(ui, 'quietFlight')}
      />
    </>
  );
}

export function PictureTab(ui: UiProps): JSX.Element {
  return (
    <>
      <Options
        label="Quality"
        options={[
          ['auto', 'Auto'],
          ['low', 'Low'],
          ['medium', 'Medium'],
          ['high', 'High'],
        ]}
        {...tied(ui, 'quality')}
      />
      <Switch label="HUD" {...tied(ui, 'showHud')} />
      <Switch label="Minimap" {...tied(ui, 'showMinimap')} />
      <Slider label="HUD size" range={RANGES.hudScale} step={0.1} {...tied(ui, 'hudScale')} />
    </>
  );
}

export function ComfortTab(ui: UiProps): JSX.Element {
  return (
    <>
      <Slider
        label="Field of view"
        range={RANGES.fieldOfView}
        step={1}
        format={(degrees) => `${degrees}°`}
        {...tied(ui, 'fieldOfView')}
      />
      <Slider label="Speed effects" range={RANGES.share} step={0.25} format={amount} {...tied(ui, 'speedEffects')} />
      <Slider label="Shake" range={RANGES.share} step={0.25} format={amount} {...tied(ui, 'shake')} />
      <Switch label="Rumble" {...tied(ui, 'rumble')} />
    </>
  );
}

export function SoundTab(ui: UiProps): JSX.Element {
  const level = { range: RANGES.share, step: 0.05, format: amount };
  return (
    <>
      <Switch label="Mute" {...tied(ui, 'muted')} />
      <Slider label="Volume" {...level} {...tied(ui, 'volume')} />
      <Slider label="Engine" {...level} {...tied(ui, 'engineVolume')} />
      <Slider label="Effects" {...level} {...tied(ui, 'effectsVolume')} />
      <Slider label="Music" {...level} {...tied(ui, 'musicVolume')} />
    </>
  );
}
