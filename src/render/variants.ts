// A pipeline's shaders, for every hour and weather. Each set is compiled once and kept, so a change of sky builds nothing.
import type { Material } from 'three';
import type { Climate } from '../world/weather/weathers';
import { createMaterials, type Materials, materialsInUse, type Variant } from './materials';
import type { Tier } from './quality';
import type { Stage } from './stage';
import type { Uniforms } from './uniforms';

const VARIANTS = Array.from(
  { length: 16 },
  (_, i): Variant => ({ NIGHT: (i & 1) > 0, SHADOWS: (i & 2) === 0, VEILED: (i & 4) > 0, WET: (i & 8) > 0 }),
);
/** With more of the sun hidden than this, no shadow can be made out. */
const SHADOWLESS = 0.85;

/** `night` is 0..1, and so is `under`: how far the eye is under the weather. */
export function variantFor(night: number, { deck, fog, rain, gloom }: Climate, under: number): Variant {
  const flags = [night > 0, night === 1 || gloom * under > SHADOWLESS, deck + fog > 0, rain > 0];
  return VARIANTS[flags.reduce((index, flag, i) => index + (Number(flag) << i), 0)];
}

export class Variants {
  /** The set that was last wanted and is ready. */
  current?: Materials;
  /** The one that is wanted is not. */
  isWaiting = true;
  private readonly sets = new Map<Variant, Materials>();
  private compiling?: Variant;

  /** `others` are the pipeline's materials that no sky changes. */
  constructor(
    private readonly stage: Stage,
    private readonly uniforms: Uniforms,
    private readonly tier: Tier,
    private readonly isFlat: boolean,
    private readonly others: readonly Material[],
  ) {}

  /** With `looksAhead`, the sets that are not wanted yet are compiled too, one after another. */
  want(variant: Variant, looksAhead: boolean): void {
    const next = [variant, ...(looksAhead ? VARIANTS : [])].find((each) => !this.sets.has(each));
    if (next && !this.compiling) void this.compile(next);
    this.isWaiting = this.compiling === variant || !this.sets.has(variant);
    if (!this.isWaiting) this.current = this.sets.get(variant);
  }

  dispose(): void {
    for (const materials of this.sets.values()) for (const material of Object.values(materials)) material.dispose();
  }

  private async compile(variant: Variant): Promise<void> {
    const { tier, isFlat } = this;
    const materials = createMaterials(this.uniforms, tier, isFlat, variant);
    this.sets.set(variant, materials);
    this.compiling = variant;
    await this.stage.compile([...materialsInUse(materials, tier, isFlat, variant), ...this.others]);
    this.compiling = undefined;
  }
}
