import type { JSX } from 'preact';
import { Vector2, type Vector3 } from 'three';
import type { View } from '../../camera/view';
import { Stroke } from './stroke';

interface TargetMarkerProps {
  readonly name: string;
  readonly target: Vector3;
  readonly view: View;
  readonly focalLength: number;
  readonly label: string;
  /** An SVG path, in place of a diamond. */
  readonly sign?: string;
  /** Off screen, it shows nothing in place of an arrow. */
  readonly isQuiet?: boolean;
  /** The place is plain to see, so on screen it gets no mark. */
  readonly isPlain?: boolean;
}

/** In HUD units. The arrow rides on the first; what lies within the second is on screen, whatever the window's shape. */
const RADII = { arrow: 300, label: 245, inView: 470 } as const;

/** A translator swaps its text for elements that SVG cannot draw, so each new text is a new element. */
function Label({ x, y, text }: { x: number; y: number; text: string }): JSX.Element {
  return (
    <text key={text} x={x.toFixed(1)} y={y.toFixed(1)}>
      {text}
    </text>
  );
}

/** Where a place lies in the picture, in HUD units from its centre. Nothing, if it may be out of sight. */
export function onScreen(target: Vector3, view: View, focalLength: number): Vector2 | undefined {
  const { x, y, z } = view.camera.toLocal(target.clone().sub(view.camera.position));
  const isInView = Math.hypot(x, y) * focalLength < -z * RADII.inView;
  return isInView ? new Vector2(x, -y).multiplyScalar(focalLength / -z) : undefined;
}

/** A mark on a place in the city, or an arrow that shows which way to turn for it. */
export function TargetMarker({
  name,
  target,
  view,
  focalLength,
  label,
  isQuiet,
  isPlain,
  sign = 'M0-12l12 12l-12 12l-12-12z',
}: TargetMarkerProps): JSX.Element | null {
  const at = onScreen(target, view, focalLength);
  if (at) {
    return isPlain ? null : (
      <g class={`pointer ${name}`} transform={`translate(${at.x.toFixed(1)} ${at.y.toFixed(1)})`}>
        <Stroke name="sign" path={sign} />
        <Label x={0} y={isQuiet ? -44 : 42} text={label} />
      </g>
    );
  }
  const { x, y, z } = view.camera.toLocal(target.clone().sub(view.camera.position));
  // Behind the craft, the way round is a level turn and not half a loop.
  const angle = Math.atan2(-y, z > 0 ? x + Math.sign(x || 1) * z : x);
  return isQuiet ? null : (
    <g class={`pointer ${name} arrow`}>
      <g transform={`rotate(${((angle * 180) / Math.PI).toFixed(1)}) translate(${RADII.arrow})`}>
        <Stroke name="sign" path="M0-30l44 30l-44 30l12-30z" />
      </g>
      <Label x={RADII.label * Math.cos(angle)} y={RADII.label * Math.sin(angle) + 8} text={label} />
    </g>
  );
}
