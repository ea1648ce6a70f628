/** Only a hat at rest reads more. */
const HAT_REST = 1.1;
/** A worn stick may rest well off its middle, but not this far. */
const AT_FIRST_SIGHT = 0.5;
/** A stick that was held over comes back and stays. A lever only passes through. */
const LET_GO = { within: 0.15, seconds: 0.5 } as const;

/** What a controller's axes have been seen to do, which may bear out a profile or rule it out. */
export class Evidence {
  readonly hats = new Set<number>();
  readonly centred = new Set<number>();
  private readonly secondsInMiddle: number[];

  constructor(firstAxes: readonly number[]) {
    this.secondsInMiddle = firstAxes.map(() => 0);
    for (const [axis, value] of firstAxes.entries()) if (Math.abs(value) < AT_FIRST_SIGHT) this.centred.add(axis);
    this.gather(firstAxes, 0);
  }

  /** Returns whether there is any more of it. */
  gather(axes: readonly number[], dt: number): boolean {
    const { hats, centred, secondsInMiddle } = this;
    const before = hats.size + centred.size;
    axes.forEach((value, axis) => {
      if (value > HAT_REST) hats.add(axis);
      if (centred.has(axis)) return;
      secondsInMiddle[axis] = Math.abs(value) < LET_GO.within ? secondsInMiddle[axis] + dt : 0;
      if (secondsInMiddle[axis] >= LET_GO.seconds) centred.add(axis);
    });
    return hats.size + centred.size > before;
  }
}
