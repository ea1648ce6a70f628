// Follows a line's heading and height from leg to leg, to tell a real reversal from a wobble.

/** The way that a value last went, as a sign, and how far it has come back since. */
export type Swing = readonly [way: number, back: number];

export interface Rhythm {
  readonly heading: Swing;
  readonly height: Swing;
}

export const STEADY: Rhythm = { heading: [0, 0], height: [0, 0] };

/** How often these changes take a value `least` or more in a new direction, and how they leave it. */
export function reversals([way, back]: Swing, changes: readonly number[], least: number): [number, Swing] {
  let count = 0;
  for (const change of changes) {
    back += change;
    if (back * way > 0) back = 0;
    if (Math.abs(back) >= least) [count, way, back] = [count + 1, Math.sign(back), 0];
  }
  return [count, [way, back]];
}
