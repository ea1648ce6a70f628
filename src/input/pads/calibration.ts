import { MathUtils } from 'three';
import type { Calibration } from '../../storage/settings';

/** −1..1 about the axis's true middle. Each side is scaled to the travel that it has. */
export function calibrated(value: number, { centre, reach }: Calibration = { centre: 0, reach: 1 }): number {
  const travel = Math.min(reach, 1 - Math.sign(value - centre) * centre);
  return MathUtils.clamp((value - centre) / travel, -1, 1);
}
