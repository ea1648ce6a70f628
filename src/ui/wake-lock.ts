/** Keeps the screen on, since a pad or the autopilot does not count as use to the system. */
export class WakeLock {
  private held?: Promise<WakeLockSentinel | undefined>;
  private wasRefused = false;

  /** WebKit may refuse outside a press, so after a refusal the next press asks again. */
  hold(isWanted: boolean, isPressed: boolean): void {
    if (!isWanted) {
      void this.held?.then((lock) => lock?.release());
      this.held = undefined;
    } else if (!this.held || (this.wasRefused && isPressed)) {
      this.held = this.request();
    }
  }

  private async request(): Promise<WakeLockSentinel | undefined> {
    this.wasRefused = false;
    // Over plain HTTP there is none to ask for.
    const lock = await navigator.wakeLock?.request('screen').catch(() => undefined);
    this.wasRefused = !lock;
    // The browser lets go of it when the tab is hidden.
    lock?.addEventListener('release', () => {
      this.wasRefused = true;
    });
    return lock;
  }
}
