// What goggles draw over the picture: a crosshair, the horizon, and what the mouse asks for.
import type { JSX } from 'preact';
import { MathUtils } from 'three';
import type { Frame } from '../../app/frame';
import { mouseAxes } from '../../input/keyboard/bindings';
import { Reticle } from './reticle';
import { Stroke } from './stroke';

/** In HUD units, along the horizon. Each is a line of no length, with round ends. */
const DOTS = [-200, -160, -120, -80, 80, 120, 160, 200].map((x) => `M${x} 0h0`).join('');
/** In HUD units from the centre: the dots fade before they reach the figures. */
const FADE = { from: 290, to: 370 } as const;

interface MarksProps {
  readonly frame: Frame;
  readonly focalLength: number;
  /** Of the mouse's full deflection, in HUD units. */
  readonly reach: number;
}

/** The lens is tilted, so the true horizon follows from the eye's attitude and not the craft's. */
function Horizon({ frame, focalLength }: Omit<MarksProps, 'reach'>): JSX.Element {
  const { pitch, bank } = frame.camera.view.camera;
  const drop = MathUtils.clamp(focalLength * Math.tan(pitch), -FADE.to, FADE.to);
  return (
    <g
      transform={`rotate(${MathUtils.radToDeg(-bank).toFixed(2)}) translate(0 ${drop.toFixed(1)})`}
      opacity={(1 - MathUtils.smoothstep(Math.abs(drop), FADE.from, FADE.to)).toFixed(2)}
    >
      <Stroke name="horizon-dots" path={DOTS} />
    </g>
  );
}

/** The pointer's two axes, with y up, and the shaping undone that would take the reticle's tip from under it. */
export function mouseSteering({ input: { keyboard, device }, context, attempt }: Frame): [number, number] | undefined {
  const { scheme, settings } = context;
  if (device !== keyboard || settings.mouse === 'off' || attempt.aim) return undefined;
  const reach = settings.assist === 'off' ? (scheme.rotors?.reachInAcro ?? 1) : 1;
  const [x, y] = mouseAxes(context).map(
    (axis) => ((keyboard.shaping(axis, settings).invert ? -1 : 1) * keyboard.axes[axis].shaped) / reach,
  );
  return [x, y];
}

export function GoggleMarks({ frame, focalLength, reach }: MarksProps): JSX.Element {
  const { camera, input, settings } = frame;
  const isInside = camera.side === 'inside';
  const steering = mouseSteering(frame);
  const { deadZone } = input.keyboard.shaping('pitch', settings);
  return (
    <>
      {isInside && <Horizon frame={frame} focalLength={focalLength} />}
      {isInside && <Stroke name="sight" path="M-17 0h9M8 0h9M0-17v9M0 8v9" />}
      {steering?.some(Boolean) && <Reticle x={steering[0]} y={steering[1]} reach={reach} deadZone={deadZone} />}
    </>
  );
}
