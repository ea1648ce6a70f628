import type { Vector3 } from 'three';
import type { City } from '../../city/city';
import type { Assist, Controls } from '../../flight/controls';
import type { Craft } from '../../flight/craft';
import type { Gate } from '../courses/gates';
import { Flight, STEP } from '../flight';
import type { ContestName, Run } from '../run';
import { raised, type Start, type StartKind, type StartWish } from '../start';

export type ModeName = 'free' | 'school' | 'tour' | ContestName;

/** All that a mode is begun from. */
export interface Setup {
  readonly city: City;
  readonly craft: Craft;
  readonly course: number;
  readonly start: StartKind;
  readonly wish: StartWish;
  /** Someone's run, to be raced on its own gates. */
  readonly challenge?: Run;
}

/** A moment to be shown and sounded. Each is a new object. */
export interface Cue {
  readonly kind: 'count' | 'go' | 'gate' | 'bonus' | 'fault' | 'finish';
  /** By the mode's clock. */
  readonly time: number;
  readonly text?: string;
}

/** What a mode has drawn in the city. */
export interface Markers {
  /** The next one first. */
  readonly gates: readonly Gate[];
  /** The last of them is the finish. */
  readonly endsAtLast?: boolean;
  readonly guide?: readonly Vector3[];
}

const GATES_SHOWN = 3;

export function gatesFrom(gates: readonly Gate[], next: number): Markers {
  return { gates: gates.slice(next, next + GATES_SHOWN), endsAtLast: next + GATES_SHOWN >= gates.length };
}

/** One flight under one set of rules. A restart makes a new one. */
export abstract class Mode {
  abstract readonly name: ModeName;
  readonly flight: Flight;
  cue?: Cue;
  isOver = false;
  /** Seconds since it began. Unlike the flight's own time, it runs while the craft is held. */
  time = 0;
  /** In place of the player's own wind, in m/s, where a result must not depend on a setting. */
  readonly wind?: number;
  /** The place that was asked for left no room to fly, and the start is well above it. */
  wasLifted = false;
  protected readonly city: City;

  constructor(
    { city, craft }: Setup,
    readonly start: Start,
  ) {
    this.city = city;
    this.flight = new Flight(city, craft, start);
  }

  /** Where the HUD points. */
  get target(): Vector3 | undefined {
    return undefined;
  }

  get markers(): Markers | undefined {
    return undefined;
  }

  /** Puts the craft at the start, or as little above it as leaves it room to fly. */
  toStart(assist: Assist): void {
    const { flight, start, city } = this;
    const { position } = flight.placeSafely(raised(start.pose, city, flight.craft), assist, start.isLanding);
    this.wasLifted = position.y - (start.wishedHeight ?? start.pose.position.y) > flight.craft.radius / 2;
  }

  advance(controls: Controls, assist: Assist): void {
    this.time += STEP;
    this.step(controls, assist);
  }

  protected step(controls: Controls, assist: Assist): void {
    this.flight.step(controls, assist);
  }

  signal(kind: Cue['kind'], text?: string): void {
    this.cue = { kind, text, time: this.time };
  }
}
