import './quad-tab.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DEFAULT_RATES, RATE_TYPES, type Rates } from '../../flight/quad/rates';
import { type Reading, readPasted, TYPE_NAMES, withType } from '../../storage/rates/pasted';
import { RANGES } from '../../storage/settings';
import { Button } from '../parts';
import type { UiProps } from '../props';
import { Options, Slider, Switch, tied } from './fields';
import { PasteBox } from './paste-box';
import { AxisNumbers, OtherNumbers } from './rates-numbers';
import { RatesPlot } from './rates-plot';

function adviceFor({ context, input }: UiProps['frame']): string {
  if (!context.scheme.rotors) return 'Choose the quad to see your sticks on the curves.';
  if (input.device.kind === 'gamepad') return 'On the D-pad, up and down choose a number. Left and right change it.';
  return 'Acro flies on these rates, and Angle follows their curve. The dots are your sticks.';
}

export function QuadTab(ui: UiProps): JSX.Element {
  const { frame, send } = ui;
  const { rates } = frame.settings;
  /** What each paste, reset or change of kind replaced. */
  const [history, setHistory] = useState<readonly Rates[]>([]);
  const [reading, setReading] = useState<Reading>();
  const change = (next: Rates): void => send('change', { rates: next });
  const replace = (next: Rates): void => {
    setReading(undefined);
    if (JSON.stringify(next) === JSON.stringify(rates)) return;
    setHistory([...history, rates]);
    change(next);
  };
  const paste = (text: string): void => {
    const read = readPasted(text, rates);
    if ('rates' in read) replace(read.rates);
    setReading(read);
  };
  const undo = (): void => {
    // The button is about to go, and would take the focus with it.
    if (history.length === 1) document.activeElement?.closest('.field')?.querySelector('button')?.focus();
    change(history[history.length - 1]);
    setHistory(history.slice(0, -1));
    setReading(undefined);
  };
  return (
    <>
      <PasteBox reading={reading} onText={paste} onRefuse={(refusal) => setReading({ refusal })} />
      <div class="rates">
        <RatesPlot frame={frame} rates={rates} />
        <div>
          <Options
            label="Rates"
            options={RATE_TYPES.map((type) => [type, TYPE_NAMES[type]])}
            value={rates.type}
            onChange={(type) => replace(withType(rates, type))}
          />
          <AxisNumbers key={history.length} rates={rates} onChange={change} />
          <OtherNumbers rates={rates} onChange={change} />
        </div>
      </div>
      <div class="field">
        <div class="options">
          <Button onPress={() => replace(DEFAULT_RATES)}>Reset rates</Button>
          {history.length > 0 && <Button onPress={undo}>Undo</Button>}
        </div>
        <p class="note">{adviceFor(frame)}</p>
      </div>
      <Slider
        label="Camera tilt"
        range={RANGES.cameraTilt}
        step={1}
        format={(degrees) => `${degrees}°`}
        {...tied(ui, 'cameraTilt')}
      />
      <Switch label="Show the sticks" {...tied(ui, 'showSticks')} />
    </>
  );
}
