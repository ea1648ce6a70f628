import type { JSX } from 'preact';
import type { Frame } from '../../app/frame';
import type { Controls } from '../../flight/controls';
import { translation } from './drawing';
import { Moving } from './motion';

/** `placeOf` gives x and y, each −1..1, with y up. */
function Gimbal({ frame, placeOf }: { frame: Frame; placeOf: (controls: Controls) => [number, number] }): JSX.Element {
  const transformIn = ({ controls }: Frame): string => {
    const [x, y] = placeOf(controls);
    return translation(20 * x, -20 * y);
  };
  return (
    <svg viewBox="-24 -24 48 48" aria-hidden="true">
      <path d="M-20 0H20M0-20V20M-20-20H20V20H-20z" />
      <Moving frame={frame} transformIn={transformIn}>
        <circle r="3.5" />
      </Moving>
    </svg>
  );
}

/** Mode 2, whatever the device: throttle and yaw on the left, pitch and roll on the right. */
export function StickOverlay({ frame }: { frame: Frame }): JSX.Element {
  return (
    <div class="stick-overlay">
      <Gimbal frame={frame} placeOf={({ yaw, thrust }) => [yaw, 2 * thrust - 1]} />
      <Gimbal frame={frame} placeOf={({ roll, pitch }) => [roll, -pitch]} />
    </div>
  );
}
