import type { JSX } from 'preact';
import type { Frame } from '../../app/frame';
import { mouseAxes } from '../../input/keyboard/bindings';
import { STEERING_REACH } from '../../input/keyboard/mouse-stick';
import { HALF_SPAN, rotation } from './drawing';
import { update, useMotion } from './motion';

/** The steering asked for, each −1..1, with y up. */
export interface Steering {
  readonly x: number;
  readonly y: number;
}

export const CENTRED: Steering = { x: 0, y: 0 };

/** Of full deflection, in HUD units. */
const REACH = STEERING_REACH * HALF_SPAN;
/** An arc of 16° across the way that is steered. */
const LIMIT = `M${REACH * 0.99} ${-REACH * 0.141}A${REACH} ${REACH} 0 0 1 ${REACH * 0.99} ${REACH * 0.141}`;

/** The axis that the steering device's sideways movement works. */
function sidewaysAxis({ input, context }: Frame): 'yaw' | 'roll' {
  const { scheme, settings } = context;
  if (input.steering === input.keyboard) return mouseAxes(context)[0];
  return input.steering.kind === 'gamepad' && settings.assist === 'off' ? 'roll' : scheme.turnsBy;
}

interface ReticleProps {
  readonly frame: Frame;
  readonly deadZone: number;
  readonly steeringIn: (now: Frame) => Steering;
}

/** The dead zone, the limit, and the steering vector between them. Its tip lies under the pointer. */
export function Reticle({ frame, deadZone, steeringIn }: ReticleProps): JSX.Element {
  const inner = deadZone * REACH;
  const vector = useMotion<SVGGElement>(frame, (group, now) => {
    const { x, y } = steeringIn(now);
    const deflection = Math.min(1, Math.hypot(x, y));
    update(group, 'display', deflection > 0 ? 'inline' : 'none');
    if (deflection === 0) return;
    const [limit, under, line, tip] = group.children;
    const length = (inner + deflection * (REACH - inner)).toFixed(1);
    update(group, 'transform', rotation(Math.atan2(-y, x)));
    update(limit, 'opacity', deflection.toFixed(2));
    update(under, 'x2', length);
    update(line, 'x2', length);
    update(tip, 'cx', length);
  });
  return (
    <g class="reticle">
      <circle class="under" r={inner} />
      <circle r={inner} />
      <circle class="dot" r="2" />
      <g ref={vector} class="steering">
        <path d={LIMIT} />
        <line class="under" x1={inner} />
        <line x1={inner} />
        <circle r="5" />
      </g>
    </g>
  );
}

/** The reticle of whichever device steers. From outside the craft, it shows only while that does. */
export function StickReticle({ frame }: { frame: Frame }): JSX.Element | null {
  const { controls, input, settings, camera } = frame;
  const isAboard = camera.chosen === 'cockpit' || camera.chosen === 'chase';
  if (!isAboard && controls.pitch === 0 && controls.yaw === 0 && controls.roll === 0) return null;
  const { deadZone, invert } = input.steering.shaping('pitch', settings);
  const up = invert && input.steering === input.keyboard ? -1 : 1;
  const sideways = sidewaysAxis(frame);
  // An aim has its own mark, and the stick that follows from it is nothing to the player.
  const steeringIn = (now: Frame): Steering =>
    now.attempt.aim ? CENTRED : { x: now.controls[sideways], y: up * now.controls.pitch };
  return <Reticle frame={frame} deadZone={deadZone} steeringIn={steeringIn} />;
}
