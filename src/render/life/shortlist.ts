import { Vector3 } from 'three';
import type { Viewer } from './viewer';

/** In metres and seconds: a list is kept until the eye has gone this far, or the clock has. */
const KEPT = { distance: 80, time: 1.5 } as const;
/** In metres. A list reaches this far past what is shown, which covers the eye's move and that of a boat or a bird. */
export const SLACK = 120;

/** The few things of one kind that are near the eye, kept so that no frame has to search through all of them. */
export class Shortlist<T> {
  private items: readonly T[] = [];
  private source?: object;
  private readonly madeAt = new Vector3();
  private madeWhen = 0;

  /** `make` lists all that is within its range and `SLACK`. It is called again when `source` is another object. */
  near({ coverage, batch }: Viewer, source: object, make: () => readonly T[]): readonly T[] {
    // What a parallel view covers changes with its zoom.
    if (coverage.parallel) return make();
    const isKept =
      source === this.source &&
      this.madeAt.distanceTo(coverage.centre) < KEPT.distance &&
      Math.abs(batch.time - this.madeWhen) < KEPT.time;
    if (isKept) return this.items;
    this.source = source;
    this.madeAt.copy(coverage.centre);
    this.madeWhen = batch.time;
    this.items = make();
    return this.items;
  }
}
