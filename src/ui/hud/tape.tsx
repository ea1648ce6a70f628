import type { ComponentChildren, JSX } from 'preact';
import type { Frame } from '../../app/frame';
import { update, useMotion } from './motion';
import { wholeText } from './readouts';

interface TapeProps {
  readonly frame: Frame;
  readonly name: string;
  readonly label: string;
  readonly valueIn: (now: Frame) => number;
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
export function Tape({ frame, name, label, valueIn, step, band, bug, below, children }: TapeProps): JSX.Element {
  const value = valueIn(frame);
  const nearest = step * Math.round(value / step);
  const marks = [-3, -2, -1, 0, 1, 2, 3].map((i) => nearest + i * step).filter((mark) => mark >= 0);
  const percent = (amount: number): number => (50 * amount) / step / HALF_LENGTH;
  // Marks are laid out about the nearest one, and slid from there, which needs no new layout.
  const at = (mark: number): { top: string } => ({ top: `${(50 - percent(mark - nearest)).toFixed(1)}%` });
  const scale = useMotion<HTMLDivElement>(frame, ({ children: [behind, , before] }, now) => {
    const transform = `translateY(${percent(valueIn(now) - nearest).toFixed(1)}%)`;
    update(behind, 'transform', transform);
    update(before, 'transform', transform);
  });
  return (
    <div class={`readout tape ${name}`}>
      <span class="label">{label}</span>
      <div ref={scale} class="scale" translate={false}>
        <div class="slide" aria-hidden="true">
          {marks.map((mark) => (
            <span key={mark} class="mark" style={at(mark)}>
              {mark}
            </span>
          ))}
        </div>
        <span class="value">{wholeText(value)}</span>
        <div class="slide">
          {band ? <span class="band" style={{ ...at(band), height: `${percent(band).toFixed(1)}%` }} /> : null}
          {bug ? <span class="bug" style={at(bug)} /> : null}
        </div>
      </div>
      <span class="below" translate={false}>
        {below}
      </span>
      {children}
    </div>
  );
}
