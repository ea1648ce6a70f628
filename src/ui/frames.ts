/** Calls `frame` with the seconds since the last one, until an error that nothing caught stops the game. */
export function runFrames(frame: (elapsed: number) => void, onError: (message: string) => void): void {
  let last: number | undefined;
  let request = requestAnimationFrame(function tick(now): void {
    request = requestAnimationFrame(tick);
    frame((now - (last ?? now)) / 1000);
    last = now;
  });
  const stop = (error: unknown): void => {
    // Anything else is another origin's script, a harmless report about resizing, or the browser refusing a request.
    if (!(error instanceof Error) || (error instanceof DOMException && error.name === 'NotAllowedError')) return;
    cancelAnimationFrame(request);
    onError(error.message);
  };
  addEventListener('error', ({ error }) => stop(error));
  addEventListener('unhandledrejection', ({ reason }) => stop(reason));
}
