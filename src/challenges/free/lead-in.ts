// A free flight's first seconds: the craft is already under way, and carries on gently until the player takes over.
import { STEP } from '../../core/constants';
import type { Assist } from '../../flight/controls';
import type { Actor, Pilot } from '../../sim/actor';
import { Player } from '../../sim/pilots/player';
import { raised } from '../../sim/start';
import { sweep } from '../../world/sweep';
import type { Attempt } from '../attempt';

/** The `speed` is in m/s. The flyer's `push` holds it just under the speed at which a touch is a crash. */
const LEADS = {
  hovering: { speed: 55, axis: 'thrust', push: 0.38 },
  rotors: { speed: 18, axis: 'pitch', push: -0.8 },
} as const;
/** In seconds: how long it lasts, how much of that it spends fading, and how far it looks ahead for a wall. */
const SECONDS = { whole: 9, fading: 3, ahead: 3 } as const;
/** Any more of a control is the player taking over. */
const MEANT = 0.15;
const STEPS_BETWEEN_LOOKS = 30;

/** For a craft that would otherwise begin in a hover. */
export function leadIn(attempt: Attempt): void {
  const { player, city } = attempt;
  const { pilot: own, craft, motion, physics } = player;
  if (craft.landsOn !== 'pads' || !(own instanceof Player) || own.controls.waits) return;
  const { speed, axis, push } = LEADS[craft.scheme.rotors ? 'rotors' : 'hovering'];
  player.placeSafely(raised(motion.pose.clone(), city, physics), { speed });
  let steps = 0;
  const isBlocked = (): boolean =>
    steps++ % STEPS_BETWEEN_LOOKS === 0 &&
    !!sweep(city, motion.pose.position, motion.velocity.clone().multiplyScalar(SECONDS.ahead), 2 * physics.radius);
  const pilot: Pilot = {
    get assist(): Assist {
      return own.assist;
    },
    fly(actor: Actor): void {
      const asked = own.controls;
      const share = Math.min(1, (SECONDS.whole - steps * STEP) / SECONDS.fading);
      // With no assist, a held stick would roll a quad over.
      const isTaken = Math.abs(asked[axis]) > MEANT || asked.boost || (axis === 'pitch' && own.assist === 'off');
      if (isTaken || share <= 0 || isBlocked()) attempt.handTo();
      else own.controls = { ...asked, [axis]: share * push };
      own.fly(actor);
      own.controls = asked;
    },
  };
  attempt.handTo(pilot);
}
