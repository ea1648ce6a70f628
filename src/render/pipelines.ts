import type { Variant } from './materials';
import type { Pipeline } from './pipeline';
import type { Tier } from './quality';

/** The pipeline that draws, and the one that takes over from it once its shaders have compiled. */
export class Pipelines {
  current?: Pipeline;
  private next?: Pipeline;

  constructor(private readonly make: (tier: Tier, isFlat: boolean) => Pipeline) {}

  get isCompiling(): boolean {
    return this.next !== undefined || this.current?.variants.isWaiting === true;
  }

  /** The next one takes over, if it is ready for this sky. */
  advance(variant: Variant): void {
    // A pipeline is let finish, or a slider in motion would have each replaced before it was ready.
    this.next?.variants.want(variant, false);
    if (this.next?.variants.current) {
      this.current?.dispose();
      [this.current, this.next] = [this.next, undefined];
    }
  }

  /** `looksAhead` says that the sky may soon change. */
  want(tier: Tier, isFlat: boolean, variant: Variant, looksAhead: boolean): void {
    const { current } = this;
    current?.variants.want(variant, looksAhead && !this.next);
    if (this.next || (current?.tier === tier && current.isFlat === isFlat)) return;
    this.next = this.make(tier, isFlat);
    this.next.variants.want(variant, false);
  }

  clear(): void {
    for (const pipeline of [this.current, this.next]) pipeline?.dispose();
    this.current = this.next = undefined;
  }
}
