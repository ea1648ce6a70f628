// What goggles draw over the picture: a crosshair, the horizon, and what the mouse asks for.
import type { JSX } from 'preact';
import { MathUtils } from 'three';
import type { Frame } from '../../app/frame';
import { mouseAxes } from '../../input/keyboard/bindings';
import { focalLengthOf, rotation, translation } from './drawing';
import { update, useMotion } from './motion';
import { CENTRED, Reticle, type Steering } from './reticle';
import { Stroke } from './stroke';

/** In HUD units, along the horizon. Each is a line of no length, with round ends. */
const DOTS = [-200, -160, -120, -80, 80, 120, 160, 200].map((x) => `M${x} 0h0`).join('');
/** In HUD units from the centre: the dots fade before they reach the figures. */
const FADE = { from: 290, to: 370 } as const;

/** The lens is tilted, so the true horizon follows from the eye's attitude and not the craft's. */
function Horizon({ frame }: { frame: Frame }): JSX.Element {
  const horizon = useMotion<SVGGElement>(frame, (group, { camera: { view } }) => {
    const { pitch, bank } = view.camera;
    const drop = MathUtils.clamp(focalLengthOf(view) * Math.tan(pitch), -FADE.to, FADE.to);
    update(group, 'transform', `${rotation(-bank)} ${translation(0, drop)}`);
    update(group, 'opacity', (1 - MathUtils.smoothstep(Math.abs(drop), FADE.from, FADE.to)).toFixed(2));
  });
  return (
    <g ref={horizon}>
      <Stroke name="horizon-dots" path={DOTS} />
    </g>
  );
}

/** The pointer's two axes, with y up, and the shaping undone that would take the reticle's tip from under it. */
function mouseSteering({ input: { keyboard, device }, context, attempt }: Frame): Steering {
  const { scheme, settings } = context;
  if (device !== keyboard || settings.mouse === 'off' || attempt.aim) return CENTRED;
  const reach = settings.assist === 'off' ? (scheme.rotors?.reachInAcro ?? 1) : 1;
  const [x, y] = mouseAxes(context).map(
    (axis) => ((keyboard.shaping(axis, settings).invert ? -1 : 1) * keyboard.axes[axis].shaped) / reach,
  );
  return { x, y };
}

export function GoggleMarks({ frame }: { frame: Frame }): JSX.Element {
  const { camera, input, settings } = frame;
  const isInside = camera.side === 'inside';
  const { x, y } = mouseSteering(frame);
  const { deadZone } = input.keyboard.shaping('pitch', settings);
  return (
    <>
      {isInside && <Horizon frame={frame} />}
      {isInside && <Stroke name="sight" path="M-17 0h9M8 0h9M0-17v9M0 8v9" />}
      {(x !== 0 || y !== 0) && <Reticle frame={frame} deadZone={deadZone} steeringIn={mouseSteering} />}
    </>
  );
}
