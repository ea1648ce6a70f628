import { type Assist, NEUTRAL } from '../../flight/controls';
import type { Actor, Pilot } from '../actor';

/** Holds whatever the player last asked for. */
export class Player implements Pilot {
  controls = NEUTRAL;

  constructor(public assist: Assist = 'auto') {}

  fly(actor: Actor): void {
    actor.steer(this.controls);
  }
}
