// The choices for a flight that several screens offer.
import type { JSX } from 'preact';
import { hasStarts } from '../../app/choice';
import { capitalised } from '../../app/wording';
import { STARTS, type StartKind } from '../../sim/start';
import { WEATHERS, type Weather } from '../../world/weather/weathers';
import type { UiProps } from '../props';
import { Options, type OptionsProps } from '../settings/fields';

const START_LABELS: Record<StartKind, string> = { air: 'In the air', runway: 'Runway', final: 'On final' };

export function StartOptions({ frame: { choice, attempt }, send }: UiProps): JSX.Element | null {
  if (!hasStarts(choice) || !attempt.kind.takesStart) return null;
  return (
    <Options
      label="Start"
      options={STARTS.map((start) => [start, START_LABELS[start]] as const)}
      value={choice.start}
      onChange={(start) => send('chooseStart', start)}
    />
  );
}

const WEATHER_OPTIONS = WEATHERS.map((weather) => [weather, capitalised(weather)] as const);

export function WeatherOptions(props: Pick<OptionsProps<Weather>, 'value' | 'onChange' | 'note'>): JSX.Element {
  return <Options label="Weather" options={WEATHER_OPTIONS} {...props} />;
}
