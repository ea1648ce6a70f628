import { type Daylight, daylightAt } from './daylight';
import type { Pipeline } from './pipeline';
import type { Tier } from './quality';

interface Made {
  readonly pipeline: Pipeline;
  readonly hour: number;
}

const suits = (made: Made | undefined, tier: Tier, hour: number, isFlat: boolean): boolean =>
  made?.pipeline.tier === tier && made.hour === hour && made.pipeline.isFlat === isFlat;

/** The pipeline that draws, and the one that takes over from it once its shaders have compiled. */
export class Pipelines {
  private drawing?: Made;
  private next?: Made;

  constructor(private readonly make: (tier: Tier, daylight: Daylight, isFlat: boolean) => Pipeline) {}

  get current(): Pipeline | undefined {
    return this.drawing?.pipeline;
  }

  /** The latest, which may not be ready yet. */
  get wanted(): Pipeline | undefined {
    return (this.next ?? this.drawing)?.pipeline;
  }

  get isCompiling(): boolean {
    return this.next !== undefined;
  }

  want(tier: Tier, hour: number, isFlat: boolean): void {
    // A pipeline is let finish, or a slider in motion would have each replaced before it was ready.
    if (this.next?.pipeline.isCompiled) this.takeOver(this.next);
    if (this.next || suits(this.drawing, tier, hour, isFlat)) return;
    this.next = { pipeline: this.make(tier, daylightAt(hour), isFlat), hour };
    if (this.next.pipeline.shaderKey === this.current?.shaderKey) this.takeOver(this.next);
  }

  /** Replaces the one that draws with a new one like it. */
  renew(): void {
    if (!this.drawing) return;
    const { pipeline, hour } = this.drawing;
    this.takeOver({ pipeline: this.make(pipeline.tier, pipeline.daylight, pipeline.isFlat), hour });
  }

  clear(): void {
    for (const made of [this.drawing, this.next]) made?.pipeline.dispose();
    this.drawing = this.next = undefined;
  }

  private takeOver(made: Made): void {
    this.current?.dispose();
    this.drawing = made;
    this.next = undefined;
  }
}
