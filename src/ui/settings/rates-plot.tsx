// The rate curves and the throttle's, each with a dot for where its stick is.
import type { ComponentChildren, JSX } from 'preact';
import type { Frame } from '../../app/frame';
import { RATE_AXES, type Rates, rateAt, stickFor, throttleAt } from '../../flight/quad/rates';
import { sprungThrottle } from '../../input/throttle-stick';

export const AXIS_LABELS = { roll: 'Roll', pitch: 'Pitch', yaw: 'Yaw' } as const;

const SAMPLES = Array.from({ length: 41 }, (_, i) => i / 40);
const WIDTH = 200;
/** In °/s: the rates' plot has a line at each of these. */
const GRID = 200;

type Sticks = Record<keyof typeof AXIS_LABELS | 'throttle', number>;

/** A menu flies nothing, so these come straight from the devices. */
function sticksOf({ input, context }: Frame): Sticks | undefined {
  const { rotors } = context.scheme;
  if (!rotors) return undefined;
  const { axes } = input.device;
  const lever = input.devices.map((device) => device.leverPosition(context)).find((place) => place !== undefined);
  const [roll, pitch, yaw] = RATE_AXES.map((axis) =>
    Math.max(...input.devices.map((device) => Math.abs(device.axes[axis].shaped))),
  );
  return {
    roll,
    pitch,
    yaw,
    throttle: lever ?? sprungThrottle(axes.thrust.shaped, stickFor(context.settings.rates, rotors.hover)),
  };
}

interface CurveProps {
  readonly name: string;
  readonly height: number;
  /** From 0..1 to 0..1. */
  readonly curve: (stick: number) => number;
  readonly stick?: number;
}

function Curve({ name, height, curve, stick }: CurveProps): JSX.Element {
  const yAt = (x: number): number => height * (1 - curve(x));
  return (
    <g class={name}>
      <polyline points={SAMPLES.map((x) => `${WIDTH * x},${yAt(x)}`).join(' ')} />
      {stick !== undefined && <circle cx={WIDTH * stick} cy={yAt(stick)} r="4.5" />}
    </g>
  );
}

function Plot(props: { label: string; height: number; rows: number; children: ComponentChildren }): JSX.Element {
  const { label, height, rows, children } = props;
  const across = Array.from({ length: rows + 1 }, (_, row) => `M0 ${(height * row) / rows}H${WIDTH}`);
  const up = [0, 0.5, 1].map((x) => `M${WIDTH * x} 0V${height}`);
  return (
    <svg viewBox={`-6 -6 ${WIDTH + 12} ${height + 12}`} role="img" aria-label={label}>
      <path d={[...across, ...up].join('')} />
      {children}
    </svg>
  );
}

function Key({ name, label, now, most }: { name: string; label: string; now?: number; most: string }): JSX.Element {
  return (
    <span class={name}>
      <svg viewBox="0 0 20 4" aria-hidden="true">
        <polyline points="0,2 20,2" />
      </svg>
      {label}
      <span translate={false}>{now === undefined ? most : `${Math.round(now)} of ${most}`}</span>
    </span>
  );
}

export function RatesPlot({ frame, rates }: { frame: Frame; rates: Rates }): JSX.Element {
  const sticks = sticksOf(frame);
  const rows = Math.ceil(Math.max(...RATE_AXES.map((axis) => rateAt(rates, axis, 1))) / GRID);
  return (
    <div class="rates-plot">
      <figure>
        <Plot label={`Rate against stick, from 0 to ${rows * GRID}°/s`} height={130} rows={rows}>
          {RATE_AXES.map((axis) => (
            <Curve
              key={axis}
              name={axis}
              height={130}
              curve={(stick) => rateAt(rates, axis, stick) / (rows * GRID)}
              stick={sticks?.[axis]}
            />
          ))}
        </Plot>
        <figcaption>
          {RATE_AXES.map((axis) => (
            <Key
              key={axis}
              name={axis}
              label={AXIS_LABELS[axis]}
              now={sticks && rateAt(rates, axis, sticks[axis])}
              most={`${Math.round(rateAt(rates, axis, 1))}°/s`}
            />
          ))}
        </figcaption>
      </figure>
      <figure>
        <Plot label="Throttle against stick" height={80} rows={2}>
          <Curve name="open" height={80} curve={(x) => throttleAt(rates, x)} stick={sticks?.throttle} />
        </Plot>
        <figcaption>
          <Key
            name="open"
            label="Throttle"
            now={sticks && 100 * throttleAt(rates, sticks.throttle)}
            most={`${Math.round(100 * throttleAt(rates, 1))}%`}
          />
        </figcaption>
      </figure>
    </div>
  );
}
