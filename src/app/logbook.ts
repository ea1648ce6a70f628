import type { Livery } from '../crafts/livery';
import type { Pages } from './logbook/pages';

/** Writes down what is flown. All that does the work comes with the late code. */
export class Logbook {
  pages?: Pages;

  /** The paint that the player's craft wears. */
  get livery(): Livery | undefined {
    return this.pages?.wardrobe.livery;
  }
}
