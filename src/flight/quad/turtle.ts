/** In seconds: how long it lies before it tries, and the longest that a try lasts. */
const SECONDS = { lying: 0.5, trying: 1.5 } as const;
/** Of its upward axis's height: it has fallen over under the first, is off its back over the second, and is righted over the last. */
const UPRIGHT = { fallen: 0.5, onEdge: -0.35, righted: 0.95 } as const;

/** Rights a quad that has fallen over. It levers itself off its back by running two motors backward, and then levels. */
export class Turtle {
  private seconds = 0;

  reset(): void {
    this.seconds = 0;
  }

  /** Nothing, while the pilot has it. */
  step(isDown: boolean, upright: number, dt: number): 'lying' | 'levering' | 'levelling' | undefined {
    const isTrying = this.seconds > SECONDS.lying;
    const goesOn = isTrying ? upright < UPRIGHT.righted : isDown && upright < UPRIGHT.fallen;
    this.seconds = goesOn && this.seconds < SECONDS.lying + SECONDS.trying ? this.seconds + dt : 0;
    if (this.seconds === 0) return undefined;
    if (upright > UPRIGHT.onEdge) return isTrying ? 'levelling' : undefined;
    return isTrying ? 'levering' : 'lying';
  }
}
