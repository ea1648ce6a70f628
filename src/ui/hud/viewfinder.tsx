// For a stage of photographs: a frame about the craft's nose, and corners round the subject that should fill it.
import './viewfinder.css';
import type { JSX } from 'preact';
import type { Vector3 } from 'three';
import type { Frame } from '../../app/frame';
import type { Viewfinder as Framing } from '../../challenges/status';
import { focalLengthOf, onScreen, translation } from './drawing';
import { update, useMotion } from './motion';
import { Stroke } from './stroke';

/** Of a square's half side: the length of each corner's arms. */
const ARM = { frame: 0.45, subject: 0.22 } as const;
/** The shutter darkens the picture by so much, for so many seconds. */
const BLINK = { opacity: 0.7, seconds: 0.3 } as const;

interface CornersProps {
  readonly frame: Frame;
  readonly name: keyof typeof ARM;
  readonly placeIn: (now: Frame) => Vector3;
  /** In metres, at that place. */
  readonly radius: number;
}

function Corners({ frame, name, placeIn, radius }: CornersProps): JSX.Element {
  const corners = useMotion<SVGGElement>(frame, (group, now) => {
    const { view } = now.camera;
    const place = placeIn(now);
    const middle = onScreen(place, view);
    update(group, 'display', middle ? 'inline' : 'none');
    if (!middle) return;
    const half = Math.round((focalLengthOf(view) * radius) / place.distanceTo(view.camera.position));
    const arm = Math.round(ARM[name] * half);
    const path = [-1, 1]
      .flatMap((x) => [-1, 1].map((y) => `M${x * (half - arm)} ${y * half}h${x * arm}v${-y * arm}`))
      .join('');
    update(group, 'transform', translation(middle.x, middle.y));
    for (const line of group.querySelectorAll('path')) update(line, 'd', path);
  });
  return (
    <g ref={corners}>
      <Stroke name={name} />
    </g>
  );
}

function Blink({ frame }: { frame: Frame }): JSX.Element {
  const shade = useMotion<SVGRectElement>(frame, (rect, { attempt }) => {
    const left = 1 - (attempt.status.viewfinder?.shutterAge ?? BLINK.seconds) / BLINK.seconds;
    update(rect, 'opacity', (BLINK.opacity * left).toFixed(2));
  });
  return <rect ref={shade} x="-3000" y="-3000" width="6000" height="6000" />;
}

export function Viewfinder({ frame, framing }: { frame: Frame; framing: Framing }): JSX.Element {
  const { subject, radius, frameRadius, shutterAge } = framing;
  const aheadIn = ({ attempt }: Frame): Vector3 => {
    const { pose } = attempt.player.figure;
    return pose.position.clone().addScaledVector(pose.n, -subject.distanceTo(pose.position));
  };
  return (
    <g class={`viewfinder is-${frame.attempt.status.gauge?.mood}`}>
      <Corners frame={frame} name="subject" placeIn={() => subject} radius={radius} />
      <Corners frame={frame} name="frame" placeIn={aheadIn} radius={frameRadius} />
      {shutterAge < BLINK.seconds && !frame.isGentle && <Blink frame={frame} />}
    </g>
  );
}
