import type { Livery } from '../crafts/livery';
import type { Pages } from './logbook/pages';

/** Writes down what is flown. All that does the work comes with the late code. */
export class Logbook {
  constructor(private readonly latePages: () => Pages | undefined) {}

  get pages(): Pages | undefined {
    return this.latePages();
  }

  /** The paint that the player's craft wears. */
  get livery(): Livery | undefined {
    return this.pages?.wardrobe.livery;
  }
}
