import type { Vector3 } from 'three';
import type { Gate } from '../courses/gates';
import type { Line } from '../courses/line';
import type { Medal } from '../courses/medals';
import type { Actor, ActorEvent } from '../sim/actor';
import type { Air } from '../world/air/air';
import type { City } from '../world/city';
import type { Stage } from './career/stage';
import type { CallKind } from './challenge';
import type { Props } from './props';
import type { Entry } from './run';
import type { Status } from './status';

/** Something that happened to a scene's subject, or was called for it. */
export type SceneEvent = ActorEvent['type'] | CallKind;

export interface Waypoint {
  readonly x: number;
  readonly z: number;
}

export interface Ghost {
  readonly label: 'rival' | 'best' | Medal;
  readonly actor: Actor;
}

/** What the picture can show: an attempt, or a replay. */
export interface Scene {
  readonly entry: Entry;
  readonly city: City;
  /** It has an hour and a weather of its own. */
  readonly stage?: Stage;
  readonly air: Air;
  /** The player's weather and wind do not reach it. */
  readonly hasOwnAir: boolean;
  /** The actor that the camera follows. */
  readonly subject: Actor;
  /** Those that are flying now. */
  readonly ghosts: readonly Ghost[];
  readonly leader?: Actor;
  readonly props?: Props;
  readonly status: Status;
  /** Seconds since it began. */
  readonly time: number;
  /** For the map: all of the gates, how many are passed, and the line through them. */
  readonly course: { readonly gates: readonly Gate[]; readonly passed: number; readonly line?: Line };
  /** Where a restart returns to. The city there is kept built. */
  readonly home?: Vector3;
  /** A place on the map for the HUD to point to, until it is reached. */
  waypoint?: Waypoint;
  /** Each is given out once. */
  takeEvents(): SceneEvent[];
}
