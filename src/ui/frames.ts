/** Calls `frame` with the seconds since the last one, until an error that nothing caught stops the game. */
export function runFrames(frame: (elapsed: number) => void, onError: (message: string) => void): void {
  let last: number | undefined;
  let request = requestAnimationFrame(function tick(now): void {
    request = requestAnimationFrame(tick);
    frame((now - (last ?? now)) / 1000);
    last = now;
  });
  const stop = ({ message }: Error): void => {
    cancelAnimationFrame(request);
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
