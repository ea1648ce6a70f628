const SECONDS_SHOWN = 9;

/** Short messages that go away by themselves. */
export class Notices {
  private readonly shown = new Map<string, { secondsLeft: number; readonly screen?: object }>();

  /** `topScreen` gives the screen that is up. */
  constructor(private readonly topScreen: () => object) {}

  get texts(): string[] {
    return [...this.shown].filter(([, { screen }]) => this.isUp(screen)).map(([text]) => text);
  }

  /** News of the game as a whole, which stays whatever screen comes up. */
  readonly announce = (text: string): void => {
    this.shown.set(text, { secondsLeft: SECONDS_SHOWN });
  };

  /** An answer to something done on this screen, which goes with it. */
  tell(text: string): void {
    this.shown.set(text, { secondsLeft: SECONDS_SHOWN, screen: this.topScreen() });
  }

  remove(text: string): void {
    this.shown.delete(text);
  }

  age(dt: number): void {
    for (const [text, notice] of this.shown) {
      notice.secondsLeft -= dt;
      if (notice.secondsLeft <= 0 || !this.isUp(notice.screen)) this.shown.delete(text);
    }
  }

  private isUp(screen?: object): boolean {
    return screen === undefined || screen === this.topScreen();
  }
}
