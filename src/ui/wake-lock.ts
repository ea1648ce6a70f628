/** Keeps the screen on, since a pad or the autopilot does not count as use to the system. */
export class WakeLock {
  private held?: Promise<WakeLockSentinel | undefined>;
  /** The answer to the last request, once it has come. A listener on a lock would keep it alive for good. */
  private answer?: WakeLockSentinel | 'refused';

  /** WebKit may refuse outside a press, and a hidden tab loses its lock, so the next press asks again. */
  hold(isWanted: boolean, isPressed: boolean): void {
    const isLost = this.answer === 'refused' || this.answer?.released === true;
    if (!isWanted) {
      void this.held?.then((lock) => lock?.release());
      this.held = undefined;
    } else if (!this.held || (isLost && isPressed)) {
      this.held = this.request();
    }
  }

  private async request(): Promise<WakeLockSentinel | undefined> {
    this.answer = undefined;
    // Over plain HTTP there is none to ask for.
    const lock = await navigator.wakeLock?.request('screen').catch(() => undefined);
    this.answer = lock ?? 'refused';
    return lock;
  }
}
