import type { Pilot } from '../../sim/actor';
import type { Arena } from '../challenge';

/**
 * Of the ailerons for each radian of bank and each rad/s of roll, and of the rudder for each radian of slip. An aim asks
 * for a load, which is too little elevator to stall on, so it is multiplied.
 */
const GAINS = { bank: 1.5, rolling: 0.4, slip: 3, aim: 2.5 } as const;

/**
 * The player, with the elevator in their own hands, since the assist would never let the wing stall. For one who flies
 * with the assist, the wings are still kept level and the ball in the middle.
 */
export function unassisted(arena: Arena): Pilot {
  const own = arena.player.pilot;
  return {
    assist: 'off',
    fly(actor): void {
      const { pose, spin } = actor.motion;
      const roll = GAINS.rolling * spin.z - GAINS.bank * pose.bank;
      const steadied = own.assist !== 'off' && { roll, yaw: GAINS.slip * (actor.instruments?.slip ?? 0) };
      const { controls, aim } = arena;
      actor.steer({ ...controls, pitch: controls.pitch * (aim ? GAINS.aim : 1), ...steadied });
    },
  };
}
