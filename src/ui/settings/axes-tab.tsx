import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { axisNames } from '../../app/controls/action-names';
import { decimalText } from '../../app/wording';
import type { AxisName } from '../../core/actions';
import type { AxisReading } from '../../input/device';
import { type Shaping, shape } from '../../input/shaping';
import { RANGES } from '../../storage/settings';
import { Button } from '../parts';
import type { ScreenProps } from '../props';
import { DeviceOptions } from './device-options';
import { Options, Slider, Switch } from './fields';

const SAMPLES = Array.from({ length: 81 }, (_, i) => i / 40 - 1);

const signed = (value: number): string => decimalText(100 * value, 0);

/** The response curve, with the live raw value along it and the shaped value up it. */
function Response({ shaping, reading: { raw, shaped } }: { shaping: Shaping; reading: AxisReading }): JSX.Element {
  const points = SAMPLES.map((x) => `${100 * x},${-100 * shape(x, 0, shaping)}`).join(' ');
  return (
    <figure class="response">
      <svg viewBox="-108 -108 216 216" role="img" aria-label="The response curve">
        <rect x={-100 * shaping.deadZone} y="-100" width={200 * shaping.deadZone} height="200" />
        <path d="M-100 0H100M0-100V100M-100-100H100V100H-100z" />
        <polyline points={points} />
        <line x1={100 * raw} x2={100 * raw} y1="-100" y2="100" />
        <circle cx={100 * raw} cy={-100 * shaped} r="7" />
      </svg>
      <figcaption>
        <span>Raw {signed(raw)}%</span> <span>Shaped {signed(shaped)}%</span>
      </figcaption>
    </figure>
  );
}

export function AxesTab({ frame, send, screen }: ScreenProps<'settings'>): JSX.Element {
  const { input, settings, context } = frame;
  // The one that was shown may have been unplugged.
  const device = input.devices.includes(screen.device) ? screen.device : input.keyboard;
  const [axis, setAxis] = useState<AxisName>('pitch');
  const shaping = device.shaping(axis, settings);
  const tied = <Name extends keyof Shaping>(
    name: Name,
  ): { value: Shaping[Name]; onChange: (value: Shaping[Name]) => void } => ({
    value: shaping[name],
    onChange: (value) => send('reshape', device, axis, { [name]: value }),
  });
  const devices = input.devices.filter((each) => each !== input.touch || navigator.maxTouchPoints > 0);
  return (
    <>
      <DeviceOptions frame={frame} send={send} devices={devices} shown={device} />
      <Options
        label="Axis"
        options={Object.entries(axisNames(context.scheme)) as [AxisName, string][]}
        value={axis}
        onChange={setAxis}
      />
      <div class="tuning">
        <Response shaping={shaping} reading={device.axes[axis]} />
        <div>
          <Switch label="Invert" {...tied('invert')} />
          <Slider label="Dead zone" range={RANGES.deadZone} step={0.01} {...tied('deadZone')} />
          <Slider label="Curve" range={RANGES.share} step={0.05} {...tied('curve')} />
          <Slider label="Sensitivity" range={RANGES.sensitivity} step={0.05} {...tied('sensitivity')} />
          <div class="field">
            <Button onPress={() => send('reshape', device, axis)}>Reset this axis</Button>
          </div>
        </div>
      </div>
    </>
  );
}
