import { findStart } from '../start';
import { Mode, type Setup } from './mode';

export class FreeFlight extends Mode {
  readonly name = 'free';

  constructor(setup: Setup) {
    super(setup, findStart(setup.city, setup.craft, setup.start, setup.wish));
  }
}
