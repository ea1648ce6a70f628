// The rates as Betaflight Configurator shows them, to be typed over.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MOST, RATE_AXES, type Rates, type ThrottleCurve } from '../../flight/quad/rates';
import { SPANS } from '../../storage/rates/saved';
import { Options, Switch } from './fields';
import { NumberBox, type Unit } from './number-box';
import { AXIS_LABELS } from './rates-plot';

interface Props {
  readonly rates: Rates;
  readonly onChange: (rates: Rates) => void;
}

const TENS: Unit = { step: 10, decimals: 0 };
const ONES: Unit = { step: 1, decimals: 0 };
const HUNDREDTHS: Unit = { step: 0.01, decimals: 2 };

const COLUMNS = {
  actual: [
    ['rcRate', 'Centre °/s', TENS],
    ['superRate', 'Max °/s', TENS],
    ['expo', 'Expo', HUNDREDTHS],
  ],
  betaflight: [
    ['rcRate', 'RC rate', HUNDREDTHS],
    ['superRate', 'Super rate', HUNDREDTHS],
    ['expo', 'RC expo', HUNDREDTHS],
  ],
} as const;
const LIMIT_COLUMN = ['limit', 'Limit °/s', ONES] as const;

function Complaint({ words }: { words?: string }): JSX.Element {
  return (
    <p class="note conflict" role="status">
      {words}
    </p>
  );
}

export function AxisNumbers({ rates, onChange }: Props): JSX.Element {
  const [complaint, onComplain] = useState<string>();
  // Few pilots set a limit, and only on the command line, so its column comes with a pasted one.
  const [isLimited] = useState(RATE_AXES.some((axis) => rates[axis].limit < MOST.rate));
  const columns = [...COLUMNS[rates.type], ...(isLimited ? [LIMIT_COLUMN] : [])];
  return (
    <div class="field">
      <table class="numbers">
        <thead>
          <tr>
            <td />
            {columns.map(([part, heading]) => (
              <th key={part} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {RATE_AXES.map((axis) => (
            <tr key={axis}>
              <th scope="row">{AXIS_LABELS[axis]}</th>
              {columns.map(([part, heading, unit]) => (
                <td key={part}>
                  <NumberBox
                    label={`${AXIS_LABELS[axis]}: ${heading}`}
                    span={SPANS[rates.type][part]}
                    unit={unit}
                    value={rates[axis][part]}
                    onChange={(value) => onChange({ ...rates, [axis]: { ...rates[axis], [part]: value } })}
                    onComplain={onComplain}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <Complaint words={complaint} />
    </div>
  );
}

function NumberField(props: Omit<Parameters<typeof NumberBox>[0], 'onComplain'>): JSX.Element {
  const [complaint, onComplain] = useState<string>();
  return (
    <div class="field">
      <span>{props.label}</span>
      <NumberBox {...props} onComplain={onComplain} />
      <Complaint words={complaint} />
    </div>
  );
}

export function OtherNumbers({ rates, onChange }: Props): JSX.Element {
  const { throttle } = rates;
  const change = (parts: Partial<ThrottleCurve>): void => onChange({ ...rates, throttle: { ...throttle, ...parts } });
  const field = (part: keyof typeof SPANS.throttle, label: string, unit: Unit): JSX.Element => (
    <NumberField
      label={label}
      span={SPANS.throttle[part]}
      unit={unit}
      value={throttle[part] ?? throttle.mid}
      onChange={(value) => change({ [part]: value })}
    />
  );
  return (
    <>
      {field('mid', 'Throttle mid', HUNDREDTHS)}
      {field('expo', 'Throttle expo', HUNDREDTHS)}
      <Switch
        label="Hover point, as from 2025.12"
        value={throttle.hover !== undefined}
        onChange={(isOn) => change({ hover: isOn ? throttle.mid : undefined })}
      />
      {throttle.hover !== undefined && field('hover', 'Hover point', HUNDREDTHS)}
      <Options<ThrottleCurve['limitType']>
        label="Throttle limit"
        options={[
          ['off', 'Off'],
          ['scale', 'Scale'],
          ['clip', 'Clip'],
        ]}
        value={throttle.limitType}
        onChange={(limitType) => change({ limitType })}
      />
      {throttle.limitType !== 'off' && field('limit', 'Throttle limit %', ONES)}
      <NumberField
        label="Angle limit °"
        span={SPANS.angleLimit}
        unit={ONES}
        value={rates.angleLimit}
        onChange={(angleLimit) => onChange({ ...rates, angleLimit })}
      />
    </>
  );
}
