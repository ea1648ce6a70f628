const SECONDS_SHOWN = 9;

/** Short messages that go away by themselves. */
export class Notices {
  private readonly timeLeft = new Map<string, number>();

  get texts(): string[] {
    return [...this.timeLeft.keys()];
  }

  readonly add = (text: string): void => {
    this.timeLeft.set(text, SECONDS_SHOWN);
  };

  remove(text: string): void {
    this.timeLeft.delete(text);
  }

  age(dt: number): void {
    for (const [text, left] of this.timeLeft) {
      if (left > dt) this.timeLeft.set(text, left - dt);
      else this.timeLeft.delete(text);
    }
  }
}
