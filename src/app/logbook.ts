import type { Livery } from '../crafts/livery';
import type { Progress } from '../storage/progress';
import type { SettingsStore } from '../storage/settings-store';
import type { Flow } from './screens/flow';
import type { Session } from './session';

interface Parts {
  readonly session: Session;
  readonly flow: Flow;
  readonly store: SettingsStore;
  readonly progress: Progress;
}

/** Writes down what is flown. */
export class Logbook {
  /** The paint that the player's craft wears. */
  readonly livery?: Livery;

  constructor(readonly parts: Parts) {}

  /** Called in each frame. */
  follow(_dt: number): void {}
}
