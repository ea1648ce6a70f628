import type { Picture } from '../picture';
import type { Tier } from '../quality';
import type { Stage } from '../stage';
import type { Uniforms } from '../uniforms';
import { Cabin } from './cabin';

/** Makes a cabin as soon as its craft is chosen. At a change of tier, livery or units, the old one is shown until the new one is ready. */
export class Cabins {
  private shown?: Cabin;
  private wanted?: Cabin;

  constructor(
    private readonly stage: Stage,
    private readonly uniforms: Uniforms,
  ) {}

  get isPreparing(): boolean {
    return this.wanted !== this.shown;
  }

  /** Returns the one to draw. */
  fit({ subject: { craft }, livery, units, city }: Picture, tier: Tier): Cabin | undefined {
    const { isFlat } = city.geography;
    if (this.wanted?.craft !== craft) this.clear();
    if (craft.model.cockpit && !this.wanted?.suits(livery, units, tier, isFlat)) {
      if (this.isPreparing) this.wanted?.dispose();
      this.wanted = new Cabin(this.stage, this.uniforms, craft, livery, units, tier, isFlat);
    }
    if (this.isPreparing && this.wanted?.isReady) {
      this.shown?.dispose();
      this.shown = this.wanted;
    }
    return this.shown;
  }

  clear(): void {
    for (const cabin of new Set([this.shown, this.wanted])) cabin?.dispose();
    this.shown = this.wanted = undefined;
  }
}
