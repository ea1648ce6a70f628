/** One thing that was done well. */
export interface Feat {
  /** Each different one in a chain raises its multiplier. */
  readonly kind: string;
  readonly words: string;
  readonly points: number;
}

export interface ChainEnd {
  readonly outcome: 'banked' | 'lost';
  readonly points: number;
  readonly feats: number;
}

const MOST_MULTIPLIER = 8;

/** Feats that follow each other closely. They are banked after a quiet spell, and lost in a crash. */
export class Chain {
  feats = 0;
  latest?: Feat;
  /** Before the multiplier. */
  sum = 0;
  private readonly kinds = new Set<string>();
  private secondsLeft = 0;

  /** `spell` is in seconds. */
  constructor(private readonly spell: number) {}

  get multiplier(): number {
    return Math.min(MOST_MULTIPLIER, this.kinds.size);
  }

  /** 0..1: what is left of the quiet spell. */
  get left(): number {
    return this.secondsLeft / this.spell;
  }

  add(feat: Feat): void {
    this.feats++;
    this.latest = feat;
    this.sum += feat.points;
    this.kinds.add(feat.kind);
    this.secondsLeft = this.spell;
  }

  wait(seconds: number): ChainEnd | undefined {
    this.secondsLeft = Math.max(0, this.secondsLeft - seconds);
    return this.secondsLeft === 0 ? this.end('banked') : undefined;
  }

  /** An empty chain has no end. */
  end(outcome: ChainEnd['outcome']): ChainEnd | undefined {
    if (this.feats === 0) return undefined;
    const end = { outcome, points: this.sum * this.multiplier, feats: this.feats };
    this.feats = this.sum = this.secondsLeft = 0;
    this.latest = undefined;
    this.kinds.clear();
    return end;
  }
}
