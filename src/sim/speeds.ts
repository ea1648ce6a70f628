// The speeds that a pilot flies by, from what the instruments give.
import { GRAVITY } from '../core/constants';
import type { Instruments } from '../flight/physics';

/** In metres: the height that a speed could be traded for. */
export function energyHeight(speed: number): number {
  return (speed * speed) / (2 * GRAVITY);
}

/** Indicated, in m/s. At a standstill the instruments cannot tell. */
export function approachSpeedOf({ airspeed, pace }: Pick<Instruments, 'airspeed' | 'pace'>): number {
  return pace > 0 ? airspeed / pace : 0;
}

/** Indicated, in m/s: where the wing would stall under the load that it bears now. A bump on the wheels is none. */
export function stallSpeedUnder({ stallSpeed, load, isOnGround }: Instruments): number {
  return stallSpeed * (isOnGround ? 1 : Math.sqrt(Math.abs(load)));
}
