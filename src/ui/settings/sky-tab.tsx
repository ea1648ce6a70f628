import type { JSX } from 'preact';
import { clockTime } from '../../app/wording';
import { RANGES, type Settings } from '../../storage/settings';
import { CLIMATES, type Weather } from '../../world/weather/weathers';
import type { UiProps } from '../props';
import { WeatherOptions } from '../screens/flight-options';
import { Options, Slider, Switch, tied } from './fields';

const WEATHER_NOTES: Record<Weather, string> = {
  clear: 'No cloud, and a long view.',
  fair: 'Cumulus, with rising air under each.',
  overcast: 'A grey deck. Climb through it to the sun.',
  rain: 'Wet streets, and longer braking.',
  storm: 'Towers of cloud, strong gusts and lightning.',
  fog: 'It fills the streets and valleys, and the towers stand out of it.',
  snow: 'White roofs, and a slippery runway.',
};

const TIME_NOTES: Record<Settings['timeSpeed'], string> = {
  0: 'The sun stays where it is.',
  12: 'An hour passes in five minutes of flight.',
  60: 'An hour passes in each minute of flight.',
};

/** The slider's first stop leaves the wind to the weather. */
const BY_WEATHER = RANGES.wind.min - 1;

const windText = (speed: number): string => (speed === 0 ? 'None' : `${speed} m/s`);

export function SkyTab(ui: UiProps): JSX.Element {
  const { frame, send } = ui;
  const { weather, wind, timeSpeed } = frame.settings;
  const { hasOwnAir, subject } = frame.scene;
  const seen = subject.craft.soars ? 'and its own weather' : 'so you see the weather but do not feel it';
  const felt = hasOwnAir ? ` This mode has its own air, ${seen}.` : '';
  return (
    <>
      <WeatherOptions
        note={`${WEATHER_NOTES[weather]} Its wind: ${windText(CLIMATES[weather].wind).toLowerCase()}.${felt}`}
        {...tied(ui, 'weather')}
      />
      <Slider
        label="Wind"
        range={{ ...RANGES.wind, min: BY_WEATHER }}
        step={1}
        format={(speed) => (speed === BY_WEATHER ? 'Auto' : windText(speed))}
        value={wind === 'weather' ? BY_WEATHER : wind}
        onChange={(speed) => send('change', { wind: speed === BY_WEATHER ? 'weather' : speed })}
      />
      <Switch label="Show rising air to the glider" {...tied(ui, 'showLift')} />
      <Slider label="Hour" range={RANGES.hour} step={0.2} format={clockTime} {...tied(ui, 'hour')} value={frame.hour} />
      <Options
        label="Time passes"
        options={[
          [0, 'No'],
          [12, 'Slowly'],
          [60, 'Quickly'],
        ]}
        note={TIME_NOTES[timeSpeed]}
        {...tied(ui, 'timeSpeed')}
      />
    </>
  );
}
