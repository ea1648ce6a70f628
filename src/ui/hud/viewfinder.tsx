// For a stage of photographs: a frame about the craft's nose, and corners round the subject that should fill it.
import './viewfinder.css';
import type { JSX } from 'preact';
import type { Vector3 } from 'three';
import type { Frame } from '../../app/frame';
import type { View } from '../../camera/view';
import type { Viewfinder as Framing } from '../../challenges/status';
import { Stroke } from './stroke';
import { onScreen } from './target-marker';

/** Of a square's half side: the length of each corner's arms. */
const ARM = { frame: 0.45, subject: 0.22 } as const;
/** In seconds. */
const BLINK = 0.3;

interface Lens {
  readonly view: View;
  readonly focalLength: number;
}

function Corners({
  name,
  at,
  radius,
  view,
  focalLength,
}: Lens & { name: keyof typeof ARM; at: Vector3; radius: number }): JSX.Element | null {
  const middle = onScreen(at, view, focalLength);
  if (!middle) return null;
  const half = Math.round((focalLength * radius) / at.distanceTo(view.camera.position));
  const arm = Math.round(ARM[name] * half);
  const path = [-1, 1]
    .flatMap((x) => [-1, 1].map((y) => `M${x * (half - arm)} ${y * half}h${x * arm}v${-y * arm}`))
    .join('');
  return (
    <g transform={`translate(${middle.x.toFixed(1)} ${middle.y.toFixed(1)})`}>
      <Stroke name={name} path={path} />
    </g>
  );
}

export function Viewfinder({
  frame,
  framing,
  focalLength,
}: {
  frame: Frame;
  framing: Framing;
  focalLength: number;
}): JSX.Element {
  const { attempt, camera, isGentle } = frame;
  const { subject, radius, frameRadius, shutterAge } = framing;
  const { pose } = attempt.player.figure;
  const ahead = pose.clone().dolly(subject.distanceTo(pose.position)).position;
  const lens = { view: camera.view, focalLength };
  return (
    <g class={`viewfinder is-${attempt.status.gauge?.mood}`}>
      <Corners {...lens} name="subject" at={subject} radius={radius} />
      <Corners {...lens} name="frame" at={ahead} radius={frameRadius} />
      {shutterAge < BLINK && !isGentle && (
        <rect x="-3000" y="-3000" width="6000" height="6000" opacity={0.7 * (1 - shutterAge / BLINK)} />
      )}
    </g>
  );
}
