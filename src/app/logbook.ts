import type { Livery } from '../crafts/livery';
import type { Pages, Parts } from './logbook/pages';

/** Writes down what is flown. All that does the work is fetched once the game can be played. */
export class Logbook {
  pages?: Pages;
  private loading?: Promise<void>;

  constructor(private readonly parts: Parts) {}

  /** The paint that the player's craft wears. */
  get livery(): Livery | undefined {
    return this.pages?.wardrobe.livery;
  }

  /** The screens need the same code, and say so if it has not come. */
  load(): Promise<void> {
    this.loading ??= import('./logbook/pages').then(
      ({ Pages }) => {
        this.pages = new Pages(this.parts);
      },
      () => {},
    );
    return this.loading;
  }

  /** Called in each frame. */
  follow(_dt: number): void {
    const { flow, store } = this.parts;
    // A craft should not be seen to change its paint.
    if (!flow.isLoading || store.current.livery !== 'factory') void this.load();
    this.pages?.follow();
  }
}
