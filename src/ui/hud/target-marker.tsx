import type { JSX } from 'preact';
import type { Vector3 } from 'three';
import type { Frame } from '../../app/frame';
import { onScreen, rotation, seenFrom, translation, translationTo } from './drawing';
import { Moving } from './motion';
import { Stroke } from './stroke';

interface TargetMarkerProps {
  readonly frame: Frame;
  readonly name: string;
  readonly placeIn: (now: Frame) => Vector3;
  readonly label?: string;
  /** An SVG path, in place of a diamond. */
  readonly sign?: string;
  /** Off screen, it shows nothing in place of an arrow. */
  readonly isQuiet?: boolean;
  /** The place is plain to see, so on screen it gets no mark. */
  readonly isPlain?: boolean;
}

/** In HUD units from the middle. */
const RADII = { arrow: 300, label: 245 } as const;
/** In HUD units: where a label's baseline lies from its mark. */
const BASELINE = { above: -44, below: 42, beside: 8 } as const;
const DIAMOND = 'M0-12l12 12l-12 12l-12-12z';
const ARROW = 'M0-30l44 30l-44 30l12-30z';

/** A translator swaps its text for elements that SVG cannot draw, so each new text is a new element. */
function Label({ y, text }: { y: number; text: string }): JSX.Element {
  return (
    <text key={text} y={y}>
      {text}
    </text>
  );
}

function Arrow({ frame, name, placeIn, label }: TargetMarkerProps): JSX.Element {
  const angleIn = (now: Frame): number => {
    const { x, y, z } = seenFrom(now.camera.view, placeIn(now));
    // Behind the craft, the way round is a level turn and not half a loop.
    return Math.atan2(-y, z > 0 ? x + Math.sign(x || 1) * z : x);
  };
  const beside = (angle: number): string => translation(RADII.label * Math.cos(angle), RADII.label * Math.sin(angle));
  return (
    <g class={`pointer ${name} arrow`}>
      <Moving frame={frame} transformIn={(now) => `${rotation(angleIn(now))} translate(${RADII.arrow})`}>
        <Stroke name="sign" path={ARROW} />
      </Moving>
      {label && (
        <Moving frame={frame} transformIn={(now) => beside(angleIn(now))}>
          <Label y={BASELINE.beside} text={label} />
        </Moving>
      )}
    </g>
  );
}

/** A mark on a place in the city, or an arrow that shows which way to turn for it. */
export function TargetMarker(props: TargetMarkerProps): JSX.Element | null {
  const { frame, name, placeIn, label, isQuiet, isPlain, sign = DIAMOND } = props;
  if (!onScreen(placeIn(frame), frame.camera.view)) return isQuiet ? null : <Arrow {...props} />;
  return isPlain ? null : (
    <Moving frame={frame} name={`pointer ${name}`} transformIn={(now) => translationTo(placeIn(now), now.camera.view)}>
      <Stroke name="sign" path={sign} />
      {label && <Label y={isQuiet ? BASELINE.above : BASELINE.below} text={label} />}
    </Moving>
  );
}
