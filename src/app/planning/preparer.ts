import type { Vector3 } from 'three';
import { kindOf } from '../../challenges/catalogue';
import { chunksIn } from '../../courses/chunks-in';
import { addPlans } from '../../courses/plans';
import { around } from '../../world/bounds';
import type { City } from '../../world/city';
import { destinationOf, type FlightOrder } from '../choice';
import { nextTask } from '../next-task';
import type { Planner } from './planner';

/** In metres from a start: how far ahead it is flown on trial, in what steps that is built, and how far to each side. */
const AROUND_START = { ahead: 256, step: 64, aside: 72 } as const;

function keyOf({ entry, start, place }: FlightOrder): string {
  const { mode, craft, course } = entry;
  // A contest starts in the same place for everyone.
  return JSON.stringify([mode, craft, course, ...(kindOf(entry).contest ? [] : [start, place])]);
}

/** Does what is slow in setting a flight up, without holding the page. A new `Attempt` then finds it all done. */
export class Preparer {
  private readonly prepared = new WeakMap<City, Set<string>>();
  private readonly jobs = new Set<{ readonly isWanted: () => boolean }>();
  private queue = Promise.resolve();

  constructor(private readonly planner: Planner) {}

  /** The player is waiting for it. */
  get isBusy(): boolean {
    for (const { isWanted } of this.jobs) if (isWanted()) return true;
    return false;
  }

  /** Without a worker, there is nothing to gain by waiting. */
  isReady(city: City, order: FlightOrder): boolean {
    return !this.planner.hasWorker || this.prepared.get(city)?.has(keyOf(order)) === true;
  }

  noteReady(city: City, order: FlightOrder): void {
    this.prepared.set(city, (this.prepared.get(city) ?? new Set<string>()).add(keyOf(order)));
  }

  /** One at a time. A job that is no longer wanted when its turn comes is skipped. */
  async prepare(city: City, order: FlightOrder, isWanted: () => boolean): Promise<void> {
    if (this.isReady(city, order)) return;
    const job = { isWanted };
    this.jobs.add(job);
    this.queue = this.queue.then(async () => {
      if (isWanted() && !this.isReady(city, order)) await this.work(city, order);
      this.jobs.delete(job);
    });
    await this.queue;
  }

  private async work(city: City, input: FlightOrder): Promise<void> {
    const flight = await this.planner.ask({ task: 'flight', destination: destinationOf(city), input });
    if (flight) {
      addPlans(city, flight.plans);
      await this.buildAround(city, flight.position, flight.way);
      for (const _ of kindOf(input.entry).scout?.(city, flight.position, flight.way) ?? []) await nextTask();
    }
    this.noteReady(city, input);
  }

  /** The page needs its own solids there, and generates them a chunk at a time. */
  private async buildAround(city: City, start: Vector3, way: Vector3): Promise<void> {
    const { ahead, step, aside } = AROUND_START;
    const built = new Set();
    for (let along = 0; along <= ahead; along += step) {
      for (const chunk of chunksIn(city, around(start.x + along * way.x, start.z + along * way.z, aside))) {
        if (!built.has(chunk)) await nextTask();
        built.add(chunk);
      }
    }
  }
}
