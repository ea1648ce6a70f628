import type { Vector3, Vector3Tuple } from 'three';
import type { AxisCamera } from '../camera/axis-camera';
import type { Handling } from '../courses/handling';
import type { Line } from '../courses/line';
import type { Medals } from '../courses/medals';
import type { Bearing } from '../flight/aim';
import type { Assist, Controls } from '../flight/controls';
import type { Motion } from '../flight/integrator';
import type { Physics } from '../flight/physics';
import type { Rates } from '../flight/quad/rates';
import type { City, Solids } from '../world/city';
import type { Engine } from './engine';
import type { Model } from './model';
import type { Scheme } from './scheme';

/** What an autopilot is asked to keep to. */
export interface Guidance {
  readonly line: Line;
  /** How far along the line the craft is. */
  readonly distance: number;
  /** From the craft to the line. */
  readonly error: Vector3;
  /** In m/s. A craft that cannot reach it flies flat out. */
  readonly speed: number;
}

/** How a craft follows a direction that the mouse has marked. */
export interface Aiming {
  /** What is brought onto the mark: its nose, or its flight path. */
  wayOf(motion: Motion): Vector3;
  /** The controls that turn it there and hold it, with the assist on. `held` are the player's others. */
  steer(motion: Motion, aim: Bearing, held: Controls): Partial<Controls>;
}

/** A lamp that lights the ground ahead from dusk on. */
export interface LandingLight {
  /** Along (right, up, back) from the craft's centre, in metres. */
  readonly at: Vector3Tuple;
  /** In radians: how far under the nose it points, and from there to the beam's edge. */
  readonly dip: number;
  readonly spread: number;
}

/** All that the game knows of one craft. */
export interface Craft {
  /** In links, settings and records. It also seeds the craft's courses. */
  readonly name: string;
  readonly label: string;
  readonly scheme: Scheme;
  readonly model: Model;
  readonly engine: Engine;
  readonly landingLight?: LandingLight;
  /** From its cockpit, drifting; or from outside, turning about it. */
  readonly titleView: 'drift' | 'showcase';
  readonly landsOn: 'pads' | 'runway';
  /** Its pilot is not aboard, and sees through a wide lens that can be tilted. */
  readonly hasGoggles?: boolean;
  /** It has no engine, and climbs only in rising air. It has a variometer and contests of its own, and no tour or skim. */
  readonly soars?: boolean;
  readonly handling: Handling;
  /** The autopilot's, when it is only sightseeing. */
  readonly touring?: { readonly handling: Handling; readonly speed: number };
  readonly skimMedals?: Medals;
  readonly aiming: Aiming;
  /** Where it begins in the air, if the city's own start would not suit it. */
  startAloft?(city: City): AxisCamera;
  createPhysics(solids: Solids): Physics;
  /** What the player's sticks ask for, where that depends on their own rates. */
  shapeSticks?(sticks: Controls, assist: Assist, rates: Rates): Controls;
  /** Flies a line through `Controls`, as a player with `assist=auto` would. */
  autopilot(motion: Motion, guidance: Guidance): Controls;
}
