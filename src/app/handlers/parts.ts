import type { Input } from '../../input/input';
import type { Progress } from '../../storage/progress';
import type { SettingsStore } from '../../storage/settings-store';
import type { Address } from '../address';
import type { Career } from '../career';
import type { Notices } from '../notices';
import type { PlaceMemory } from '../place-memory';
import type { Planner } from '../planning/planner';
import type { Platform } from '../platform';
import type { Flow } from '../screens/flow';
import type { Session } from '../session';
import type { Transfers } from '../sharing/transfers';
import type { SkyKeeper } from '../sky-keeper';
import type { Director } from '../viewing/director';

/** What commands act on. Only their handlers are given these. */
export interface Parts {
  readonly session: Session;
  readonly flow: Flow;
  readonly career: Career;
  readonly address: Address;
  readonly placeMemory: PlaceMemory;
  readonly notices: Notices;
  readonly skyKeeper: SkyKeeper;
  readonly director: Director;
  readonly transfers: Transfers;
  readonly input: Input;
  readonly store: SettingsStore;
  readonly progress: Progress;
  readonly platform: Platform;
  readonly prefersReducedMotion: boolean;
}

/** The planner comes with the late code. */
export type AllParts = Parts & { readonly planner: Planner };
