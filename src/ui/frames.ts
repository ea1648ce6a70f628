interface Loop {
  /** Given the seconds since the last one. */
  frame(elapsed: number): void;
  /** Called within the handler of each press, which is the only place where WebKit grants the clipboard or the pointer. */
  press(): void;
  onError(message: string): void;
}

/** Runs the game, until an error that nothing caught stops it. */
export function runFrames({ frame, press, onError }: Loop): void {
  const running = new AbortController();
  for (const type of ['keydown', 'pointerdown', 'click'])
    addEventListener(type, (event) => event.isTrusted && press(), { signal: running.signal });
  let last: number | undefined;
  let request = requestAnimationFrame(function tick(now): void {
    request = requestAnimationFrame(tick);
    frame((now - (last ?? now)) / 1000);
    last = now;
  });
  const stop = ({ message }: Error): void => {
    cancelAnimationFrame(request);
    running.abort();
    onError(message);
  };
  // Without an error object it is another origin's script, or a harmless report about resizing.
  addEventListener('error', ({ error }) => error instanceof Error && stop(error));
  // The browser turning down a request, such as to resume the sound, leaves the game whole.
  addEventListener(
    'unhandledrejection',
    ({ reason }) => reason instanceof Error && !(reason instanceof DOMException) && stop(reason),
  );
}
