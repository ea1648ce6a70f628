// Integer operations and + − × ÷ only: they give the same bits in every JavaScript engine.

const UINT32_RANGE = 4294967296;
const GOLDEN_STEP = 0x9e3779b9;

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** Mixes a seed with two integers into a new 32-bit seed. */
export function hash(seed: number, a: number, b = 0): number {
  return scramble(scramble(scramble(seed + GOLDEN_STEP) + a) + b);
}

export function hashText(text: string, seed = 0): number {
  let mixed = seed;
  for (let i = 0; i < text.length; i++) mixed = hash(mixed, text.charCodeAt(i));
  return mixed;
}

/** A fixed number in 0..1 for each seed and pair of integers. */
export function unitHash(seed: number, a: number, b = 0): number {
  return hash(seed, a, b) / UINT32_RANGE;
}

export function ease(t: number): number {
  const clamped = Math.min(1, Math.max(0, t));
  return clamped * clamped * (3 - 2 * clamped);
}

/** Smooth value noise in 0..1, with features about one unit across. */
export function noise(seed: number, x: number, z = 0): number {
  const column = Math.floor(x);
  const row = Math.floor(z);
  const across = ease(x - column);
  const down = ease(z - row);
  // Each corner has its `unitHash`, and the four share the first steps of it.
  const mixed = scramble(seed + GOLDEN_STEP);
  const west = scramble(mixed + column);
  const east = scramble(mixed + column + 1);
  const north = scramble(west + row) * (1 - across) + scramble(east + row) * across;
  const south = scramble(west + row + 1) * (1 - across) + scramble(east + row + 1) * across;
  return (north * (1 - down) + south * down) / UINT32_RANGE;
}

/** A seeded stream of choices. */
export class Random {
  constructor(private state: number) {}

  next(): number {
    this.state = (this.state + GOLDEN_STEP) | 0;
    return scramble(this.state) / UINT32_RANGE;
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.next();
  }

  /** Both ends included. */
  whole(low: number, high: number): number {
    return low + Math.floor(this.next() * (high - low + 1));
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  sign(): number {
    return this.chance(0.5) ? 1 : -1;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.whole(0, choices.length - 1)];
  }
}
