import type { JSX } from 'preact';
import type { Frame } from '../../app/frame';

/** `x` and `y` are −1..1, with y up. */
function Gimbal({ x, y }: { x: number; y: number }): JSX.Element {
  return (
    <svg viewBox="-24 -24 48 48" aria-hidden="true">
      <path d="M-20 0H20M0-20V20M-20-20H20V20H-20z" />
      <circle cx={(20 * x).toFixed(1)} cy={(-20 * y).toFixed(1)} r="3.5" />
    </svg>
  );
}

/** Mode 2, whatever the device: throttle and yaw on the left, pitch and roll on the right. */
export function StickOverlay({ frame: { controls } }: { frame: Frame }): JSX.Element {
  return (
    <div class="stick-overlay">
      <Gimbal x={controls.yaw} y={2 * controls.thrust - 1} />
      <Gimbal x={controls.roll} y={-controls.pitch} />
    </div>
  );
}
