import type { Progress } from '../storage/progress';
import type { SettingsStore } from '../storage/settings-store';
import type { Send } from './commands';
import type { Flow } from './screens/flow';
import type { Session } from './session';

interface Parts {
  readonly session: Session;
  readonly flow: Flow;
  readonly store: SettingsStore;
  readonly progress: Progress;
}

/** What free flight has to show in the city. */
export type Finds = Record<never, never>;

/** Makes free flight notice what the player does. */
export class Explorer {
  readonly finds?: Finds;

  constructor(
    readonly parts: Parts,
    readonly send: Send,
  ) {}

  /** Its code is fetched once the game can be played. */
  async load(): Promise<void> {}

  /** Called in each frame. */
  follow(_dt: number): void {}
}
