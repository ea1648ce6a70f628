// What only the pilot sees of a craft, as data. `render/cockpit/` draws it.
import type { Vector3Tuple } from 'three';
import type { Part } from './model';

/** The airspeed indicator's arcs, in m/s. Green runs from the clean stall to `caution`, and yellow on to `never`. */
export interface SpeedLimits {
  /** The white arc: from the stall with full flap to the flaps' limit. */
  readonly flaps?: readonly [from: number, to: number];
  readonly stall: number;
  readonly caution: number;
  readonly never: number;
}

export type Face =
  | { readonly kind: 'airspeed'; readonly limits: SpeedLimits }
  /** In revolutions a minute. */
  | { readonly kind: 'tachometer'; readonly green: number; readonly red: number }
  /** In g. */
  | { readonly kind: 'load'; readonly limit: number }
  /** In degrees. */
  | { readonly kind: 'flaps'; readonly most: number }
  | { readonly kind: 'attitude' | 'altimeter' | 'turn' | 'heading' | 'climb' | 'compass' | 'radio' }
  | { readonly kind: 'variometer' | 'yawString' }
  /** What the glareshield keeps the sky from. `shape` is its width for each unit of height. */
  | { readonly kind: 'shade'; readonly shape: number }
  /** A plate with a word over each of a row of switches or knobs. */
  | { readonly kind: 'labels'; readonly words: readonly string[] };

/** It faces the tail. `at` is its middle, and `size` its height in metres. */
export interface Dial {
  readonly face: Face;
  readonly at: Vector3Tuple;
  readonly size: number;
}

export interface Propeller {
  readonly hub: Vector3Tuple;
  readonly radius: number;
  readonly blades: number;
  /** Its shaft stands upright. */
  readonly isLevel?: boolean;
  /** Of its blur, in sRGB, where it is not black with amber tips. */
  readonly colour?: number;
}

export interface Cockpit {
  readonly parts: readonly Part[];
  readonly dials: readonly Dial[];
  /** Those that can be seen from it. */
  readonly propellers: readonly Propeller[];
}
