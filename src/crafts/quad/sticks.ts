// What the player's sticks mean in each mode. The physics is linear in its controls, so an autopilot needs nobody's rates.
import type { Assist, Controls } from '../../flight/controls';
import { MOST, RATE_AXES, type Rates, rateAt, throttleAt } from '../../flight/quad/rates';

export function throughRates(sticks: Controls, assist: Assist, rates: Rates): Controls {
  if (assist === 'locked') return sticks;
  const [roll, pitch, yaw] = RATE_AXES.map(
    (axis) => rateAt(rates, axis, sticks[axis]) / (assist === 'off' ? MOST.rate : rateAt(rates, axis, 1) || 1),
  );
  if (assist === 'off') return { ...sticks, roll, pitch, yaw, thrust: throttleAt(rates, Math.max(0, sticks.thrust)) };
  // In angle mode the tilt is the stick's share of the full rate.
  const tilt = rates.angleLimit / MOST.tilt / Math.max(1, Math.hypot(roll, pitch));
  return { ...sticks, roll: roll * tilt, pitch: pitch * tilt };
}
