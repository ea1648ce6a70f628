import { STEP } from '../core/constants';
import type { Craft } from '../crafts/craft';
import { STILL_AIR } from '../world/air/air';
import type { Solids } from '../world/city';
import { Actor, type ActorEvent, type Pilot, type Surroundings } from './actor';
import type { Start } from './start';

/** A clock, the air and a list of actors. They pass through each other. */
export class Simulation implements Surroundings {
  actors: readonly Actor[] = [];
  readonly air = { ...STILL_AIR };
  private events: ActorEvent[] = [];

  constructor(
    readonly solids: Solids,
    public steps = 0,
  ) {}

  get time(): number {
    return this.steps * STEP;
  }

  add(craft: Craft, start: Start, pilot: Pilot): Actor {
    const actor = new Actor(this, craft, start, pilot);
    this.actors = [...this.actors, actor];
    return actor;
  }

  remove(actor: Actor): void {
    this.actors = this.actors.filter((each) => each !== actor);
  }

  /** Moves every actor on by one step, and returns what has happened. */
  step(): ActorEvent[] {
    this.steps++;
    this.air.time = this.time;
    for (const actor of this.actors) actor.step();
    return this.takeEvents();
  }

  /** Each event is given out once. Placing an actor between two steps makes one too. */
  takeEvents(): ActorEvent[] {
    return this.events.splice(0);
  }

  report(event: ActorEvent): void {
    this.events.push(event);
  }

  /** Brings every actor's figure to `share` of the way through the last step. */
  show(share: number, dt: number): void {
    for (const actor of this.actors) actor.show(share, dt);
  }
}
