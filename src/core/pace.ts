/** Says when work that need not be done in every frame is due again. */
export class Pace {
  private waited = Infinity;

  /** `interval` is in seconds. */
  constructor(private readonly interval: number) {}

  /** Makes it due in the next frame. */
  hurry(): void {
    this.waited = Infinity;
  }

  /** Call it once for each frame. While the clock stands still no wait would ever end, so then it is always due. */
  isDue(elapsed: number): boolean {
    this.waited += elapsed;
    if (elapsed > 0 && this.waited < this.interval) return false;
    this.waited = 0;
    return true;
  }
}
