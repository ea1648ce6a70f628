import type { Game } from '../game/game';
import type { Action } from '../input/actions';
import type { Input, Intent } from '../input/input';
import { moveFocus, pressFocused } from './focus';
import { Notices } from './notices';

const UNPLUGGED = 'The gamepad was disconnected. Plug it in again to carry on.';

/** What the screens show and do, and what the player's commands mean on each. */
export class Shell {
  readonly notices = new Notices();
  isHelpOpen = false;
  isMuted = false;
  /** Seconds flown at speed, after which the hints are no longer needed. */
  practice = 0;

  constructor(
    readonly game: Game,
    readonly input: Input,
  ) {}

  obey({ pressed, interruption }: Intent, dt: number): void {
    const { game, notices } = this;
    if (interruption === 'gamepad' && game.isUnderWay) notices.add(UNPLUGGED);
    else if (this.input.device === 'gamepad' && pressed.length > 0) notices.remove(UNPLUGGED);
    for (const action of pressed) this.command(action);
    if (interruption) game.pause();
    if (game.phase === 'crashed') this.input.settle();
    if (game.phase === 'flying' && game.velocity.length() > 20) this.practice += dt;
    if (game.phase !== 'loading') notices.age(dt);
  }

  fly(): void {
    this.isHelpOpen = false;
    this.game.fly();
  }

  restart(): void {
    this.isHelpOpen = false;
    this.input.settle();
    this.game.restart();
  }

  toggleHelp(): void {
    this.isHelpOpen = !this.isHelpOpen;
    this.game.pause();
  }

  toggleSound(): void {
    this.isMuted = !this.isMuted;
  }

  private command(action: Action): void {
    const { game } = this;
    switch (action) {
      case 'confirm':
        pressFocused();
        break;
      case 'previous':
      case 'next':
        moveFocus(action === 'next' ? 1 : -1);
        break;
      case 'back':
        if (this.isHelpOpen) this.toggleHelp();
        else if (game.phase === 'paused') this.fly();
        break;
      case 'pause':
        if (game.isUnderWay) game.pause();
        else this.fly();
        break;
      case 'restart':
        if (game.isUnderWay || game.phase === 'paused') this.restart();
        break;
      case 'help':
        this.toggleHelp();
        break;
      case 'mute':
        this.toggleSound();
        break;
    }
  }
}
