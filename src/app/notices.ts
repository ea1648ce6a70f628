const SECONDS_SHOWN = 9;

/** Short messages that go away by themselves. */
export class Notices {
  private readonly shown = new Map<string, { secondsLeft: number; readonly holds: () => boolean }>();

  /** `topScreen` gives the screen that is up. */
  constructor(private readonly topScreen: () => object) {}

  get texts(): string[] {
    if (this.shown.size === 0) return [];
    return [...this.shown].filter(([, { holds }]) => holds()).map(([text]) => text);
  }

  /** News that stays whatever screen comes up, for as long as it `holds`. */
  readonly announce = (text: string, holds = (): boolean => true): void => {
    this.shown.set(text, { secondsLeft: SECONDS_SHOWN, holds });
  };

  /** An answer to something done on this screen, which goes with it. */
  readonly tell = (text: string): void => {
    const screen = this.topScreen();
    this.announce(text, () => screen === this.topScreen());
  };

  remove(text: string): void {
    this.shown.delete(text);
  }

  age(dt: number): void {
    for (const [text, notice] of this.shown) {
      notice.secondsLeft -= dt;
      if (notice.secondsLeft <= 0 || !notice.holds()) this.shown.delete(text);
    }
  }
}
