import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Frame } from '../../app/frame';
import { GroundHeight, groundHeightText } from './ground-height';
import { UNITS } from './readouts';

/** A second figure under the altitude. It hangs outside the layout, so that the altitude never moves. */
export function AboveGround({ frame: { attempt, cityTime, settings } }: { frame: Frame }): JSX.Element | null {
  const [gauge] = useState(() => new GroundHeight());
  const height = gauge.read(attempt.city.geography, attempt.player.figure.pose.position, cityTime);
  if (height === undefined) return null;
  // An aeroplane's is that of its wheels, as in the height calls.
  const { instruments, physics } = attempt.player;
  const shown = Math.max(0, height - (instruments ? physics.standingHeight : 0));
  return (
    <span class="above-ground">
      <span class="label">Height</span>
      <span translate={false}>
        {groundHeightText(shown, settings.units)} {UNITS[settings.units].height.name}
      </span>
    </span>
  );
}
