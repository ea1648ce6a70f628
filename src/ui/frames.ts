/** Calls `frame` with the seconds since the last one, until an error that nothing caught stops the game. */
export function runFrames(frame: (elapsed: number) => void, onError: (message: string) => void): void {
  let last: number | undefined;
  let request = requestAnimationFrame(function tick(now): void {
    request = requestAnimationFrame(tick);
    frame((now - (last ?? now)) / 1000);
    last = now;
  });
  addEventListener('error', ({ error, message }) => {
    // Without an error object it is another origin's script, or a harmless report about resizing.
    if (!error) return;
    cancelAnimationFrame(request);
    onError(message);
  });
}
