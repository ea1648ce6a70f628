import type { ComponentChildren, JSX } from 'preact';
import { wholeText } from './readouts';

interface TapeProps {
  readonly name: string;
  readonly label: string;
  readonly value: number;
  /** Between numbered marks. */
  readonly step: number;
  /** The top of a band that reaches up from zero, and a value that is marked. */
  readonly band?: number;
  readonly bug?: number;
  /** A second figure, under the tape. */
  readonly below?: string;
  readonly children?: ComponentChildren;
}

/** From the middle to each end, in steps. */
const HALF_LENGTH = 2.5;

/** A scale that slides past a fixed window. */
export function Tape({ name, label, value, step, band, bug, below, children }: TapeProps): JSX.Element {
  const nearest = Math.round(value / step);
  const marks = [-3, -2, -1, 0, 1, 2, 3].map((i) => (nearest + i) * step).filter((mark) => mark >= 0);
  const share = (amount: number): number => (50 * amount) / step / HALF_LENGTH;
  const at = (mark: number): { top: string } => ({
    top: `${(50 - share(mark - value)).toFixed(1)}%`,
  });
  return (
    <div class={`readout tape ${name}`}>
      <span class="label">{label}</span>
      <div class="scale" translate={false}>
        {marks.map((mark) => (
          <span key={mark} class="mark" aria-hidden="true" style={at(mark)}>
            {mark}
          </span>
        ))}
        <span class="value">{wholeText(value)}</span>
        {band ? <span class="band" style={{ ...at(band), height: `${share(band).toFixed(1)}%` }} /> : null}
        {bug ? <span class="bug" style={at(bug)} /> : null}
      </div>
      <span class="below" translate={false}>
        {below}
      </span>
      {children}
    </div>
  );
}
