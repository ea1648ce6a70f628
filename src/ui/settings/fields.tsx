// The three kinds of setting. Each says its state in words or by a mark, never by colour alone.
import type { JSX } from 'preact';
import type { Settings } from '../../storage/settings';
import type { UiProps } from '../props';
import { useSliderTouch } from './slider-touch';

/** The props that tie a field to one setting. */
export function tied<Name extends Exclude<keyof Settings, 'craft' | 'start'>>(
  { frame, send }: UiProps,
  name: Name,
): { value: Settings[Name]; onChange: (value: Settings[Name]) => void } {
  return { value: frame.settings[name], onChange: (value) => send('change', { [name]: value }) };
}

export interface OptionsProps<T> {
  readonly label: string;
  readonly options: readonly (readonly [value: T, name: string])[];
  readonly value: T | undefined;
  readonly onChange: (value: T) => void;
  readonly note?: string;
}

export function Options<T>({ label, options, value, onChange, note }: OptionsProps<T>): JSX.Element {
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="options">
        {options.map(([option, name], i) => (
          <button key={i} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
            {name}
          </button>
        ))}
      </div>
      {note && <p class="note">{note}</p>}
    </fieldset>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly value: boolean;
  readonly onChange: (value: boolean) => void;
  readonly note?: string;
}

export function Switch({ label, value, onChange, note }: SwitchProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <button type="button" role="switch" aria-checked={value} aria-label={label} onClick={() => onChange(!value)}>
        {value ? 'On' : 'Off'}
      </button>
      {note && <span class="note">{note}</span>}
    </label>
  );
}

interface SliderProps {
  readonly label: string;
  readonly range: { readonly min: number; readonly max: number };
  readonly step: number;
  readonly value: number;
  readonly onChange: (value: number) => void;
  readonly format?: (value: number) => string;
}

const percent = (value: number): string => `${Math.round(100 * value)}%`;

export function Slider({ label, range, step, value, onChange, format = percent }: SliderProps): JSX.Element {
  const handlers = useSliderTouch(onChange);
  return (
    <label class="field">
      <span>{label}</span>
      <span class="slider">
        <input
          type="range"
          {...range}
          step={step}
          value={value}
          aria-label={label}
          aria-valuetext={format(value)}
          style={{ '--filled': percent((value - range.min) / (range.max - range.min)) }}
          {...handlers}
        />
        <span aria-hidden="true" translate={false}>
          {format(value)}
        </span>
      </span>
    </label>
  );
}
