import { type Bearing, bearingOf, movedAim } from '../../flight/aim';
import { type Assist, type Controls, NEUTRAL } from '../../flight/controls';
import { DEFAULT_RATES } from '../../flight/quad/rates';
import type { Actor, Pilot } from '../actor';

/** Holds whatever the player last asked for. */
export class Player implements Pilot {
  controls = NEUTRAL;
  rates = DEFAULT_RATES;
  /** Where the mouse has marked, while it steers that way. */
  aim?: Bearing;
  /** A lesson's, in place of the chosen one. */
  imposedAssist?: Assist;
  /** The course assist, which has its say after the player. */
  help?: (controls: Controls) => Controls;
  /** What the challenge leaves of them. */
  limit?: (controls: Controls) => Controls;

  constructor(public chosenAssist: Assist = 'auto') {}

  /** Only the assist can hold a craft on a bearing. */
  get assist(): Assist {
    return this.imposedAssist ?? (this.aim && this.chosenAssist === 'off' ? 'auto' : this.chosenAssist);
  }

  /** An aim begins where the craft is heading. With no move at all, it is let go. */
  moveAim(move: Bearing | undefined, { craft, motion }: Actor): void {
    const facing = move && bearingOf(craft.aiming.wayOf(motion));
    this.aim = facing && movedAim(this.aim ?? facing, move, facing);
  }

  controlsFor({ craft, motion }: Actor): Controls {
    const { aim, controls } = this;
    return aim ? { ...controls, ...craft.aiming.steer(motion, aim, controls) } : controls;
  }

  fly(actor: Actor): void {
    const sticks = this.controlsFor(actor);
    const controls = actor.craft.shapeSticks?.(sticks, this.assist, this.rates) ?? sticks;
    const helped = this.help?.(controls) ?? controls;
    actor.steer(this.limit?.(helped) ?? helped);
  }
}
